// The static site as a learner uses it.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { PROGRAMS, program, shows, startBrowser, startHost, visit } from "./harness.js";

const LONG_MS = 240_000;
const [host, browser] = await Promise.all([startHost(), startBrowser()]);
after(() => Promise.all([host.stop(), browser.close()]));

async function judge(page, path) {
  await page.setInputFiles("#source-file", join(PROGRAMS, path));
  await shows(page, "#source-name", program(path).name);
  await page.click("#submit");
}

/** The attribute that the element gets when the job ends, or else what went wrong. */
async function outcome(page, element, attribute) {
  const either = `#judge-view[data-busy=false] ${element}[${attribute}], #activity.failed`;
  const shown = await page.waitForSelector(either, { timeout: LONG_MS });
  return (await shown.getAttribute(attribute)) ?? shown.textContent();
}

const verdictIs = async (page, id) => assert.equal(await outcome(page, "#verdict", "data-verdict"), id);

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
    await page.waitForSelector(`#line-marks .suspect[data-line="${line}"]`);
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

test("Java is not judged, and the page says how to install", async (t) => {
  const page = await visit(t, browser, `${host.address}#view=judge`);
  await page.setInputFiles("#source-file", join(PROGRAMS, "single/BothFallWins.java"));
  await shows(page, "#language-unavailable", "marbles serve");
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
