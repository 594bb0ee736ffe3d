// Our Rust, as two WebAssembly programs.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { hashOf, kept, PACKAGES, ROOT, WORK } from "./paths.js";

export const TARGET = "wasm32-wasip1";

/**
 * Asyncify slows and swells whatever might reach a read, and takes every call through a pointer for one.
 * These never wait for the page, and leaving them alone frees most of their callers too. The names are mangled.
 */
const NEVER_WAITING = [
  "*4core9panicking*",
  "*3std9panicking*",
  "*4core3fmt*",
  "*5alloc3fmt*",
  "*5alloc7raw_vec*",
  "*5alloc5alloc*",
  "*regex_lite*",
  "*fluent_*",
  "_ZN16marbles_messages*",
  "_ZN14marbles_report*",
  "_ZN14marbles_source*",
  "_ZN14marbles_puzzle*",
  "_ZN16marbles_mistakes5model*",
  "_ZN13marbles_trace5learn*",
  "_ZN12marbles_mend7repairs*",
  "tree_sitter*",
  "ts_*",
];

/** @returns {Promise<{ answers: Buffer, judge: Buffer }>} */
export async function buildModules() {
  mkdirSync(WORK, { recursive: true });
  // tree-sitter is C. The browser's compiler comes with the headers that it needs.
  const headers = `include/${TARGET}`;
  if (!existsSync(join(WORK, headers))) {
    execFileSync("tar", ["-xf", join(PACKAGES, "@yowasp/clang/gen/llvm-resources.tar"), headers], {
      cwd: WORK,
    });
  }
  const command = `build --locked --package marbles-browser --profile browser --target ${TARGET}`;
  execFileSync("cargo", [...command.split(" "), "--target-dir", "target"], {
    cwd: ROOT,
    stdio: "inherit",
    env: {
      CC_wasm32_wasip1: "clang",
      ...process.env,
      CFLAGS_wasm32_wasip1: `-isystem${join(WORK, headers)}`,
    },
  });
  const built = (/** @type {string} */ name) => join(ROOT, "target", TARGET, "browser", `site-${name}.wasm`);
  const pausing = [
    "--asyncify",
    "--pass-arg=asyncify-imports@wasi_snapshot_preview1.fd_read",
    `--pass-arg=asyncify-removelist@${NEVER_WAITING.join(",")}`,
    "-O1",
  ];
  return { answers: await rewrite(built("answers"), []), judge: await rewrite(built("judge"), pausing) };
}

/** Puts a module through Binaryen, which also drops its names. @param {string} path @param {string[]} passes */
function rewrite(path, passes) {
  const name = `${hashOf(hashOf(readFileSync(path)) + passes)}.wasm`;
  const command = [join(PACKAGES, "binaryen/bin/wasm-opt"), path, ...passes, "--strip-debug", "-o"];
  return kept(name, (to) => execFileSync(process.execPath, [...command, to], { stdio: "inherit" }));
}
