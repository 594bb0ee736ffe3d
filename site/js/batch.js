// Runs one program on many inputs, side by side, and hands out the runs in order.

/** @import { Batch, Program, Run } from "../types.js" */
/** @import { Sandbox } from "./sandbox.js" */

import { giveBack, JOBS, take } from "./pool.js";
import { stretchFor } from "./time-limit.js";

/** Another sandbox is worth its start only for a batch that has lasted this long. */
const WIDEN_AFTER_MS = 700;
/** A run that is no longer wanted gets this long to end, which saves its sandbox. */
const GRACE_MS = 300;

export class RunningBatch {
  /** @type {PromiseWithResolvers<Run | null>[]} */
  #results;
  /** @type {Set<Sandbox>} */
  #busy = new Set();
  /** @type {Promise<void>[]} */
  #lanes = [];
  /** @type {ReturnType<typeof setTimeout>[]} */
  #timers;
  #begun = 0;
  #handedOut = 0;
  #isStopped = false;
  /** @type {unknown} */
  #error = null;

  /** @param {Program} program @param {Batch} batch */
  constructor(program, batch) {
    this.program = program;
    this.batch = batch;
    this.#results = batch.inputs.map(() => Promise.withResolvers());
    const addLane = () => void this.#lanes.push(this.#work());
    addLane();
    // A timer's delay is a 32-bit number.
    this.#timers = [setTimeout(() => this.stop(), Math.min(batch.seconds_left * 1000, 2 ** 31 - 1))];
    for (let lane = 1; lane < JOBS; lane++) this.#timers.push(setTimeout(addLane, lane * WIDEN_AFTER_MS));
  }

  /** The next run, or `null` after the last, the deadline or a stop. */
  async next() {
    const run = await this.#results[this.#handedOut++]?.promise;
    if (!run) await this.stop();
    if (this.#error) throw this.#error;
    return run ?? null;
  }

  async stop() {
    this.#isStopped = true;
    for (const timer of this.#timers) clearTimeout(timer);
    for (const result of this.#results) result.resolve(null);
    const timer = setTimeout(() => {
      for (const sandbox of this.#busy) sandbox.close();
    }, GRACE_MS);
    // A sandbox that is only starting is left to get ready for the next batch.
    if (this.#busy.size > 0) await Promise.all(this.#lanes);
    clearTimeout(timer);
  }

  async #work() {
    const { inputs, seconds, is_fresh, input_files, memory_bytes, output_bytes } = this.batch;
    const { runtime } = this.program;
    const hasWork = () => !this.#isStopped && this.#begun < inputs.length;
    while (hasWork()) {
      const sandbox = take(runtime, is_fresh);
      try {
        const refusal = await sandbox.load(this.program);
        if (refusal !== null) throw new Error(refusal);
        if (!hasWork()) return;
        const index = this.#begun++;
        this.#busy.add(sandbox);
        const setting = { input_files, memory_bytes, output_bytes };
        const stretch = stretchFor(runtime);
        const run = await sandbox.run(inputs[index] ?? "", setting, seconds * stretch);
        this.#results[index]?.resolve({ ...run, stretch });
      } catch (error) {
        sandbox.close();
        if (this.#isStopped) return;
        this.#error = error;
        void this.stop();
      } finally {
        this.#busy.delete(sandbox);
        giveBack(sandbox);
      }
    }
  }
}
