// What axe finds in each view, in both themes.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { goTo, JUDGING_MS, judge, openFile, press, projectFile, setUp, THREE } from "./harness.js";

const { open } = await setUp();

test("no view has a serious fault", async (t) => {
  const page = await open(t, THREE, { reducedMotion: "reduce" });
  await page.evaluate(axe.source);
  const found = [];
  async function check(view, ready) {
    await page.waitForSelector(ready);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      // A colour is measured once it has finished changing.
      await page.evaluate(() => Promise.allSettled(document.getAnimations().map((one) => one.finished)));
      const { violations, passes } = await page.evaluate(() => axe.run({ preload: false }));
      assert.ok(passes.length > 10);
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      found.push(
        ...serious.flatMap(({ id, nodes }) =>
          nodes.map(({ target }) => `${view} ${colorScheme} ${id} ${target}`),
        ),
      );
    }
  }
  for (const [view, ready] of [
    ["board", "#answer:text('3')"],
    ["problem", ".sample"],
    ["play", "#shortest:text('3')"],
    ["search", ".node"],
    ["judge", "#source"],
  ]) {
    await goTo(page, view);
    await check(view, ready);
  }
  await openFile(page, "a.py", await projectFile("tests/programs/combined/depth_per_state_and_overlap.py"));
  await page.click("#own summary");
  await page.click("#add-drawn");
  await judge(page);
  await page.click("#find-fix");
  await page.waitForSelector("#apply-fix", { timeout: JUDGING_MS });
  await check("report", "#fix");
  await page.click(".step .replay-run");
  await page.click("#replay-wrong");
  await check("replay", ".at-wrong");
  await press(page, "Escape");
  await page.click("#apply-fix");
  await check("outdated report", "#stale");
  assert.deepEqual(found, []);
});
