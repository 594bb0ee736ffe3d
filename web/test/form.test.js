// The Judge view's form, which must never lose a learner's work.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  drop,
  formOf,
  hasLanguage,
  judge,
  openFile,
  PYTHON,
  paste,
  press,
  setUp,
  shows,
  startServer,
  textOf,
  visit,
  write,
} from "./harness.js";

const { browser, open } = await setUp();

const RUST =
  "use std::io::{self, Read};\nfn main() {\n    let mut text = String::new();\n    std::io::stdin();\n}\n";

test("work outlasts a reload and a restart, and an old tab never shows another's verdict", async (t) => {
  const first = await startServer();
  t.after(first.stop);
  const page = await visit(t, browser, `${first.address}#view=judge`);
  const broken = "def 구슬(:\n";
  await openFile(page, "15653.py", broken);
  await page.reload();
  await hasLanguage(page, "python");
  assert.deepEqual(await formOf(page), ["15653.py", broken, "15653", "python"]);
  assert.equal(await judge(page), "compile-error");

  await first.stop();
  const second = await startServer(first.port);
  t.after(second.stop);
  const newer = await page.context().newPage();
  await newer.goto(`${second.address}#view=judge`);
  await hasLanguage(newer, "python");
  assert.deepEqual(await formOf(newer), await formOf(page));
  await openFile(newer, "other.py", "class (:\n");
  await judge(newer);

  const asked = page.waitForResponse(/api\/judge\/\d+/);
  await page.click("#language");
  assert.equal((await asked).status(), 404);
  await shows(page, "#judged-as", "15653.py");
  await write(page, "#source", `${broken}# more`);
  await page.click("#versions-opener");
  await shows(page, "#version-list", "other.py");
});

test("a dropped file can be undone, and its language and problem go with it", async (t) => {
  const page = await open(t, "view=judge");
  await write(page, "#source", PYTHON);
  await hasLanguage(page, "python");
  const java = "import java.util.*;\npublic class Main {}\n";
  const dropJava = async () => {
    await drop(page, "boj15644.java", java);
    await hasLanguage(page, "java");
  };
  await dropJava();
  await page.click("#undo-replace");
  assert.deepEqual(await formOf(page), ["", PYTHON, "", "python"]);

  await dropJava();
  await write(page, "#source", `${java}// edited\n`);
  assert.deepEqual(await formOf(page), ["boj15644.java", `${java}// edited\n`, "15644", "java"]);
  await press(page, "Control+a");
  await paste(page, RUST);
  await hasLanguage(page, "rust");
  assert.deepEqual(await formOf(page), ["", RUST, "", "rust"]);

  await page.reload();
  await page.click("#versions-opener");
  await page.click("#version-list button:has-text('Python')");
  assert.deepEqual(await formOf(page), ["", PYTHON, "", "python"]);
});

test("the box colours, numbers and indents its lines, and the keyboard can leave it", async (t) => {
  const page = await open(t, "view=judge");
  await page.click("#source");
  await press(page, "a", "Enter", "Tab", "b", "Enter", "c");
  assert.equal(await textOf(page, "#source"), "a\n    b\n    c");
  await shows(page, "#source-box .cm-lineNumbers", /123$/);
  await press(page, "Control+a", "Tab");
  assert.equal(await textOf(page, "#source"), "    a\n        b\n        c");
  await press(page, "Shift+Tab", "Shift+Tab");
  assert.equal(await textOf(page, "#source"), "a\nb\nc");
  await press(page, "Control+z", "Escape", "Tab");
  assert.equal(await textOf(page, "#source"), "a\n    b\n    c");
  assert.equal(await page.evaluate(() => document.activeElement.id), "problem");
  await write(page, "#source", PYTHON);
  await shows(page, "#source .tok-keyword", "import");
});

test("a draft that a newer page kept is left alone, and the user is told", async (t) => {
  const page = await open(t, "view=judge");
  const newer = '{"version":2,"value":"?"}';
  await page.evaluate((kept) => localStorage.setItem("marbles:draft", kept), newer);
  await page.reload();
  await write(page, "#source", PYTHON);
  await shows(page, "#unsaved", "will not keep your work");
  assert.equal(await page.evaluate(() => localStorage.getItem("marbles:draft")), newer);
});

test("a CP949 file opens as text, and pasted code gets its language", async (t) => {
  const page = await open(t, "view=judge");
  await write(page, "#source", "import java.util.*;");
  await page.locator("#source-language:has([value=java]:checked)").waitFor();
  await page.selectOption("#source-language", "pypy");
  const buffer = Buffer.from("# \xb1\xb8\xbd\xbd \xc5\xbb\xc3\xe2\nprint(1)\n", "latin1");
  await page.setInputFiles("#source-file", { name: "a.py", mimeType: "text/plain", buffer });
  await shows(page, "#source-name", "a.py");
  assert.equal(await textOf(page, "#source"), "# 구슬 탈출\nprint(1)\n");
  assert.equal(await page.inputValue("#source-language"), "pypy");
  const binary = Buffer.from([0x7f, 0x45, 0x4c, 0x46, 2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
  await page.setInputFiles("#source-file", { name: "a.out", mimeType: "text/plain", buffer: binary });
  await shows(page, "#judge-status", "a.out is not a text file");
});
