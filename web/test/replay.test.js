// Stepping through a program's own run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isInSight, judge, openFile, PHONE, press, projectFile, setUp, shows } from "./harness.js";

const { open } = await setUp();

async function replay(t, path, options) {
  const page = await open(t, "view=judge", options);
  await openFile(page, path.replace("/", "_"), await projectFile(`tests/programs/${path}`));
  await judge(page);
  await page.click(".step .replay-run");
  return page;
}

const marbles = (page, side) => page.getAttribute(`#replay .${side} svg`, "aria-label");
const chips = (page, list) => page.locator(`#replay-${list} li`).allTextContents();

test("the first wrong value has its line, its values, both boards, the queue and the visited set", async (t) => {
  const page = await replay(t, "single/wrong_marble_first_both.py");
  await shows(page, "#replay-count", /^1 \//);
  await page.click("#replay-wrong");
  await shows(page, "#replay-code .gone-wrong", "after = tilt(now, dr, dc)");
  await shows(page, "#replay-values", "after.R[0] = 1, after.R[1] = 1, after.B[0] = 3");
  await shows(page, "#replay-note", "put red on (1,1) instead of (2,1)");
  assert.equal(await marbles(page, "own"), "Red at row 1, column 1, Blue at row 3, column 1");
  assert.equal(await marbles(page, "rules"), "Red at row 2, column 1, Blue at row 3, column 1");
  assert.ok((await chips(page, "variables")).includes("dr = 1"));

  const [queue, visited] = [await chips(page, "queue"), await chips(page, "visited")];
  await press(page, "PageDown", "PageDown");
  await shows(page, "#replay-code .current", "queue.append");
  assert.deepEqual(await chips(page, "queue"), [...queue, "R(1,1) B(3,1) ✗"]);
  assert.deepEqual(await chips(page, "visited"), [...visited, "1, 1, 3, 1"]);
  await press(page, "ArrowLeft");
  assert.deepEqual(await chips(page, "queue"), queue);

  // Blue is seen to roll, before the function returns.
  await page.click("#replay-wrong");
  while (!(await page.textContent("#replay-values")).startsWith("r = 3")) await press(page, "ArrowLeft");
  await press(page, "ArrowLeft");
  assert.equal(await marbles(page, "own"), "Red at row 1, column 1, Blue at row 2, column 1");
  await page.click("#replay-code .current");
  await press(page, "Escape");
  assert.equal(await page.isVisible("#replay"), false);
});

test("on a phone the code, the boards and the buttons share one screen", async (t) => {
  const page = await replay(t, "misleading/count_blamed.cpp", { ...PHONE, locale: "ko-KR" });
  await page.tap("#replay-wrong");
  await page.waitForSelector("#replay .own.wrong");
  assert.ok(await isInSight(page, "#replay-code-box, #replay .tray > svg, .replay-controls > *"));
});
