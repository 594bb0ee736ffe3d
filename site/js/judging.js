// One judging or mending: the judge in its worker, and how far it has come.

/** @import { JudgeMessage, Lang, Phase } from "../types.js" */
/** @import { Words } from "./words.js" */

import { startWorker } from "./calls.js";
import { download, file, namesUnder } from "./downloads.js";
import { JOBS } from "./pool.js";
import { Programs } from "./programs.js";
import { Trouble } from "./trouble.js";
import { WORDS } from "./words.js";

/** @type {WebAssembly.Module | undefined} */
let compiled;

export class Judging {
  /** @type {(lang: Lang) => Phase} */
  describe = worded("running", (words) => words.starting);
  #cancel = new AbortController();
  #end = new AbortController();
  #hasBegun = false;

  /** Settles once the judge has stopped, and has let go of its sandboxes. */
  ended = new Promise((resolve) => this.#end.signal.addEventListener("abort", resolve));

  /** A mending that is cancelled still tells what it has found, so the judge is left to end by itself. */
  cancel() {
    this.#cancel.abort();
    if (!this.#hasBegun) this.#finish(worded("cancelled", (words) => words.cancelled));
  }

  /** @param {string} route @param {Blob | null} body @param {Promise<unknown>} turn */
  async run(route, body, turn) {
    try {
      await turn;
      await download(namesUnder("judge/"), this.#onDownload);
      compiled ??= await WebAssembly.compile(await (await file("judge/module.wasm")).arrayBuffer());
      const job = { route, body: (await body?.text()) ?? "", jobs: JOBS };
      const script = await file("judge/worker.js");
      if (this.#end.signal.aborted) return;
      const failed = new AbortController();
      const worker = startWorker(script, failed);
      failed.signal.addEventListener("abort", () => this.#fail(failed.signal.reason));
      this.#end.signal.addEventListener("abort", () => failed.abort());
      const programs = new Programs(this.#cancel.signal, this.#onDownload);
      worker.onmessage = ({ data }) => this.#hear(data, worker, programs).catch((error) => this.#fail(error));
      worker.postMessage(compiled);
      worker.postMessage(job);
      this.#hasBegun = true;
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {JudgeMessage} message @param {Worker} worker @param {Programs} programs */
  async #hear(message, worker, programs) {
    if (message.kind === "broken") throw new Error(message.cause);
    if (message.kind === "phase") {
      this.describe = (lang) => message.phase[lang];
      if (message.phase.en.state !== "running") this.#finish(this.describe);
      return;
    }
    const reply = await programs.answer(message);
    if (reply) worker.postMessage(reply);
  }

  /** @type {(lang: Lang) => Phase} */
  #beforeDownload = this.describe;

  /** @param {number} done @param {number} total */
  #onDownload = (done, total) => {
    if (this.#end.signal.aborted) return;
    if (this.describe("en").unit !== "bytes") this.#beforeDownload = this.describe;
    const downloading = worded("running", (words) => words.downloading, { done, total, unit: "bytes" });
    this.describe = done < total ? downloading : this.#beforeDownload;
  };

  /** @param {unknown} error */
  #fail(error) {
    const { word, canRetry } = Trouble.from(error);
    this.#finish(worded("failed", word, { can_retry: canRetry }));
  }

  /** @param {(lang: Lang) => Phase} describe */
  #finish(describe) {
    if (this.#end.signal.aborted) return;
    this.describe = describe;
    this.#end.abort();
    this.#cancel.abort();
  }
}

/** @param {string} state @param {(words: Words) => string} word @param {object} [more] @returns {(lang: Lang) => Phase} */
function worded(state, word, more) {
  return (lang) => ({ state, message: word(WORDS[lang]), ...more });
}
