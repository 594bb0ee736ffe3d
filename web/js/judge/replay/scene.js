// The marbles where the program has them, beside where the rules put them.

/** @import { Grid, Scene } from "../../types.js" */

import { box, byId, html } from "../../dom.js";
import { marblesOf } from "../../grid.js";
import { Picture } from "../../picture.js";
import { words } from "../../settings.js";

export class SceneBoards {
  #frame = byId("replay-boards", HTMLElement);
  #own = side("own");
  #rules = side("rules");
  /** @type {Grid} */
  #start = [];

  constructor() {
    this.#frame.append(this.#own.element, this.#rules.element);
  }

  /** @param {Grid} start */
  begin(start) {
    this.#start = start;
    for (const { picture } of [this.#own, this.#rules]) picture.draw(start);
  }

  /** @param {Scene | undefined} scene @param {boolean} isFollowed Whether any statement has one. */
  show(scene, isFollowed) {
    const caption = isFollowed ? words.outsideSearch : words.notFollowed;
    this.#own.show(scene?.own ?? { title: words.yourProgram, marbles: [], caption });
    this.#rules.show(scene?.rules ?? { title: words.input, marbles: marblesOf(this.#start), caption: "" });
    this.#own.element.classList.toggle("wrong", scene?.is_wrong ?? false);
  }
}

/** @param {string} kind */
function side(kind) {
  const [picture, heading, text] = [new Picture(), html("figcaption", { class: "label" }), html("p")];
  return {
    picture,
    element: html("figure", { class: kind }, heading, box("tray", picture.element), text),
    /** @param {Scene["own"]} side */
    show({ title, marbles, caption }) {
      [heading.textContent, text.textContent] = [title, caption];
      picture.place(marbles);
    },
  };
}
