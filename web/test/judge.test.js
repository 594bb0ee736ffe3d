// The Judge view's reports and fixes.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  isInSight,
  JUDGING_MS,
  judge,
  openFile,
  press,
  projectFile,
  setUp,
  shows,
  THREE,
  textOf,
  write,
} from "./harness.js";

const { open } = await setUp();

test("a wrong program is told hint by hint, mended, and accepted", async (t) => {
  const page = await open(t, "view=judge");
  const wrong = await projectFile("tests/programs/single/blue_ends_search_after_state.py");
  await openFile(page, "구슬.py", wrong);
  await page.selectOption("#hints", "verdict");
  assert.equal(await judge(page), "wrong-answer");
  await shows(page, "#judged-as", "구슬.py · Python · problem 13460");
  for (const next of [".case", ".step", ".source-lines mark"]) {
    assert.equal(await page.locator(`#report ${next}, .marked, #find-fix`).count(), 0, next);
    await page.click("#more-hints");
    await page.waitForSelector(`#report ${next}`);
  }
  assert.deepEqual(await page.locator(".mistake .tag").allTextContents(), ["blue-ends-search"]);
  await shows(page, ".next", /line \d+/);
  await shows(page, ".step .onward", /should happen/i);
  assert.ok(
    await page.$eval(".marked.first", (line) => {
      const [own, frame] = [line, line.getRootNode().host].map((one) => one.getBoundingClientRect());
      return own.top >= frame.top && own.bottom <= frame.bottom;
    }),
  );
  const marked = async () => Number(await page.getAttribute(".marked.first", "data-line"));
  const line = await marked();
  assert.equal(await page.textContent(".source-lines button"), `${line}`);

  await write(page, "#source", `# a new first line\n${wrong}`);
  assert.equal(await marked(), line + 1);
  assert.deepEqual([await page.isVisible("#verdict"), await page.isVisible("#stale")], [false, true]);
  await write(page, "#source", wrong);
  await page.click("#language");
  await shows(page, "#verdict", "틀렸습니다");

  await page.click("#find-fix");
  await shows(page, "#fix-diff .removed", "and not fail:", JUDGING_MS);
  await page.click("#apply-fix");
  assert.equal(await textOf(page, "#source"), wrong.replace(" and not fail:", ":"));
  await page.click("#undo-fix");
  assert.equal(await textOf(page, "#source"), wrong);
  await page.click("#apply-fix");
  assert.equal(await judge(page, "#judge-again"), "accepted");
  await write(page, "#source", "print(0)");
  assert.equal(await page.textContent("#report"), "");
});

test("own boards are answered, and buttons stand where the terminal names flags", async (t) => {
  const page = await open(t, `view=judge&${THREE}`);
  await openFile(page, "a.py", await projectFile("tests/programs/single/limit_missing.py"));
  await page.click("#own summary");
  await write(page, "#own-boards", "3 5\n#####\n#B?R#\n#####");
  await page.click("#submit");
  await shows(page, "#judge-status", "Your own boards: Line 3, column 3");
  await write(page, "#own-boards", "");
  await page.click("#add-drawn");
  assert.equal(await judge(page), "wrong-answer");
  const cells = await page.locator("#own-results td").allTextContents();
  assert.deepEqual(cells, ["1 · 4×5", "3", "3", "Accepted"]);
  assert.doesNotMatch(await page.textContent("#report"), /--[a-z]/);

  // So short a budget stands in for a slow program.
  const budgets = [];
  const hurry = (route) => {
    const asked = route.request().postDataJSON();
    budgets.push(asked.budget);
    return route.continue({ postData: { budget: 0.001, ...asked } });
  };
  await page.route("**/api/judge", hurry);
  assert.equal(await judge(page, "#judge-as"), "incomplete");
  await shows(page, "#judged-as", "15653");
  assert.doesNotMatch(await page.textContent("#report"), /--[a-z]/);
  await page.click("#judge-longer");
  await page.click("#cancel");
  await shows(page, "#judge-status", "Cancelled");
  assert.ok(budgets[1] >= 1);
});

test("pasted Rust gets a model's story, marked as that, and its board opens in Play", async (t) => {
  const page = await open(t, "view=judge");
  await write(page, "#source", await projectFile("tests/programs/single/visited_red_only.rs"));
  await judge(page);
  await shows(page, "#judged-as", "Rust");
  await shows(page, ".mistake h2", "Inferred from its answers");
  await shows(page, ".story.right", /should happen/i);
  await shows(page, ".story.wrong", /a model/i);
  await shows(page, ".player output", /^1 \//);
  await shows(page, ".note", "Rust programs are not traced");
  await page.click(".mistake .open");
  await shows(page, "#shortest", /Shortest: \d+/);
});

test("a board that is wrong beneath another fault comes with both answers", async (t) => {
  const page = await open(t, "view=judge");
  const wrong = await projectFile("tests/programs/single/blue_drop_ignored.py");
  await write(page, "#source", `print("start")\n${wrong}`);
  await judge(page);
  await shows(page, ".note:has(.expected):has(.actual)", "the answer itself is wrong");
});

test("a program's HTML stays text", async (t) => {
  const markup = "<img/src=x/onerror=document.title=1><b>bold</b>";
  const page = await open(t, "view=judge");
  await write(page, "#source", `import sys\nprint("${markup}")\nsys.exit("${markup}")`);
  await press(page, "Control+Enter");
  await shows(page, "#report .actual", markup, JUDGING_MS);
  assert.equal(await page.locator("#report img, #report b:text-is('bold')").count(), 0);
  assert.equal(await page.title(), "Marble Escape");
});

test("what another transport says of its languages and downloads is shown", async (t) => {
  const page = await open(t, "view=judge");
  await page.route("**/api/languages", async (route) => {
    const spoken = route.request().headers()["accept-language"];
    const listed = await (await route.fetch()).json();
    const more = ({ id }) =>
      id === "java" ? { unavailable: `Install it (${spoken})` } : { notice: "Slower here" };
    await route.fulfill({ json: listed.map((one) => ({ ...one, ...more(one) })) });
  });
  const loading = { id: 1, state: "running", message: "Fetching", done: 2.5e6, total: 32e6, unit: "bytes" };
  await page.route(/api\/judge/, (route) => route.fulfill({ json: loading }));
  await page.reload();
  await shows(page, "#language-notice", "Slower here");
  await write(page, "#source", "import java.util.*;");
  await shows(page, "#language-unavailable", "Install it (en)");
  await page.click("#language");
  await page.click("#submit");
  await shows(page, "#judge-status", "Install it (ko)");
  await page.selectOption("#source-language", "python");
  await page.click("#submit");
  await shows(page, "#judge-status", "Fetching 2.5 / 32.0 MB");
});

test("a judging shows its progress and can be cancelled", async (t) => {
  const page = await open(t, "view=judge");
  await write(page, "#source", "import time\ntime.sleep(60)");
  await page.click("#submit");
  await shows(page, "#judge-status", /\w/);
  assert.ok(await page.isVisible("#progress"));
  await page.click("#cancel");
  await shows(page, "#judge-status", "Cancelled");
});

test("one mistake is shown at a time, with the titles of the others", async (t) => {
  const page = await open(t, "view=judge");
  await openFile(page, "a.py", await projectFile("tests/programs/combined/depth_per_state_and_overlap.py"));
  await judge(page);
  assert.equal(await page.locator(".mistake").count(), 1);
  const title = (await page.textContent(".others li")).split(" [")[0];
  await page.click("#show-others");
  await shows(page, ".mistake ~ .mistake h3", title);
  assert.ok(await isInSight(page, ".mistake + .mistake h3"));
});
