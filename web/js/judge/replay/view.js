// Stepping back and forth through a program's own run.

/** @import { Playback, Submission } from "../../types.js" */

import { byId, onClick, setChildren } from "../../dom.js";
import { fromContest } from "../../grid.js";
import { words } from "../../settings.js";
import * as cm from "../../vendor/codemirror.js";
import { CodeBox } from "../code-box.js";
import { prose } from "../parts.js";
import { containerLists, variableList } from "./lists.js";
import { SceneBoards } from "./scene.js";

export class Replay {
  #dialog = byId("replay", HTMLDialogElement);
  #slider = byId("replay-at", HTMLInputElement);
  #code = new CodeBox(
    "replay-code",
    () => {},
    cm.EditorState.readOnly.of(true),
    cm.EditorView.editable.of(false),
  );
  #boards = new SceneBoards();
  /** @type {Playback | null} */
  #playback = null;
  #at = 0;

  constructor() {
    /** The buttons, by the key that does the same. @type {Record<string, [string, () => number]>} */
    const moves = {
      ArrowLeft: ["replay-back", () => this.#at - 1],
      ArrowRight: ["replay-on", () => this.#at + 1],
      PageUp: ["replay-far-back", () => this.#nearestChange(-1)],
      PageDown: ["replay-far-on", () => this.#nearestChange(1)],
    };
    for (const [id, target] of Object.values(moves)) onClick(id, () => this.#go(target()));
    onClick("replay-wrong", () => this.#go(this.#playback?.first_wrong?.statement ?? this.#at));
    onClick("replay-close", () => this.close());
    this.#slider.addEventListener("input", () => this.#go(this.#slider.valueAsNumber));
    /** @param {KeyboardEvent} event */
    const press = (event) => {
      const target = moves[event.key]?.[1];
      if (!target || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      this.#go(target());
    };
    this.#dialog.addEventListener("keydown", press, true);
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /** @param {Playback} playback @param {Submission} judged The form may have been edited since. */
  open(playback, { source, language }) {
    this.#playback = playback;
    this.#code.begin(source);
    this.#code.language = language;
    this.#code.describe(words.yourCode);
    this.#boards.begin(fromContest(playback.input));
    this.#slider.max = `${playback.statements.length - 1}`;
    byId("replay-wrong", HTMLElement).hidden = playback.first_wrong === null;
    this.#dialog.showModal();
    this.#go(0);
    byId(playback.first_wrong ? "replay-wrong" : "replay-on", HTMLElement).focus();
  }

  close() {
    this.#dialog.close();
  }

  /** The next statement that way at which a container changes, or the end. @param {1 | -1} way */
  #nearestChange(way) {
    const entries = this.#playback?.containers.flatMap((one) => one.entries) ?? [];
    const changes = entries.flatMap(({ from, until }) => [from, until]).map((at) => way * (at - this.#at));
    return this.#at + way * Math.min(...changes.filter((distance) => distance > 0));
  }

  /** @param {number} wanted */
  #go(wanted) {
    if (!this.#playback) return;
    const { statements, scenes, containers, first_wrong: firstWrong, goes_on: goesOn } = this.#playback;
    const last = statements.length - 1;
    const at = Math.max(0, Math.min(wanted, last));
    const { line = 1, text = "", scene = null, follows_gap: followsGap = false } = statements[at] ?? {};
    const isWrong = at === firstWrong?.statement;
    this.#at = this.#slider.valueAsNumber = at;
    byId("replay-count", HTMLElement).textContent = `${at + 1} / ${last + 1}`;
    for (const id of ["replay-back", "replay-far-back"]) byId(id, HTMLElement).ariaDisabled = `${at === 0}`;
    for (const id of ["replay-on", "replay-far-on"]) byId(id, HTMLElement).ariaDisabled = `${at === last}`;

    this.#code.mark([line], this.#code.value, isWrong ? "gone-wrong" : "current");
    this.#code.reveal(line, true);
    byId("replay-line", HTMLElement).textContent = words.lineNumber(line);
    byId("replay-values", HTMLElement).textContent = text;
    const notes = [
      isWrong && firstWrong.message,
      followsGap && words.replayGap,
      at === last && (goesOn ? words.replayCut : words.replayEnd),
    ];
    setChildren(byId("replay-note", HTMLElement), ...notes.map((note) => note && prose(note)));
    this.#dialog.classList.toggle("at-wrong", isWrong);
    this.#boards.show(scene === null ? undefined : scenes[scene], scenes.length > 0);
    setChildren(
      byId("replay-lists", HTMLElement),
      ...containerLists(containers, at),
      variableList(statements, at),
    );
  }
}
