#!/usr/bin/env node
// Usage: node site/build.js FOLDER
//
// Writes the whole page as static files, for any file host and any sub-path. docs/reference/site.md says what it needs.

import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { writeDownloads } from "./build/downloads.js";
import { writeLicences } from "./build/licences.js";
import { buildModules } from "./build/modules.js";
import { writeShell } from "./build/shell.js";

const [given, ...more] = process.argv.slice(2);
if (!given || given.startsWith("-") || more.length > 0) {
  console.error("usage: node site/build.js FOLDER");
  process.exit(2);
}
const folder = resolve(given);
const isEarlierSite = ["offline.js", "downloads"].every((name) => existsSync(join(folder, name)));
if (existsSync(folder) && readdirSync(folder).length > 0 && !isEarlierSite) {
  console.error(`${given} holds other files. Name a new folder.`);
  process.exit(2);
}

const modules = await buildModules();
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
const downloads = await writeDownloads(folder, modules);
writeLicences(folder);
await writeShell(folder, downloads);

for (const group of new Set(Object.keys(downloads).map((name) => name.split("/")[0]))) {
  const own = Object.entries(downloads).filter(([name]) => name.startsWith(`${group}/`));
  console.log(
    `${(own.reduce((sum, [, { bytes }]) => sum + bytes, 0) / 1e6).toFixed(2).padStart(6)} MB  ${group}`,
  );
}
console.log(`The site is in ${given}.`);
