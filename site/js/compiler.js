// The C and C++ compiler. It stays between judgings, as it takes seconds to start.

/** @import { Build, Compilation, Program } from "../types.js" */

import { caller, startWorker } from "./calls.js";
import { download, file, namesUnder } from "./downloads.js";
import { Trouble } from "./trouble.js";

/** No solution takes this long, even on a phone. A source that includes itself twice does. */
const MOST_MS = 180_000;

/** @type {{ end: AbortController, call: ReturnType<typeof caller> } | null} */
let running = null;

/** @param {Compilation} compilation @param {AbortSignal} cancelled @returns {Promise<Build>} */
export const compile = (compilation, cancelled) => ask(cancelled, "compile", compilation);

/** `FILE:LINE` of each offset. @param {Program} program @param {number[]} offsets @param {AbortSignal} cancelled @returns {Promise<string[]>} */
export const locate = (program, offsets, cancelled) => ask(cancelled, "locate", program.code, offsets);

/** @param {AbortSignal} cancelled @param {string} name @param {unknown[]} values */
async function ask(cancelled, name, ...values) {
  const [files, script] = await Promise.all([download(namesUnder("clang/")), file("clang/worker.js")]);
  cancelled.throwIfAborted();
  const isNew = !running || running.end.signal.aborted;
  if (isNew || !running) {
    const end = new AbortController();
    running = { end, call: caller(startWorker(script, end), end.signal) };
  }
  const { end, call } = running;
  const stop = () => end.abort(cancelled.reason);
  const timer = setTimeout(() => end.abort(new Trouble((words) => words.broken("Clang > 180 s"))), MOST_MS);
  cancelled.addEventListener("abort", stop);
  try {
    if (isNew) await call("start", files);
    return await call(name, ...values);
  } catch (error) {
    end.abort(error);
    throw error;
  } finally {
    clearTimeout(timer);
    cancelled.removeEventListener("abort", stop);
  }
}
