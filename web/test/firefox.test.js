import { test } from "node:test";
import { setUp, startFirefox, THREE } from "./harness.js";
import { doMainJobs } from "./main-jobs.js";

const { open } = await setUp(startFirefox);

test("the main jobs are done in Firefox", async (t) => {
  await doMainJobs(await open(t, THREE), "logic/one_direction_copied.py");
});
