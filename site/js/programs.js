// Builds and runs programs for one judging, as the judge asks.

/** @import { JudgeMessage, Program, Runtime } from "../types.js" */
/** @import { OnProgress } from "./downloads.js" */

import { RunningBatch } from "./batch.js";
import { compile, locate } from "./compiler.js";
import { download, namesUnder } from "./downloads.js";
import { closeUsedScripts, giveBack, take } from "./pool.js";
import { Trouble } from "./trouble.js";

/** What the C++ library prints in place of throwing. */
const THROWN = /was thrown in -fno-exceptions mode/;

export class Programs {
  /** @type {Map<number, Program>} */
  #built = new Map();
  #count = 0;
  /** @type {RunningBatch | null} */
  #batch = null;
  #cancelled;
  #onDownload;

  /** @param {AbortSignal} cancelled @param {OnProgress} onDownload */
  constructor(cancelled, onDownload) {
    this.#cancelled = cancelled;
    this.#onDownload = onDownload;
    cancelled.addEventListener("abort", () => this.#batch?.stop());
    closeUsedScripts();
  }

  /** The reply, or nothing for a message that wants none. @param {JudgeMessage} message @returns {Promise<object | undefined>} */
  async answer(message) {
    if (message.kind === "forget") return void this.#built.delete(message.program);
    const { promise: interrupted, resolve } = Promise.withResolvers();
    const interrupt = () => resolve({ kind: "interrupted" });
    if (this.#cancelled.aborted) return { kind: "interrupted" };
    this.#cancelled.addEventListener("abort", interrupt);
    try {
      return /** @type {object} */ (await Promise.race([interrupted, this.#reply(message)]));
    } finally {
      this.#cancelled.removeEventListener("abort", interrupt);
    }
  }

  /** @param {JudgeMessage} message */
  async #reply(message) {
    switch (message.kind) {
      case "load": {
        const { runtime, name, text: code } = message;
        const waited = await this.#prepare(runtime);
        return this.#keep({ runtime, name, code }, waited);
      }
      case "compile": {
        const waited = await this.#prepare("wasm");
        const build = await compile(message.compilation, this.#cancelled);
        const { catches } = message.compilation;
        if ("refusal" in build) return { kind: "refused", messages: build.refusal, waited };
        return this.#keep({ runtime: "wasm", name: message.name, code: build.code, catches }, waited);
      }
      case "run": {
        const program = this.#built.get(message.batch.program);
        this.#batch = program ? new RunningBatch(program, message.batch) : null;
        return this.#nextRun();
      }
      case "next":
        return this.#nextRun();
      default:
        await this.#batch?.stop();
        return { kind: "ended" };
    }
  }

  /** The seconds that downloading took, which no budget should pay for. @param {Runtime} runtime */
  async #prepare(runtime) {
    const began = performance.now();
    await download(namesUnder(`${runtime}/`), this.#onDownload);
    if (runtime === "wasm") await download(namesUnder("clang/"), this.#onDownload);
    return (performance.now() - began) / 1000;
  }

  /** @param {Program} program @param {number} waited */
  async #keep(program, waited) {
    const sandbox = take(program.runtime, false);
    const messages = await sandbox.load(program).finally(() => giveBack(sandbox));
    if (messages !== null) return { kind: "refused", messages, waited };
    this.#built.set(++this.#count, program);
    return { kind: "built", program: this.#count, waited };
  }

  async #nextRun() {
    const run = await this.#batch?.next();
    if (!run || !this.#batch) return { kind: "ended" };
    const [{ lacks, offsets = [], stderr }, { program, batch }] = [run, this.#batch];
    if (lacks) throw new Trouble((words) => words.lacks(lacks));
    if (program.catches && THROWN.test(stderr.head + stderr.tail)) throw new Trouble((words) => words.threw);
    const isPlaced = batch.looks_up_lines && offsets.length > 0;
    const places = isPlaced ? await locate(program, offsets, this.#cancelled) : [];
    return { kind: "ran", run: { ...run, places } };
  }
}
