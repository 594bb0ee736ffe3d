// The test programs get the same reports in a browser as natively, where tests/cli checks the same two tables.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { isInShare, job, PROGRAMS, program, STRIDE, startBrowser, startHost, visit } from "./harness.js";

const [host, browser] = await Promise.all([startHost(), startBrowser()]);
after(() => Promise.all([host.stop(), browser.close()]));

/** Programs with the same includes come together, and share a precompiled header. */
function rows(table, extension) {
  const lines = readFileSync(join(PROGRAMS, table), "utf8").trim().split("\n");
  const includes = ([path]) => `${program(path).source.match(/^#include.*/gm)}`;
  return lines
    .map((line) => line.split("\t"))
    .filter(([path]) => path.endsWith(extension))
    .filter(isInShare)
    .sort((one, other) => includes(one).localeCompare(includes(other)));
}

const list = (column) => (column === "-" ? [] : column.split(",").sort());

for (const extension of [".py", ".js", ".c", ".cpp"]) {
  test(`${extension} programs get their native verdicts, diagnoses and lines`, async (t) => {
    const page = await visit(t, browser, host.address);
    assert.ok(rows("manifest.tsv", extension).length * STRIDE >= 3);
    for (const [path, problem, verdict, diagnosis, warnings] of rows("manifest.tsv", extension)) {
      await t.test(path, async () => {
        // A search of every path needs many minutes for the suite.
        const isBruteForce = warnings.includes("no-visited-set");
        const body = program(path, { problem: Number(problem), budget: isBruteForce ? 15 : 600 });
        const { report, message } = await job(page, "judge", body);
        assert.ok(report, message);
        if (!isBruteForce || report.verdict !== "incomplete") assert.equal(report.verdict, verdict);
        assert.deepEqual(report.diagnosis.map(({ id }) => id).sort(), list(diagnosis));
      });
    }
    for (const [path, steps, lines] of rows("logic/lines.tsv", extension)) {
      // It waits out the time limit several times. sandbox.test.js has a quicker loop.
      if (steps === "endless-loop") continue;
      await t.test(`the lines of ${path}`, async () => {
        const problem = Number(/_(\d{5})\./.exec(path)?.[1] ?? 13460);
        const { report, message } = await job(page, "judge", program(path, { problem, budget: 600 }));
        assert.ok(report, message);
        const seen = report.wrong_steps.map(({ id }) => id);
        assert.deepEqual(
          list(steps).filter((id) => !seen.includes(id)),
          [],
          `${seen}`,
        );
        assert.deepEqual(
          list(lines).filter((line) => !report.lines.includes(Number(line))),
          [],
          `${report.lines}`,
        );
      });
    }
  });
}
