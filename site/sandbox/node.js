// Runs JavaScript as Node would, as far as solutions can tell.

/** @import { Ending, Interpreter } from "../types.js" */

import { Capture, Stop } from "./capture.js";
import { restoreBuiltIns } from "./node/built-ins.js";
import { EventLoop } from "./node/event-loop.js";
import { standIns } from "./node/modules.js";
import { asFunction, SCRIPT_NAME } from "./node/script.js";
import { serveInterpreter } from "./serve.js";

// biome-ignore lint/security/noGlobalEval: running the learner's script is this worker's job
const evaluate = eval;

/** @type {{ name: string, main: Function }} */
let script;
let onUncaught = (/** @type {unknown} */ _error) => {};

for (const type of /** @type {const} */ (["error", "unhandledrejection"])) {
  addEventListener(type, (event) => {
    event.preventDefault();
    onUncaught("reason" in event ? event.reason : event.error);
  });
}

/** @type {Interpreter["load"]} */
async function load({ name, code }) {
  const text = String(code);
  try {
    script = { name, main: evaluate(asFunction(text)) };
    return null;
  } catch (error) {
    const { message, loc: { line = 1, column = 0 } = {} } = /** @type {any} */ (error);
    const place = `${name}:${line}\n${text.split("\n")[line - 1]}\n${" ".repeat(column)}^`;
    return `${place}\n\nSyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`;
  }
}

/** An uncaught error, with the frames of the learner's file alone. @param {unknown} error */
function describe(error) {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const places = stack.split(SCRIPT_NAME).slice(1, 11);
  const frames = places.map((place) => `    at ${script.name}${/^(:\d+)*/.exec(place)?.[0]}\n`);
  return `${error instanceof Error ? error : `Uncaught ${String(error)}`}\n${frames.join("")}`;
}

/** @type {Interpreter["run"]} */
async function run(input, { input_files, output_bytes }) {
  restoreBuiltIns();
  const [capture, loop] = [new Capture(output_bytes), new EventLoop()];
  const files = new Map(input_files.map((name) => [name, input]));
  /** @type {import("../types.js").Run | undefined} A script may catch what stops it, so the first ending is kept. */
  let ran;
  let isEnding = false;

  /** @param {Ending} ending @param {string} [lacks] */
  function end(ending, lacks) {
    if (isEnding) return;
    isEnding = true;
    try {
      process.emit("exit", typeof ending === "object" && "exit" in ending ? ending.exit : 1);
    } catch {
      // Node would print this too, but the run has its ending.
    }
    const written = [...files].filter(([name]) => !input_files.includes(name));
    ran = { ...capture.finish(ending, stdin.hasBeenRead, Object.fromEntries(written)), lacks };
  }
  /** @type {(ending: Ending, lacks?: string) => never} */
  function stop(ending, lacks) {
    end(ending, lacks);
    throw new Stop(ending);
  }
  /** @param {unknown} error */
  function crash(error) {
    if (error instanceof Stop) return end(error.ending);
    capture.write(2, describe(error));
    end(/out of memory|allocation failed/i.test(String(error)) ? "memory" : { exit: 1 });
  }

  /** @type {(code?: number) => never} */
  const exit = (code) => stop({ exit: Number(code ?? process.exitCode ?? 0) & 255 });
  const lack = (/** @type {string} */ what) => stop({ exit: 1 }, what);
  const { require, stdin, process, globals } = standIns({ input, files, capture, loop, exit, lack });
  Object.assign(globalThis, globals);
  onUncaught = crash;

  const module = { exports: {} };
  try {
    const started = script.main.call(
      {},
      module.exports,
      Object.assign(require, { main: module }),
      module,
      "./main.js",
      ".",
    );
    if (started instanceof Promise) started.catch(crash);
    await loop.run(() => isEnding);
  } catch (error) {
    crash(error);
  }
  end({ exit: Number(process.exitCode ?? 0) & 255 });
  return /** @type {import("../types.js").Run} */ (ran);
}

serveInterpreter({ async start() {}, load, run });
