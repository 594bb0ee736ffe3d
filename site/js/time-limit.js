// How long a run may take here. A browser's slowness must never become a Time limit.

/** @import { Runtime } from "../types.js" */

/** Above what each runtime was measured to lose against the real thing (docs/internals/performance.md). @type {Record<Runtime, number>} */
const RUNTIME_FACTORS = { python: 3, node: 2, wasm: 3 };

/** Turns of the loop below that a judge's machine makes in a millisecond, at the least. */
const USUAL_TURNS = 300_000;
const SAMPLE_MS = 20;
const SAMPLE_LASTS_MS = 10_000;

let sample = { at: Number.NEGATIVE_INFINITY, slowness: 1, state: 1 };

/** @param {number} state */
function spin(state) {
  let next = state;
  for (let turn = 0; turn < 20_000; turn++) next = Math.imul(next, 1_103_515_245) ^ (next >>> 7) ^ turn;
  return next;
}

/** How many times slower than a judge's this machine is just now: it may be old, busy or saving power. */
function slowness() {
  const began = performance.now();
  if (began - sample.at > SAMPLE_LASTS_MS) {
    let [turns, state] = [0, sample.state];
    for (; turns === 0 || performance.now() - began < SAMPLE_MS; turns += 20_000) state = spin(state);
    const at = performance.now();
    // Keeping the state stops the loop from being optimised away.
    sample = { at, slowness: Math.max(1, (USUAL_TURNS * (at - began)) / turns), state };
  }
  return sample.slowness;
}

/** How many times a real judge's limit a run gets. @param {Runtime} runtime */
export const stretchFor = (runtime) => RUNTIME_FACTORS[runtime] * slowness();
