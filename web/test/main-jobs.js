// What people come for, from a drawing to an accepted program. It is run in Firefox, served and static.

import assert from "node:assert/strict";
import { cellPoint, goTo, JUDGING_MS, judge, openFile, press, projectFile, shows } from "./harness.js";

/** `page` is on the Board view, with the board that `THREE` has. `path` names a wrong program that can be mended. */
export async function doMainJobs(page, path) {
  await shows(page, "#answer", /^3$/);
  await page.mouse.click(...(await cellPoint(page, 1, 3)));
  await shows(page, "#board-text", "#..##");
  await page.click("#undo-drawing");
  await goTo(page, "play");
  await press(page, "ArrowUp", "ArrowRight", "ArrowDown");
  await shows(page, "#commentary", "Won in 3 tilts");
  await goTo(page, "search");
  await page.waitForSelector("#graph .disc");
  await goTo(page, "problem");
  await shows(page, "#statement", "at most 10 tilts");

  await page.click("#judge-for");
  await page.click("#source");
  await page.keyboard.type("mine");
  await openFile(page, path.replace("/", "_"), await projectFile(`tests/programs/${path}`));
  await press(page, "Control+z");
  await shows(page, "#source", /^mine$/);
  await press(page, "Control+Shift+z");
  assert.equal(await judge(page), "wrong-answer");
  await page.waitForSelector("#source .suspect");
  await page.click(".step .replay-run");
  await page.click("#replay-wrong");
  await page.waitForSelector("#replay-code .gone-wrong");
  await page.click("#replay-close");
  await page.click("#find-fix");
  await page.click("#apply-fix", { timeout: JUDGING_MS });
  assert.equal(await judge(page, "#judge-again"), "accepted");
}
