// The steps, and teachers' tasks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { clipboard, drop, goTo, judge, openFile, projectFile, setUp, shows, visit } from "./harness.js";

const { browser, open } = await setUp();

test("a step is read, solved and ticked, and leads to the next", async (t) => {
  const page = await open(t, "view=problem&problem=read");
  await shows(page, "#statement h2", "Step 1");
  await page.click("#judge-for");
  await page.reload();
  await openFile(page, "13460.py", await projectFile("tests/tasks/steps/read.py"));
  assert.equal(await judge(page), "accepted");
  await page.click("#take-step");
  await shows(page, "#statement h2", "Step 2");
  await page.reload();
  await shows(page, "#problems label:has(.solved)", "Read the tray");
  assert.equal(await page.locator("#problems .solved").count(), 1);

  await goTo(page, "judge");
  await openFile(page, "roll.py", await projectFile("tests/tasks/wrong/roll.py"));
  assert.equal(await judge(page), "wrong-answer");
  await shows(page, "#judged-as", "step roll");
  await page.waitForSelector("#report .onward svg");
});

test("a teacher's task opens from a file and from its address, and its boards play by its rules", async (t) => {
  const teacher = await open(t, "view=problem");
  const task = 'version = 1\ntitle = "<b>왼쪽 금지</b> & 100%"\ndirections = "RUD"\n';
  await drop(teacher, "bad.toml", "version = 1\nreds = 9\n");
  await shows(teacher, "#trouble", "bad.toml:2:");
  const buffer = Buffer.from(`\ufeff${task.replaceAll("\n", "\r\n")}`, "utf16le");
  await teacher.setInputFiles("#task-file", { name: "week 3.toml", mimeType: "text/plain", buffer });
  await shows(teacher, "#statement h2", "<b>왼쪽 금지</b> & 100%");
  await teacher.click(".share button");

  const { search } = new URL(
    await teacher.evaluate(
      () => `${location.origin}/?token=${JSON.parse(localStorage["marbles:token"]).value}`,
    ),
  );
  const page = await visit(t, browser, (await clipboard(teacher)).replace("#", `${search}#`));
  await shows(page, "#statement h2", "<b>왼쪽 금지</b> & 100%");
  await page.click("#judge-for");
  await openFile(page, "a.py", await projectFile("tests/programs/right/string_replace_15653.py"));
  assert.equal(await judge(page), "wrong-answer");
  await shows(page, "#judged-as", "task week 3.toml");
  assert.equal(await page.textContent(".expected"), "-1");
  await page.click(".case .open");
  await page.reload();
  await shows(page, "#shortest", "Cannot be won");
  assert.ok(await page.isDisabled(".pad [data-tilt=L]"));
});
