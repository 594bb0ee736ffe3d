// A bookmark of release 00166b7 still opens its view and its board.

import assert from "node:assert/strict";
import { test } from "node:test";
import { projectFile, setUp, shows } from "./harness.js";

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
