/** @import { Words } from "./words.js" */

/** Something that the browser could not do. It is never a verdict on the program. */
export class Trouble extends Error {
  /** @param {(words: Words) => string} word @param {boolean} canRetry It may go better next time. */
  constructor(word, canRetry = false) {
    super();
    this.word = word;
    this.canRetry = canRetry;
  }

  /** @param {unknown} error */
  static from(error) {
    return error instanceof Trouble ? error : new Trouble((words) => words.broken(String(error)), true);
  }
}
