import { after, test } from "node:test";
import { doMainJobs } from "../../web/test/main-jobs.js";
import { judge, startFirefox, startHost, THREE, verdictIs, visit } from "./harness.js";

const [host, browser] = await Promise.all([startHost(), startFirefox()]);
after(() => Promise.all([host.stop(), browser.close()]));

test("the main jobs are done in Firefox, and each runtime starts", async (t) => {
  const page = await visit(t, browser, `${host.address}#${THREE}`);
  await doMainJobs(page, "logic/one_name_copied.js");
  await judge(page, "around/only_reads.py");
  await verdictIs(page, "wrong-answer");
  await judge(page, "single/out_of_bounds_lucky.c");
  await verdictIs(page, "runtime-error");
  await page.waitForSelector("#source .suspect");
});
