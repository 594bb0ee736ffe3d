// What the releases stored still opens: a bookmark of 00166b7, and the drafts of c4c042e.

import assert from "node:assert/strict";
import { test } from "node:test";
import { formOf, goTo, hasLanguage, press, projectFile, rowsOf, setUp, shows, textOf } from "./harness.js";

const { open } = await setUp();

test("a released address opens whole, with the settings that the release kept", async (t) => {
  const { hash } = new URL(await projectFile("tests/cli/released/address.txt"));
  const page = await open(t, hash.slice(1));
  await shows(page, "#shortest", /\b7\b/);
  const fields = (fragment) =>
    ["view", "board"].map((key) => new URLSearchParams(fragment.slice(1)).get(key));
  assert.deepEqual(fields(new URL(page.url()).hash), fields(hash));

  await page.evaluate(() => Object.assign(localStorage, { language: "ko", theme: "dark" }));
  await page.reload();
  await page.waitForSelector("html[lang=ko][data-theme=dark]");
});

test("released drafts open whole", async (t) => {
  const { address, storage } = JSON.parse(await projectFile("tests/cli/released/page.json"));
  const kept = (key) => JSON.parse(storage[`marbles:${key}`]).value;
  const page = await open(t, "view=problem");
  await page.evaluate((all) => Object.assign(localStorage, all), storage);
  await page.reload();
  await page.waitForSelector('html[data-theme=dark] #problems [value="13459"]:checked');
  await page.evaluate((hash) => location.assign(hash), address);
  await shows(page, "#history", /^U$/);

  await goTo(page, "board");
  for (const rows of kept("boards").toReversed()) {
    assert.equal(await rowsOf(page), rows.join("-"));
    await press(page, "Control+z");
  }
  await goTo(page, "judge");
  await hasLanguage(page, "cpp");
  const form = ({ name, source, problem, language }) => [name, source, problem, language];
  assert.deepEqual(await formOf(page), form(kept("draft")));
  assert.equal(await textOf(page, "#own-boards"), kept("own-boards"));
  assert.equal(await page.inputValue("#hints"), kept("hints"));
  await page.click("#versions-opener");
  await page.click("#version-list button:has-text('Failed')");
  assert.deepEqual(await formOf(page), form(kept("versions")[0]));
});
