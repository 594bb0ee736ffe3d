// The static site as a learner uses it.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  judge,
  outcome,
  PROGRAMS,
  shows,
  startBrowser,
  startHost,
  startStallingHost,
  THREE,
  verdictIs,
  visit,
} from "./harness.js";

const [host, browser] = await Promise.all([startHost(), startBrowser()]);
after(() => Promise.all([host.stop(), browser.close()]));

for (const [path, verdict, line] of [
  ["logic/one_direction_copied.py", "wrong-answer", 49],
  ["logic/one_name_copied.js", "wrong-answer", 41],
  ["logic/grid_not_restored.cpp", "wrong-answer", 34],
]) {
  test(`${path} is shown its line, and is accepted once its fix is applied`, async (t) => {
    const page = await visit(t, browser, `${host.address}#view=judge`);
    await judge(page, path);
    await shows(page, "#language-notice", "in your browser");
    await verdictIs(page, verdict);
    await page.waitForSelector(`#source .suspect[data-line="${line}"]`);
    await page.click("#find-fix");
    assert.equal(await outcome(page, "#fix", "data-result"), "mended");
    await page.click("#apply-fix");
    await page.click("#submit");
    await verdictIs(page, "accepted");
  });
}

test("Board, Play and Search work after at most 1.5 MB", async (t) => {
  const page = await visit(t, browser, `${host.address}icon.svg`, { serviceWorkers: "block" });
  const files = new Set();
  page.on("request", (request) => request.url().startsWith(host.address) && files.add(request.url()));
  await page.goto(`${host.address}index.html#view=board&board=xxxxx-x...x-xBROx-xxxxx`);
  await shows(page, "#answer", "3");
  await page.click("nav [data-view=play]");
  await page.keyboard.press("ArrowUp");
  await shows(page, "#tilt-count", "1");
  await page.click("nav [data-view=search]");
  await page.waitForSelector("#graph .disc");
  const sizes = [...files].map(
    (url) => statSync(join(process.env.SITE, new URL(url).pathname.split("/marbles/")[1])).size,
  );
  const bytes = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${bytes} bytes in ${files.size} files`);
  assert.ok(bytes <= 1_500_000, `${bytes} bytes`);
});

test("Java is not judged, and gets boards to try by hand", async (t) => {
  const page = await visit(t, browser, `${host.address}#view=judge`);
  await page.setInputFiles("#source-file", join(PROGRAMS, "single/BothFallWins.java"));
  await shows(page, "#language-unavailable", "in your own editor");
  await page.click("#by-hand summary:has-text('both')");
  const shown = await page.locator("#by-hand [open] pre").allTextContents();
  assert.deepEqual(shown.slice(0, 2), ["5 5\n#####\n#ORB#\n#####\n#####\n#####\n", "-1"]);
});

test("a download that stalls shows how far it came, is given up, and can be tried again", async (t) => {
  const stalling = await startStallingHost(host.address, /(answers|judge)-module/);
  t.after(stalling.stop);
  const page = await visit(t, browser, `${stalling.address}icon.svg`, { serviceWorkers: "block" });
  await page.clock.install();
  await page.goto(`${stalling.address}#${THREE}`);
  await shows(page, "#loading", /0\.[1-9] \/ [\d.]+ MB/);
  await page.clock.fastForward(21_000);
  await shows(page, "#unanswered", "brought nothing for 20 s");
  await page.click("#retry-view");
  await shows(page, "#answer", /^3$/);

  await page.click("nav [data-view=judge]");
  await judge(page, "browser/eol.js");
  await shows(page, "#judge-status", /1\.\d \/ [\d.]+ MB/);
  await page.clock.fastForward(21_000);
  await page.click("#retry");
  await verdictIs(page, "accepted");
});

test("what has been used once works with the host gone", async (t) => {
  const own = await startHost();
  t.after(own.stop);
  const page = await visit(t, browser, `${own.address}#view=judge`);
  await judge(page, "right/memoised_13460.js");
  await verdictIs(page, "accepted");
  await page.evaluate(() => navigator.serviceWorker.ready);
  await own.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");

  await page.reload();
  await judge(page, "logic/one_name_copied.js");
  await verdictIs(page, "wrong-answer");
  await judge(page, "logic/limit_seven.py");
  await shows(page, "#activity.failed", "could not be downloaded");
});
