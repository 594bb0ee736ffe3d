// Runs each variant of a program on each input, with fresh variables, and says how it ended.

const { EventEmitter } = require("node:events");
const fs = require("node:fs");
const { format } = require("node:util");

const MOST_SPINS = 200000;
// A marble that has left the grid rolls on for ever, and a negative index is slow.
const MOST_WHILE_SPINS = 5000;
const LEAST_MS = 100;
const MS_A_STEP = 2e-5;
const MOST_OVERRUNS = 2;
const MOST_OUTPUT = 1 << 20;
const STOPPED = Symbol("stopped");

/**
 * @param {Function} code
 * @param {string} given
 * @param {number} mostSteps
 * @param {object} probes
 * @returns {Promise<[string, number, string]>}
 */
async function run(code, given, mostSteps, probes) {
  let [steps, spins, lastSite, passes, ending, printed] = [0, 0, 0, 0, "finished", ""];
  // One step can be slow, as when it shifts a long queue.
  const deadline = performance.now() + LEAST_MS + mostSteps * MS_A_STEP;
  /** @param {string} how */
  const stop = (how) => {
    ending = how;
    throw STOPPED;
  };
  /** @param {number} site */
  const step = (site, isWhile = false) => {
    spins = site === lastSite ? spins + 1 : 0;
    lastSite = site;
    if (spins > (isWhile ? MOST_WHILE_SPINS : MOST_SPINS)) stop("endless");
    if (++steps > mostSteps || (steps % 1024 === 0 && performance.now() > deadline)) stop("overran");
  };
  /** @param {number} pass @param {unknown} holds */
  const flip = (pass, holds) => (++passes === pass ? !holds : holds);
  /** @param {string} text */
  const write = (text) => {
    printed += text;
    if (printed.length > MOST_OUTPUT) stop("overran");
  };
  let isOpen = true;
  const close = () => {
    if (!isOpen) return;
    isOpen = false;
    lines.emit("close");
  };
  const all = given.trimEnd().split("\n");
  let isAwaited = false;
  const lines = Object.assign(new EventEmitter(), {
    close,
    async *[Symbol.asyncIterator]() {
      isAwaited = true;
      yield* all;
    },
  });
  const stdin = Object.assign(new EventEmitter(), { setEncoding() {}, resume() {} });
  /** @type {Record<string, object>} */
  const modules = {
    fs: { ...fs, readFileSync: (/** @type {unknown} */ _, /** @type {unknown} */ as) => (as ? given : Buffer.from(given)) },
    readline: { createInterface: () => lines },
  };
  const exit = (/** @type {number} */ status) => stop(status ? "crashed" : "finished");
  const fail = (/** @type {unknown} */ error) => {
    if (error !== STOPPED) ending = "crashed";
  };
  process.on("unhandledRejection", fail);
  try {
    const done = code(
      step,
      flip,
      probes,
      (/** @type {string} */ name) => modules[name.replace("node:", "")] ?? require(name),
      { platform: process.platform, env: {}, argv: [], execArgv: process.execArgv, stdin, stdout: { write }, exit },
      { log: (/** @type {unknown[]} */ ...values) => write(`${format(...values)}\n`), error() {} },
      ".",
    );
    done.catch(fail);
    for (const line of all) lines.emit("line", line);
    close();
    stdin.emit("data", given);
    stdin.emit("end");
  } catch (error) {
    fail(error);
  }
  await (isAwaited ? new Promise((resolve) => setTimeout(resolve)) : null);
  process.off("unhandledRejection", fail);
  return [ending, steps, printed];
}

/** @param {string} text */
function compile(text) {
  try {
    const body = `return (async () => {${text.replace(/^#!/, "//")}\n})();`;
    return new Function("step_", "flip_", "probe_", "require", "process", "console", "__dirname", body);
  } catch {
    return null;
  }
}

/** @param {{ sites: number, endRun(isStopped: boolean): void }} probes */
// biome-ignore lint/correctness/noUnusedVariables: the line that is added at the end calls it
async function serve(probes) {
  const [inputs, ...variants] = fs.readFileSync(0, "utf8").split("\x1e");
  for (const variant of variants) {
    const [mostSteps, text] = variant.split("\x1f");
    const code = compile(text);
    let [overruns, report] = [0, ""];
    for (const given of inputs.split("\x1f")) {
      const [ending, steps, printed] =
        code && overruns < MOST_OVERRUNS ? await run(code, given, Number(mostSteps), probes) : [code ? "overran" : "crashed", 0, ""];
      probes.endRun(ending === "endless" || ending === "overran");
      if (ending === "overran" && !probes.sites) overruns++;
      const words = printed.slice(-200).trim().replace(/\s+/g, " ").replace(/[^ -~]/g, "?");
      report += `${ending} ${steps} ${words.slice(-60)}\n`;
    }
    fs.writeSync(1, report);
  }
}
