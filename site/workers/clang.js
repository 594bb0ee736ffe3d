// Clang and its linker, built for WebAssembly. They read a learner's code, and never run it.

/** @import { Tree } from "@yowasp/clang" */
/** @import { Build, Compilation } from "../types.js" */

import { serve } from "../js/calls.js";
import { fetchGivenFiles } from "../js/given-files.js";

const give = fetchGivenFiles();
const library = import("@yowasp/clang");

/** A learner's includes seldom change between judgings, and each is built plainly and with the sanitizers. */
const MOST_HEADERS = 2;
const CODE_SECTION = 10;

/** The last headers that were compiled. @type {Map<string, Tree[string] | undefined>} */
const precompiled = new Map();

/** @param {string[]} command @param {Tree} files @returns {Promise<{ made?: Tree, messages: string }>} */
async function run([tool, ...flags], files) {
  const { commands, Exit } = await library;
  const decoder = new TextDecoder();
  let messages = "";
  /** @param {Uint8Array | null} bytes */
  const write = (bytes) => {
    if (bytes) messages += decoder.decode(bytes, { stream: true });
  };
  const options = { stdout: write, stderr: write, decodeASCII: false };
  try {
    return {
      made: await commands[/** @type {keyof typeof commands} */ (tool)](flags, files, options),
      messages,
    };
  } catch (error) {
    if (error instanceof Exit) return { messages };
    throw error;
  }
}

/** Nothing if the header does not compile: the source's own includes will then say why. @param {Compilation} compilation */
async function precompile({ command, files, header }) {
  const key = JSON.stringify([command, header]);
  if (header && !precompiled.has(key)) {
    const flags = ["-x", "c++-header", "-fpch-instantiate-templates", "header.h", "-o", "header.pch"];
    const { made } = await run([...command, ...flags], { ...tree(files), "header.h": header });
    precompiled.set(key, made?.["header.pch"]);
    for (const old of [...precompiled.keys()].slice(0, -MOST_HEADERS)) precompiled.delete(old);
  }
  return precompiled.get(key);
}

/** @param {Record<string, string>} files By path. */
function tree(files) {
  /** @type {Tree} */
  const root = {};
  for (const [path, text] of Object.entries(files)) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) folder = /** @type {Tree} */ ((folder[name] ??= {}));
    folder[names.at(-1) ?? path] = text;
  }
  return root;
}

/** @param {Compilation} compilation @returns {Promise<Build>} */
async function compile(compilation) {
  const { command, inputs, files, header } = compilation;
  const bytes = await precompile(compilation);
  // One header serves every level of optimisation, and files here have no dates to check.
  const included = bytes ? ["-include-pch", "header.pch", "-Xclang", "-fno-validate-pch"] : [];
  const given = { ...tree(files), ...(bytes && { "header.h": header, "header.pch": bytes }) };
  const { made, messages } = await run([...command, ...included, ...inputs], given);
  return made ? { code: /** @type {Uint8Array<ArrayBuffer>} */ (made["main.wasm"]) } : { refusal: messages };
}

/** A stack trace counts from the start of the file, and the table of lines from that of the code. @param {Uint8Array} code @param {number[]} offsets */
async function locate(code, offsets) {
  const start = startOfCode(code);
  const addresses = offsets.map((offset) => `0x${(offset - start).toString(16)}`);
  const { messages } = await run(["addr2line", "-e", "main.wasm", ...addresses], { "main.wasm": code });
  return messages.trim().split("\n");
}

/** After eight bytes, each section is an id, a length in LEB128, and its contents. @param {Uint8Array} module */
function startOfCode(module) {
  let at = 8;
  while (at < module.length) {
    let [id, length, byte] = [module[at++], 0, 128];
    for (let shift = 0; byte >= 128; shift += 7) {
      byte = module[at++] ?? 0;
      length |= (byte & 127) << shift;
    }
    if (id === CODE_SECTION) break;
    at += length;
  }
  return at;
}

/** @param {Record<string, Blob>} files */
async function start(files) {
  give(files);
  await (await library).runLLVM(undefined, {}, { fetchProgress() {} });
}

serve(self, { start, compile, locate });
