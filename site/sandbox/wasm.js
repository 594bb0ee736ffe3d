// Runs a compiled C or C++ program, in a new instance each time.

/** @import { Ending, Interpreter } from "../types.js" */

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { Capture, Stop } from "./capture.js";
import { serveInterpreter } from "./serve.js";

const [SIGABRT, SIGFPE, SIGSEGV] = [6, 8, 11];

// The learner's own line lies beneath the library's frames.
Error.stackTraceLimit = 40;

/** @type {WebAssembly.Module} */
let compiled;

/** A stream that is no terminal, so that the C library buffers it as it does at a judge. */
class Redirected extends ConsoleStdout {
  fd_fdstat_get() {
    return new OpenFile(new File([])).fd_fdstat_get();
  }
}

/** The signal that the same fault raises on Linux. @param {Error} trap */
function signalOf({ message }) {
  if (/unreachable/i.test(message)) return SIGABRT;
  return /by zero|integer overflow|unrepresentable/i.test(message) ? SIGFPE : SIGSEGV;
}

/** Where in the module each call stood, the innermost first. @param {Error} trap */
function offsetsOf({ stack = "" }) {
  return [...stack.matchAll(/wasm-function\[\d+\]:(0x\w+)/g)].map(([, offset]) => Number(offset));
}

/** @type {Interpreter["run"]} */
async function run(input, { input_files, memory_bytes, output_bytes }) {
  const bytes = new TextEncoder().encode(input);
  const stdin = new OpenFile(new File(bytes));
  const folder = new PreopenDirectory(".", new Map(input_files.map((name) => [name, new File(bytes)])));
  const outputs = /** @type {const} */ ([1, 2]).map(
    (fd) => new Redirected((data) => capture.write(fd, data)),
  );
  const wasi = new WASI(["main"], [], [stdin, ...outputs, folder], { debug: false });
  /** @type {any} */
  const instance = await WebAssembly.instantiate(compiled, { wasi_snapshot_preview1: wasi.wasiImport });
  const { memory, crashed_ } = instance.exports;
  const startingBytes = memory.buffer.byteLength;

  const capture = new Capture(output_bytes);
  /** @type {Ending} */
  let ending;
  /** @type {number[]} */
  let offsets = [];
  try {
    ending = { exit: wasi.start(instance) & 255 };
  } catch (error) {
    ending = error instanceof Stop ? error.ending : { signal: signalOf(/** @type {Error} */ (error)) };
    offsets = offsetsOf(/** @type {Error} */ (error));
    // Memory that was asked for and never touched would not count at a judge, so only a crash is put down to it.
    if (ending !== "output" && memory.buffer.byteLength - startingBytes > memory_bytes) ending = "memory";
    try {
      crashed_();
    } catch {
      // Its probes keep what they had written.
    }
  }
  const written = [...folder.dir.contents].flatMap(([name, file]) =>
    file instanceof File && !input_files.includes(name) ? [[name, new TextDecoder().decode(file.data)]] : [],
  );
  return { ...capture.finish(ending, stdin.file_pos > 0n, Object.fromEntries(written)), offsets };
}

serveInterpreter({
  async start() {},
  async load({ code }) {
    compiled = await WebAssembly.compile(/** @type {Uint8Array<ArrayBuffer>} */ (code));
    return null;
  },
  run,
});
