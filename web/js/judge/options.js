// What outlasts any one program: the level of hints, and the user's own boards.

/** @import { Refusal } from "../api.js" */

import { byId } from "../dom.js";
import { words } from "../settings.js";
import { recall, remember, watch } from "../storage.js";
import { TextBox } from "../text-box.js";

export class Options {
  #hints = byId("hints", HTMLSelectElement);
  #boards = new TextBox("own-boards", () => this.#edited());
  #catchUp = watch("own-boards", () => {
    this.#boards.replace(keptBoards());
    this.#changed();
  });
  #onBoards;

  /** @param {() => void} onHints @param {() => void} onBoards */
  constructor(onHints, onBoards) {
    this.#onBoards = onBoards;
    const hints = [...this.#hints.options].find(({ value }) => value === recall("hints"));
    if (hints) hints.selected = true;
    this.#boards.begin(keptBoards());
    byId("own", HTMLElement).classList.toggle("filled", this.boards.trim() !== "");
    this.#hints.addEventListener("change", () => {
      remember("hints", this.hints);
      onHints();
    });
  }

  show() {
    this.#boards.describe(words.ownBoards, words.ownBoardsHelp);
  }

  get hints() {
    return this.#hints.value;
  }

  get boards() {
    return this.#boards.value;
  }

  /** @param {string} input */
  addBoard(input) {
    this.#catchUp();
    if (!this.boards.includes(input.trim()))
      this.#boards.replace(`${this.boards.trimEnd()}\n\n${input}`.trimStart());
    byId("own", HTMLDetailsElement).open = true;
    this.#boards.view.scrollDOM.scrollTop = this.#boards.view.scrollDOM.scrollHeight;
    this.#edited();
  }

  /** Opens the boards at their fault, and words it. @param {Refusal} refusal */
  blame({ line, column = 1, message }) {
    byId("own", HTMLDetailsElement).open = true;
    this.#boards.isInvalid = true;
    return `${words.ownBoards}: ${line ? `${words.place(line, column)}: ` : ""}${message}`;
  }

  #edited() {
    remember("own-boards", this.boards);
    this.#changed();
  }

  #changed() {
    this.#boards.isInvalid = false;
    byId("own", HTMLElement).classList.toggle("filled", this.boards.trim() !== "");
    this.#onBoards();
  }
}

const keptBoards = () => `${recall("own-boards") ?? ""}`;
