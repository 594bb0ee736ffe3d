// Usage: node large_stack.cjs MEBIBYTES PRELOAD SCRIPT
// Runs a script on a thread with that much stack, where the system gives the main thread less.
"use strict";

const fs = require("node:fs");
const { Worker, isMainThread } = require("node:worker_threads");

/** @param {NodeJS.WriteStream} stream @param {number} fd */
function writeDirectly(stream, fd) {
  /** @type {(chunk: string, encoding: string, done: () => void) => void} */
  const _write = (chunk, _, done) => {
    fs.writeSync(fd, chunk);
    done();
  };
  Object.assign(stream, { fd, _write, _writev: null });
}

if (isMainThread) {
  const [mebibytes, preload, script] = process.argv.slice(2);
  const execArgv = ["--require", __filename, "--require", preload];
  // Without `stdin`, Node would end the stream that takes its place.
  new Worker(script, { execArgv, stdin: true, resourceLimits: { stackSizeMb: Number(mebibytes) } })
    .on("error", (error) => console.error(error))
    .on("exit", (code) => process.exit(code));
} else {
  // A thread's own streams go through the main thread, and its input is empty.
  Object.defineProperty(process, "stdin", { value: fs.createReadStream("", { fd: 0, autoClose: false }) });
  writeDirectly(process.stdout, 1);
  writeDirectly(process.stderr, 2);
}
