// What the cards of a report are made of.

/** @import { Child } from "../dom.js" */
/** @import { Counterexample, Frame, Grid, Mistake } from "../types.js" */

import { box, button, html, icon } from "../dom.js";
import { fromContest } from "../grid.js";
import { tray } from "../picture.js";
import { words } from "../settings.js";

/**
 * What can be done with a board of a report.
 * @typedef {object} BoardActions
 * @property {(input: string) => void} play Opens it in the Play view.
 * @property {(input: string) => void} keep Adds it to the user's own boards.
 */

/** @param {Mistake} mistake */
export function lesson({ rule, why, look_for: lookFor }) {
  return box(
    "lesson detail",
    rule && titled(words.rule, prose(rule)),
    why && titled(words.why, prose(why)),
    lookFor && titled(words.lookFor, prose(lookFor)),
  );
}

/** @param {string} title @param {Grid} rows @param {string} caption */
export function position(title, rows, caption = "") {
  return html("div", {}, html("h4", { class: "label" }, title), tray(rows), prose(caption));
}

/** @param {Frame[]} frames */
export function framesRow(frames) {
  return (
    frames.length > 0 &&
    box("onward", ...frames.map(({ title, rows, caption }) => position(title, rows, caption)))
  );
}

/** @param {string} title @param {Child[]} children */
export function card(title, ...children) {
  return html("section", { class: "card" }, html("h2", {}, title), ...children);
}

/** @param {string} title @param {Element} body */
export function titled(title, body) {
  return html("div", {}, html("h4", { class: "label" }, title), body);
}

/** What stands between backticks is set as code. @param {string} text */
export function prose(text) {
  return html(
    "p",
    {},
    ...text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? html("code", {}, part) : part)),
  );
}

/** It can be scrolled, so the keyboard must reach it. @param {string} text @param {string} kind */
export function verbatim(text, kind = "") {
  return html("pre", { class: kind, tabindex: 0 }, text);
}

/** @param {string} input @param {BoardActions} boards */
export function openButton(input, boards) {
  return button({ class: "open" }, () => boards.play(input), icon("run"), words.openInPlay);
}

/** A board, beside what is said of it. @param {string} input @param {BoardActions} boards @param {Child[]} facts @param {Child} [replay] */
export function boardCase(input, boards, facts, replay) {
  const keep = button({ class: "keep" }, () => boards.keep(input), icon("plus"), words.keepBoard);
  const controls = box("row wrap", replay, openButton(input, boards), keep);
  return box("case", tray(fromContest(input)), box("stack", ...facts, controls));
}

/** @param {Counterexample} run @param {BoardActions} boards @param {Child} [replay] */
export function runDetails(
  { input, expected, actual, other_actual: otherActual, message, stderr },
  boards,
  replay,
) {
  const texts = box(
    "texts",
    titled(words.input, verbatim(input)),
    titled(words.expected, verbatim(expected, "expected")),
    titled(words.actual, verbatim(actual || words.nothing, "actual")),
    otherActual !== undefined && titled(words.otherActual, verbatim(otherActual || words.nothing)),
  );
  const facts = [message && prose(message), texts, stderr && titled(words.stderr, verbatim(stderr))];
  return boardCase(input, boards, facts, replay);
}
