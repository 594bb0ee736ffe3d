// The large files, compressed here because a plain host may not do it.

/** @import { Download } from "../types.js" */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { bundle } from "./bundle.js";
import { quickWrites } from "./clang-writes.js";
import { hashOf, kept, PACKAGES } from "./paths.js";

/** @param {string} folder @param {{ answers: Buffer, judge: Buffer }} modules @returns {Promise<Record<string, Download>>} */
export async function writeDownloads(folder, modules) {
  /** @type {(group: string, from: string, names: string[]) => Record<string, Buffer>} */
  const theirs = (group, from, names) =>
    Object.fromEntries(names.map((name) => [`${group}/${name}`, readFileSync(join(PACKAGES, from, name))]));
  const llvm = ["llvm-resources.tar", ...["", 2, 3, 4].map((part) => `llvm.core${part}.wasm`)];
  const files = {
    "answers/worker.js": await bundle("workers/answers.js"),
    "answers/module.wasm": modules.answers,
    "judge/worker.js": await bundle("workers/judge.js"),
    "judge/module.wasm": modules.judge,
    "node/worker.js": await bundle("sandbox/node.js"),
    "python/worker.js": await bundle("sandbox/python.js"),
    ...theirs("python", "pyodide", ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]),
    "wasm/worker.js": await bundle("sandbox/wasm.js"),
    "clang/worker.js": await bundle("workers/clang.js", { plugins: [quickWrites] }),
    ...theirs("clang", "@yowasp/clang/gen", llvm),
  };
  mkdirSync(join(folder, "downloads"));
  const written = Object.entries(files).map(async ([name, bytes]) => [
    name,
    await write(folder, name, bytes),
  ]);
  return Object.fromEntries(await Promise.all(written));
}

/** @param {string} folder @param {string} name @param {string | Buffer} bytes @returns {Promise<Download>} */
async function write(folder, name, bytes) {
  // Some hosts would unpack a `.gz` on the way.
  const file = `${name.replaceAll(/[/.]/g, "-")}-${hashOf(bytes)}.bin`;
  const packed = await kept(file, async (path) => writeFileSync(path, await promisify(gzip)(bytes)));
  writeFileSync(join(folder, "downloads", file), packed);
  return { file: `downloads/${file}`, bytes: packed.length };
}
