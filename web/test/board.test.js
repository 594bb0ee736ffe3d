// The Board view, used as a person would use it.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cellPoint,
  clipboard,
  isInSight,
  PHONE,
  paste,
  press,
  rowsOf,
  setUp,
  shows,
  swipe,
  THREE,
  WIDE,
} from "./harness.js";

const { open } = await setUp();

test("a board is drawn, copied, and won by keyboard", async (t) => {
  const page = await open(t, "");
  assert.ok(!page.url().includes("token"));
  await page.fill("#rows", "4");
  await page.fill("#cols", "5");
  await page.click("#clear");
  await shows(page, "#board-error", "no hole");
  for (const [mark, col] of [
    ["B", 1],
    ["R", 2],
    ["O", 3],
  ]) {
    await page.check(`#tools [value="${mark}"]`);
    await page.mouse.click(...(await cellPoint(page, 2, col)));
  }
  await shows(page, "#answer", /^3$/);

  await page.check('#tools [value="#"]');
  await page.mouse.move(...(await cellPoint(page, 1, 1)));
  await page.mouse.down();
  await page.mouse.move(...(await cellPoint(page, 1, 3)));
  await page.mouse.up();
  await shows(page, "#answer-reason", "blue always drops too");
  await press(page, ".", "ArrowLeft", "Space", "ArrowLeft", "Delete");
  await shows(page, "#answer", /^3$/);
  await page.click("#copy-board");
  assert.equal(await clipboard(page), "4 5\n#####\n#...#\n#BRO#\n#####\n");

  await page.focus("nav [data-view=board]");
  await press(page, "Tab", "Enter", "ArrowRight");
  await shows(page, "#commentary", "Lost");
  await press(page, "z", "h");
  await shows(page, "#commentary", "Tilt up");
  await press(page, "ArrowUp", "ArrowRight", "ArrowDown");
  await shows(page, "#commentary", "Won in 3 tilts");
});

test("an error is in sight and moves nothing, and a stroke or a cut can be undone", async (t) => {
  const page = await open(t, THREE);
  await shows(page, "#answer", /^3$/);
  const place = await page.locator("#editor > svg").boundingBox();
  await page.mouse.move(...(await cellPoint(page, 2, 3)));
  await page.mouse.down();
  await shows(page, "#board-error", "no hole");
  assert.deepEqual(await page.locator("#editor > svg").boundingBox(), place);
  assert.ok(await isInSight(page, "#board-error"));
  await page.mouse.move(...(await cellPoint(page, 2, 2)));
  await page.mouse.up();
  assert.equal(await rowsOf(page), "#####-#...#-#B###-#####");
  await press(page, "Control+z");
  assert.equal(await rowsOf(page), "#####-#...#-#BRO#-#####");
  await page.click("#redo-drawing");
  await page.waitForURL(/xBxxx/);
  await page.reload();
  await page.click("#undo-drawing");
  assert.equal(await rowsOf(page), "#####-#...#-#BRO#-#####");

  await page.fill("#cols", "3");
  await press(page, "Enter");
  await shows(page, "#told", "no longer fit on the board: Red, Hole");
  await page.click("#undo-told");
  assert.equal(await rowsOf(page), "#####-#...#-#BRO#-#####");
});

test("a paste replaces the board, tags and all, and Copy copies what is in the box", async (t) => {
  const page = await open(t, "");
  await page.click("#board-text");
  await paste(page, "#BOJ #백준\r\n3 5\r\n#####\r\n#BOR#\r\n#####\r\n");
  await page.waitForURL(/board=xxxxx-xBORx-xxxxx$/);

  const bad = "3 5\n#####\n#R<O#\n#####";
  await page.click("#editor-help");
  await paste(page, bad);
  await shows(page, "#board-error", "Line 3, column 3");
  assert.equal(await page.textContent("#board-error mark"), "<");
  assert.ok(await page.isDisabled("#board-view [data-open=play]"));
  await page.click("#copy-board");
  await shows(page, "#copy-word", "Copied");
  assert.equal(await clipboard(page), bad);
  await page.click("#language");
  await shows(page, "#board-error", "3번째 줄");
});

test("a win past the limit is -1 for 13460", async (t) => {
  const page = await open(t, WIDE);
  await shows(page, "#answer", /^-1$/);
  await shows(page, "#answer-note", "13460, which allows 10");
  assert.deepEqual(await page.locator("#other-answers dd").allTextContents(), ["0", "-1", "20"]);
});

test("a finger scrolls over the board, and draws by tapping or going sideways", async (t) => {
  const page = await open(t, THREE, PHONE);
  await shows(page, "#answer", /^3$/);
  await page.touchscreen.tap(...(await cellPoint(page, 1, 1)));
  assert.equal(await rowsOf(page), "#####-##..#-#BRO#-#####");
  await swipe(page, await cellPoint(page, 1, 2), await cellPoint(page, 1, 3));
  assert.equal(await rowsOf(page), "#####-#####-#BRO#-#####");
  await swipe(page, await cellPoint(page, 2, 2), await cellPoint(page, 0, 2));
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await rowsOf(page), "#####-#####-#BRO#-#####");
});
