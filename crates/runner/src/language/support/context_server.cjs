// Runs scripts in one process, each time in a new context with its own globals and built-ins.
// A request is the script's path. process/resident.rs describes the replies.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const readline = require("node:readline");
const { Readable } = require("node:stream");
const { format } = require("node:util");
const vm = require("node:vm");

/** @typedef {ReturnType<typeof hostFor>} Host */
/** @typedef {{ reply: string | null, hasRead: boolean, reading: Promise<unknown> | null }} State */

/**
 * Builds what solutions use of Node. Its text is evaluated inside each context, so every object that a
 * script can reach is new. A script that reaches for anything else gets a process of its own.
 * @param {Host} host
 * @param {string} facts
 */
function furnish(host, facts) {
  const { missing, filename, dirname, argv, env } = JSON.parse(facts);
  const unfit = () => host.stop("unfit");
  /** @type {<T extends object>(known: T) => T} */
  const only = (known) =>
    new Proxy(known, {
      get: (_, key) => (key in known ? Reflect.get(known, key) : unfit()),
      has: (_, key) => key in known || unfit(),
      set: unfit,
      ownKeys: unfit,
    });
  /** @type {(descriptor: number) => (...values: unknown[]) => void} */
  const printer = (descriptor) => (...values) => host.write(descriptor, `${host.format(...values)}\n`);
  /** @type {(encoding: unknown) => boolean} */
  const isUtf8 = (encoding) => typeof encoding === "string" && /^utf-?8$/i.test(encoding);

  const stdin = only({});
  const stdout = only({
    write: (/** @type {unknown} */ text, /** @type {unknown} */ more) => {
      host.write(1, typeof text === "string" && more === undefined ? text : unfit());
      return true;
    },
  });
  /** @type {(name: unknown, options?: any) => unknown} */
  const readFileSync = (name, options) => {
    const text = host.read(name);
    if (options !== undefined) return isUtf8(options?.encoding ?? options) ? text : unfit();
    const decode = (encoding = "utf8", /** @type {unknown} */ start) =>
      isUtf8(encoding) && start === undefined ? text : unfit();
    return only({ toString: decode, [Symbol.toPrimitive]: () => text });
  };
  /** @type {(options: any, output?: unknown) => unknown} */
  const createInterface = (options, output) => {
    const { input, terminal } = options === stdin ? { input: stdin, terminal: false } : options;
    if (input !== stdin || terminal || (output && output !== stdout)) unfit();
    const lines = host.lines();
    /** @type {object} */
    const reader = only({
      on: (/** @type {string} */ event, /** @type {Function} */ listener) => {
        lines.on(event, (...values) => listener.apply(reader, values));
        return reader;
      },
      close: () => lines.close(),
      async *[Symbol.asyncIterator]() {
        for await (const line of lines.each()) yield line;
      },
    });
    return reader;
  };
  const modules = new Map(Object.entries({
    fs: only({ readFileSync, existsSync: (/** @type {string} */ name) => host.exists(name) }),
    path: only({ join: (/** @type {string[]} */ ...parts) => host.join(parts) }),
    readline: only({ createInterface }),
  }));

  const exit = (code = 0) => (code === 0 ? host.stop("done") : unfit());
  const provided = {
    console: only({ log: printer(1), error: printer(2) }),
    process: only({ stdin, stdout, platform: "linux", argv, env, exit }),
    global: globalThis,
  };
  Object.assign(globalThis, provided);
  for (const name of missing) {
    if (!(name in provided)) Object.defineProperty(globalThis, name, { get: unfit, set: unfit });
  }
  const module = { exports: {} };
  const load = (/** @type {string} */ name) => modules.get(name.replace(/^node:/, "")) ?? unfit();
  return [module.exports, only(Object.assign(load, { main: module })), module, filename, dirname];
}

/**
 * The real work behind `furnish`. Only text and numbers pass from here to a script.
 * @param {State} state
 * @param {number[]} descriptors of standard output and standard error
 */
function hostFor(state, descriptors) {
  /** @type {(reply: string) => never} */
  const stop = (reply) => {
    state.reply ??= reply;
    throw "stopped";
  };
  /** @type {<T>(work: () => T) => T} An error of this context must not reach the script. */
  const guarded = (work) => {
    try {
      return work();
    } catch {
      return stop("again");
    }
  };
  const takeInput = () => {
    if (state.hasRead) stop("unfit");
    state.hasRead = true;
    return fs.readFileSync("input.txt");
  };
  return {
    stop,
    format: (/** @type {unknown[]} */ ...values) => guarded(() => format(...values)),
    join: (/** @type {string[]} */ parts) => guarded(() => path.join(...parts)),
    exists: (/** @type {string} */ name) => fs.existsSync(name),
    write(/** @type {number} */ stream, /** @type {string} */ text) {
      if (state.reply === null) guarded(() => fs.writeSync(descriptors[stream - 1], text));
    },
    read(/** @type {unknown} */ name) {
      if (name === 0 || name === "/dev/stdin") return takeInput().toString();
      if (typeof name !== "string" || path.isAbsolute(name)) return stop("unfit");
      return guarded(() => fs.readFileSync(name, "utf8"));
    },
    lines() {
      const lines = readline.createInterface({ input: Readable.from([takeInput()]) });
      state.reading = new Promise((resolve) => lines.once("close", resolve));
      return {
        on(/** @type {string} */ event, /** @type {(...values: unknown[]) => void} */ listener) {
          lines.on(event, (...values) => attempt(state, () => listener(...values)));
        },
        close: () => lines.close(),
        each: () => lines,
      };
    },
  };
}

/**
 * Runs some of a script, unless it has ended. A crash is left to a process, which words it as Node does.
 * @param {State} state
 * @param {() => void} work
 */
function attempt(state, work) {
  try {
    if (state.reply === null) work();
  } catch {
    state.reply ??= "again";
  }
}

const FURNISH = new vm.Script(`"use strict"; (${furnish})`);
/** @type {string[]} */
const BUILT_INS = vm.runInNewContext("Object.getOwnPropertyNames(globalThis)");
// Before Node 20.18 a context looks up each global through an object of ours, which is slower.
const newGlobals = () => vm.constants?.DONT_CONTEXTIFY ?? Object.create(null);

/** @param {string} filename */
function load(filename) {
  const parameters = "exports, require, module, __filename, __dirname";
  const text = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
  const wrapped = `(function (${parameters}) {${text}\n})`;
  const facts = JSON.stringify({
    missing: Object.getOwnPropertyNames(globalThis).filter((name) => !BUILT_INS.includes(name)),
    filename,
    dirname: path.dirname(filename),
    argv: [process.execPath, filename],
    env: process.env,
  });
  return { filename, facts, script: new vm.Script(wrapped, { filename }) };
}

/** @param {ReturnType<typeof load>} program */
async function run({ script, facts }) {
  const started = process.cpuUsage();
  /** @type {State} */
  const state = { reply: null, hasRead: false, reading: null };
  const descriptors = [".stdout", ".stderr"].map((name) => fs.openSync(name, "a"));
  const onRejection = () => (state.reply ??= "again");
  process.on("unhandledRejection", onRejection);
  attempt(state, () => {
    const context = vm.createContext(newGlobals());
    const parameters = FURNISH.runInContext(context)(hostFor(state, descriptors), facts);
    script.runInContext(context).apply(parameters[0], parameters);
  });
  // With no timers to set, a script is over once its input has ended and its promises have settled.
  await new Promise(setImmediate);
  await state.reading;
  await new Promise(setImmediate);
  process.off("unhandledRejection", onRejection);
  state.reply ??= "done";
  for (const descriptor of descriptors) fs.closeSync(descriptor);
  const { user, system } = process.cpuUsage(started);
  return state.reply === "done" ? `done 0 ${user + system} 0 ${Number(state.hasRead)}` : state.reply;
}

async function serve() {
  /** @type {ReturnType<typeof load> | undefined} */
  let program;
  fs.writeSync(1, "ready\n");
  for await (const filename of readline.createInterface({ input: process.stdin })) {
    if (program?.filename !== filename) program = load(filename);
    fs.writeSync(1, `${await run(program)}\n`);
  }
}

serve();
