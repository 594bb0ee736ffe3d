// What solutions use of Node. Anything else that Node has ends the run with no verdict.

/** @import { Capture } from "../capture.js" */
/** @import { EventLoop } from "./event-loop.js" */

import { Buffer } from "buffer";
import { EventEmitter } from "events";
import inspection from "node-inspect-extracted";
import path from "path-browserify";
import { isDeepEqual, loose, strict } from "./assert.js";
import { Lines, Stdin } from "./input.js";
import { os, processFacts } from "./system.js";

const { format, inspect } = inspection;

/** Node's own modules. Any other name is missing at a judge too. */
const NODES_OWN =
  /^(async_hooks|child_process|cluster|constants|crypto|dgram|dns|domain|http|inspector|module|net|path\/|punycode|querystring|repl|stream|string_decoder|sys|test|timers|tls|tty|util\/|v8|vm|wasi|worker_threads|zlib)/;

/**
 * @typedef {object} Surroundings
 * @property {string} input
 * @property {Map<string, string>} files
 * @property {Capture} capture
 * @property {EventLoop} loop
 * @property {(code?: number) => never} exit
 * @property {(what: string) => never} lack
 */

/** @param {Surroundings} surroundings */
export function standIns({ input, files, capture, loop, exit, lack }) {
  /** @type {<T extends object>(name: string, known: T) => T} */
  const only = (name, known) =>
    new Proxy(known, {
      get: (_, key) =>
        key in known || typeof key === "symbol" || ["then", "default", "__esModule"].includes(key)
          ? Reflect.get(known, key)
          : lack(`${name}.${key}`),
    });
  /** @type {(fd: 1 | 2) => (...values: unknown[]) => void} */
  const printer =
    (fd) =>
    (...values) =>
      capture.write(fd, `${format(...values)}\n`);
  /** @param {1 | 2} fd */
  const stream = (fd) => ({
    fd,
    isTTY: undefined,
    /** @param {unknown} data @param {unknown[]} rest */
    write(data, ...rest) {
      if (typeof data !== "string" && !(data instanceof Uint8Array)) {
        throw new TypeError(`The "chunk" argument must be of type string. Received ${inspect(data)}`);
      }
      capture.write(fd, data);
      for (const done of rest) if (typeof done === "function") loop.add(() => done());
      return true;
    },
  });

  const stdin = new Stdin(input, loop);
  const isStdin = (/** @type {unknown} */ name) => name === 0 || name === "/dev/stdin";
  const nameOf = (/** @type {unknown} */ name) => path.normalize(String(name));
  /** @type {(name: unknown, options?: any) => string | Buffer} */
  function readFileSync(name, options) {
    const text = isStdin(name) ? stdin.take().toString() : files.get(nameOf(name));
    if (text === undefined) {
      throw Object.assign(new Error(`ENOENT: no such file or directory, open '${name}'`), { code: "ENOENT" });
    }
    return typeof options === "string" || options?.encoding ? text : Buffer.from(text);
  }
  /** @type {(name: unknown, data: unknown, before?: string) => void} */
  function writeFileSync(name, data, before = "") {
    if (name === 1 || name === "/dev/stdout") capture.write(1, String(data));
    else if (name === 2 || name === "/dev/stderr") capture.write(2, String(data));
    else files.set(nameOf(name), before + String(data));
  }
  /** @type {(fd: unknown, into: Uint8Array, offset?: number, length?: number) => number} */
  function readSync(fd, into, offset = 0, length = into.length - offset) {
    if (!isStdin(fd) || typeof offset !== "number") return lack("fs.readSync");
    const taken = stdin.take(length);
    into.set(taken, offset);
    return taken.length;
  }
  const promises = only("fs.promises", {
    readFile: async (/** @type {unknown} */ name, /** @type {unknown} */ as) => readFileSync(name, as),
  });
  const fs = only("fs", {
    readFileSync,
    readSync,
    promises,
    /** @type {(name: unknown, ...rest: any[]) => void} */
    readFile: (name, ...rest) =>
      void promises.readFile(name, rest.at(-2)).then((text) => rest.at(-1)(null, text), rest.at(-1)),
    writeFileSync: (/** @type {unknown} */ name, /** @type {unknown} */ data) => writeFileSync(name, data),
    writeSync: (/** @type {unknown} */ fd, /** @type {unknown} */ data) => writeFileSync(fd, data),
    appendFileSync: (/** @type {unknown} */ name, /** @type {unknown} */ data) =>
      writeFileSync(name, data, files.get(nameOf(name))),
    existsSync: (/** @type {unknown} */ name) => isStdin(name) || files.has(nameOf(name)),
    createReadStream: (/** @type {unknown} */ name) => new Stdin(String(readFileSync(name)), loop),
  });

  const process = only(
    "process",
    Object.assign(new EventEmitter(), {
      stdin,
      stdout: only("process.stdout", stream(1)),
      stderr: only("process.stderr", stream(2)),
      ...processFacts(),
      exit,
      exitCode: /** @type {number | undefined} */ (undefined),
      /** @type {(work: Function, ...values: unknown[]) => void} */
      nextTick: (work, ...values) => queueMicrotask(() => work(...values)),
    }),
  );
  const console = only("console", {
    ...Object.fromEntries(["log", "info", "debug"].map((name) => [name, printer(1)])),
    ...Object.fromEntries(["error", "warn", "trace"].map((name) => [name, printer(2)])),
    dir: (/** @type {unknown} */ value) => capture.write(1, `${inspect(value)}\n`),
    // These print a table and a time. What matters to a judge is that they print.
    table: printer(1),
    time() {},
    clear() {},
    assert: (/** @type {unknown} */ holds) => holds || capture.write(2, "Assertion failed\n"),
    timeEnd: (label = "default") => capture.write(1, `${label}: 0ms\n`),
  });
  /** @type {(options: any, output?: any) => Lines} */
  const createInterface = (options, output) =>
    new Lines(options instanceof Stdin ? { input: options, output } : options);

  const modules = new Map(
    Object.entries({
      fs,
      path,
      process,
      console,
      buffer: { Buffer },
      events: EventEmitter,
      readline: only("readline", { createInterface }),
      "readline/promises": only("readline/promises", { createInterface }),
      "fs/promises": promises,
      util: only("util", { format, inspect, isDeepStrictEqual: isDeepEqual }),
      assert: only("assert", loose()),
      "assert/strict": only("assert", strict()),
      os: only("os", os()),
      perf_hooks: only("perf_hooks", { performance }),
      url: only("url", { URL, fileURLToPath: () => "./main.js" }),
    }),
  );
  /** @param {string} wanted */
  function require(wanted) {
    const name = wanted.replace(/^node:/, "");
    if (modules.has(name)) return modules.get(name);
    // Editors add such lines unasked, so only using the module ends the run.
    if (NODES_OWN.test(name)) return new Proxy({}, { get: (_, key) => () => lack(`${name}.${String(key)}`) });
    throw Object.assign(new Error(`Cannot find module '${wanted}'`), { code: "MODULE_NOT_FOUND" });
  }
  return {
    require,
    stdin,
    process,
    globals: { process, console, Buffer, global: globalThis, ...loop.globals },
  };
}
