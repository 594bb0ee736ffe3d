// Standard input, as `process.stdin` and `readline` give it.

/** @import { EventLoop } from "./event-loop.js" */

import { Buffer } from "buffer";
import { EventEmitter } from "events";

export class Stdin extends EventEmitter {
  fd = 0;
  hasBeenRead = false;
  #unread;
  #isText = false;
  #isFlowing = false;
  #loop;

  /** @param {string} input @param {EventLoop} loop */
  constructor(input, loop) {
    super();
    this.#unread = Buffer.from(input);
    this.#loop = loop;
    this.on("newListener", (event) => (event === "data" || event === "readable") && this.resume());
  }

  /** @param {number} [most] */
  take(most) {
    const taken = this.#unread.subarray(0, most);
    this.#unread = this.#unread.subarray(taken.length);
    this.hasBeenRead = true;
    return taken;
  }

  read() {
    const taken = this.take();
    if (taken.length === 0) return null;
    return this.#isText ? taken.toString() : taken;
  }

  setEncoding() {
    this.#isText = true;
    return this;
  }

  resume() {
    if (this.#isFlowing) return this;
    this.#isFlowing = true;
    this.#loop.add(() => {
      const data = this.emit("readable") ? null : this.read();
      if (data !== null) this.emit("data", data);
      this.#loop.add(() => [this.emit("end"), this.emit("close")]);
    });
    return this;
  }

  pause() {
    return this;
  }

  destroy() {
    return this.removeAllListeners();
  }

  [Symbol.asyncIterator]() {
    return on(this, "data", "end");
  }
}

/** What `readline.createInterface` makes. */
export class Lines extends EventEmitter {
  /** @type {((line: string) => void) | null} */
  #answer = null;
  #isClosed = false;
  #prompt;
  #output;

  /** @param {{ input: EventEmitter, output?: { write(text: string): unknown }, prompt?: string }} options */
  constructor({ input, output, prompt = "> " }) {
    super();
    this.#output = output;
    this.#prompt = prompt;
    // As in Node, closing does not hold back the lines that have already arrived.
    input.on("data", (data) => {
      for (const line of String(data)
        .replace(/\r?\n$/, "")
        .split(/\r?\n/))
        this.#deliver(line);
    });
    input.on("end", () => this.close());
  }

  /** @param {string} line */
  #deliver(line) {
    const answer = this.#answer;
    this.#answer = null;
    if (answer) answer(line);
    else this.emit("line", line);
  }

  /** @param {string} text @param {(line: string) => void} [answer] Without it, the line is promised. */
  question(text, answer) {
    this.#output?.write(text);
    return new Promise((resolve) => {
      this.#answer = answer ?? resolve;
    });
  }

  /** @param {string} prompt */
  setPrompt(prompt) {
    this.#prompt = prompt;
  }

  prompt() {
    this.#output?.write(this.#prompt);
  }

  pause() {
    return this;
  }

  resume() {
    return this;
  }

  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator]() {
    return on(this, "line", "close");
  }
}

/** The values of one event, until another. @param {EventEmitter} emitter @param {string} event @param {string} last */
function on(emitter, event, last) {
  const reader = new ReadableStream({
    start(queue) {
      let isOpen = true;
      emitter.on(event, (value) => isOpen && queue.enqueue(value));
      emitter.once(last, () => {
        isOpen = false;
        queue.close();
      });
    },
  }).getReader();
  const iterator = { next: () => reader.read(), [Symbol.asyncIterator]: () => iterator };
  return iterator;
}
