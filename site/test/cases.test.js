// A file that is opened on the site gets the verdict, the problem and the line that the command gives it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { isInShare, judge, outcome, PROGRAMS, startBrowser, startHost, visit } from "./harness.js";

const [host, browser] = await Promise.all([startHost(), startBrowser()]);
after(() => Promise.all([host.stop(), browser.close()]));

const inFolder = (folder) =>
  readdirSync(join(PROGRAMS, folder))
    .filter((name) => /\.(py|js|c|cpp)$/.test(name))
    .map((name) => `${folder}/${name}`);

const FILES = [
  ...inFolder("browser"),
  // That one waits out the whole budget, which the page cannot shorten.
  ...inFolder("misleading").filter((path) => !path.includes("empty_checklist")),
  ...inFolder("rare"),
  ...inFolder("../cli/judge/systems"),
  "../cli/judge/compilers/cpp20.cpp",
  "../cli/judge/kept/colab_mount.ipynb",
  "../cli/judge/kept/writefile_input.ipynb",
  "../tasks/half-written/tilt_only.py",
];

test("files get the command's verdicts", async (t) => {
  const page = await visit(t, browser, `${host.address}#view=judge`);
  for (const path of FILES.filter(isInShare)) {
    await t.test(path, async () => {
      const { stdout } = spawnSync(process.env.MARBLES, ["judge", "--json", join(PROGRAMS, path)]);
      const { verdict, problem, counterexample } = JSON.parse(stdout);
      await judge(page, path);
      assert.equal(await outcome(page, "#verdict", "data-verdict"), verdict);
      assert.match(await page.textContent("#judged-as"), new RegExp(`problem ${problem}`));
      if (counterexample?.line)
        await page.waitForSelector(`#source .suspect[data-line="${counterexample.line}"]`);
    });
  }
});
