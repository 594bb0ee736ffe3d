// The routes that run nobody's code. Each question has a worker to itself, so a slow one holds up no other.

/** @import { Lang, Reply } from "../types.js" */

import { caller, startWorker } from "./calls.js";
import { download, file, namesUnder } from "./downloads.js";

/** @typedef {(route: string, lang: Lang, body: Blob | null) => Promise<Reply>} Answerer */

const MOST_WORKERS = 3;

/** @type {Answerer[]} */
const idle = [];
/** @type {((value?: unknown) => void)[]} */
const waiting = [];
let busy = 0;
/** @type {WebAssembly.Module | undefined} */
let compiled;

/** @returns {Promise<Answerer>} */
async function start() {
  const tell = (/** @type {number} */ done, /** @type {number} */ total) =>
    dispatchEvent(new CustomEvent("marbles:download", { detail: { done, total } }));
  await download(namesUnder("answers/"), tell).finally(() => tell(0, 0));
  const [script, bytes] = await Promise.all([file("answers/worker.js"), file("answers/module.wasm")]);
  compiled ??= await WebAssembly.compile(await bytes.arrayBuffer());
  const end = new AbortController();
  const call = caller(startWorker(script, end), end.signal);
  return (...question) => call("answer", compiled, ...question);
}

/** @type {Answerer} */
export async function answer(route, lang, body) {
  while (busy === MOST_WORKERS) await new Promise((resume) => waiting.push(resume));
  busy++;
  try {
    const answerer = idle.pop() ?? (await start());
    return await answerer(route, lang, body).finally(() => idle.push(answerer));
  } finally {
    busy--;
    waiting.shift()?.();
  }
}
