// The Search view.

import assert from "node:assert/strict";
import { test } from "node:test";
import { goTo, isInSight, press, setUp, shows, THREE, WIDE } from "./harness.js";

const { open } = await setUp();

test("the search is walked by keyboard, and a state can be played", async (t) => {
  const page = await open(t, `view=search&${THREE}`);
  await shows(page, "#state-title", "State 0");
  assert.equal(await page.locator(".node.shortest").count(), 3);
  await page.focus("#graph");
  await press(page, "ArrowDown", "ArrowDown");
  await shows(page, "#state-title", "after UR");
  await page.click("#play-state");
  await page.waitForURL(/view=play&board=xxxxx-x.BRx-x..Ox-xxxxx$/);
  await goTo(page, "search");
  await shows(page, "#state-title", "after UR");
  await goTo(page, "board");
  await shows(page, "#answer", /^3$/);
});

test("a wide graph opens whole, and its path is followed at any zoom", async (t) => {
  const page = await open(t, `view=search&${WIDE}`);
  await shows(page, "#state-tilts", "Skipped: nothing moves");
  assert.equal(await page.locator(".node.shortest").count(), 20);
  assert.ok(await isInSight(page, ".node .disc, .goal .disc, .depths span", "#graph"));
  assert.ok(await isInSight(page, "#graph"));

  while (await page.isEnabled("#zoom-in")) await page.click("#zoom-in");
  assert.ok(!(await isInSight(page, ".node .disc", "#graph")));
  await page.focus("#path-on");
  await press(page, ...Array(5).fill("Enter"));
  await shows(page, "#state-tilts", "Skipped: state 17 was met at depth 5, and depth 6 is no shorter");
  await press(page, ...Array(15).fill("Enter"));
  await shows(page, "#state-title", "Won");
  await shows(page, "#path-step", "20 / 20");
  assert.ok(await isInSight(page, ".goal .disc, .depths span:last-child", "#graph"));
  await page.click("#zoom-fit");
  assert.ok(await isInSight(page, ".node .disc", "#graph"));
});

test("a search that wins nothing says which tilt drops blue", async (t) => {
  const page = await open(t, "view=search&board=xxxxx-xORBx-xxxxx");
  await shows(page, "#state-tilts", "Skipped: blue drops");
  assert.ok(await page.isHidden("#path-steps"));
});
