// The Board view: a drawing, its text and its answer, each following the others.

/** @import { Page, View } from "../main.js" */
/** @import { Grid } from "../types.js" */

import { asRefusal, explain, Refusal } from "../api.js";
import { copyWith } from "../clipboard.js";
import { all, byId, onClick, undoKey } from "../dom.js";
import { cellsOf, fromContest, isSameGrid, resized, sizeOf, toContest } from "../grid.js";
import { words } from "../settings.js";
import { TextBox } from "../text-box.js";
import { showAnswer } from "./answer.js";
import { Editor } from "./editor.js";
import { earlierTexts, keepUnread, setAside, takeEarlier, unreadText } from "./unread.js";

/** @param {Page} page @returns {View & { replace: (grid: Grid) => void, type: (text: string) => void }} */
export function boardView(page) {
  const own = page.ownBoard;
  const section = byId("board-view", HTMLElement);
  const text = new TextBox("board-text", typed);
  const [rows, cols] = [byId("rows", HTMLInputElement), byId("cols", HTMLInputElement)];
  const editor = new Editor(change);
  let isAsking = false;
  /** The last text that is known to mean the drawing. */
  let drawnText = toContest(own.grid).trimEnd();
  const unread = () => (text.value === drawnText ? "" : text.value);

  function draw() {
    editor.show(own.grid);
    [rows.valueAsNumber, cols.valueAsNumber] = sizeOf(own.grid);
    if (cellsOf(own.grid, "R").length > 1 || cellsOf(own.grid, "B").length > 1) {
      byId("several", HTMLInputElement).checked = true;
    }
    byId("undo-drawing", HTMLElement).ariaDisabled = `${!own.canUndo}`;
    byId("redo-drawing", HTMLElement).ariaDisabled = `${!own.canRedo}`;
    tell("");
  }

  /** Puts the drawing in the box too. Text that was still being mended can be had back. */
  function show() {
    setAside(unread());
    draw();
    drawnText = toContest(own.grid).trimEnd();
    text.replace(drawnText);
    keepUnread(null);
    ask();
  }

  /** Keeps text that is still being mended. */
  function refresh() {
    if (text.value === drawnText && !isSameGrid(own.grid, editor.grid)) return show();
    draw();
    ask();
  }

  function typed() {
    keepUnread(text.value);
    ask();
  }

  /** @param {string} given */
  function type(given) {
    text.replace(given.replace(/\r\n?/g, "\n"));
    tell("");
    typed();
  }

  /** @param {string} given */
  function replaceText(given) {
    setAside(unread());
    type(given);
  }

  /** @param {Grid} grid @param {boolean} [isSameStep] */
  function change(grid, isSameStep) {
    own.change(grid, isSameStep);
    page.ownBoardChanged();
    show();
  }

  /** @param {"undo" | "redo"} way */
  function step(way) {
    // Text that could not be read has not changed the drawing, so undoing it goes no further.
    if (way === "redo" || text.value === drawnText) own[way]();
    page.ownBoardChanged();
    show();
  }

  /** One question at a time, so that a slow board does not pile up searches. */
  async function ask() {
    if (isAsking) return;
    isAsking = true;
    section.ariaBusy = "true";
    const [asked, askedIn] = [text.value, words];
    const answer = await explain(asked).catch(asRefusal);
    isAsking = false;
    if (asked !== text.value || askedIn !== words) {
      ask();
      return;
    }
    const isRefused = answer instanceof Refusal;
    const isDrawn = asked === toContest(own.grid).trimEnd();
    if (!isRefused) {
      const isTyped = asked !== drawnText;
      drawnText = asked;
      keepUnread(null);
      if (isTyped && answer.input !== toContest(own.grid)) {
        own.change(fromContest(answer.input));
        page.ownBoardChanged();
        draw();
      }
    } else if (isDrawn && answer.line && answer.column && answer.line > 1) {
      editor.blame([answer.line - 2, answer.column - 1]);
    }
    section.ariaBusy = "false";
    byId("earlier-text", HTMLElement).hidden = earlierTexts().length === 0;
    section.classList.toggle("unread", asked !== drawnText);
    text.isInvalid = isRefused && !answer.canRetry;
    for (const link of all("#board-view [data-open]")) link.ariaDisabled = `${isRefused}`;
    showAnswer(answer, isDrawn ? null : asked);
  }

  function resize() {
    if (!rows.reportValidity() || !cols.reportValidity()) return;
    const [before, after] = [own.grid, resized(own.grid, [rows.valueAsNumber, cols.valueAsNumber])];
    change(after);
    const names = { R: words.red, B: words.blue, O: words.hole };
    const lost = Object.entries(names).filter(
      ([mark]) => cellsOf(after, mark).length < cellsOf(before, mark).length,
    );
    if (lost.length > 0) tell(words.cutOff(lost.map(([, name]) => name).join(", ")));
  }

  text.begin(unreadText() ?? drawnText);
  editor.show(own.grid);
  own.onChangeElsewhere = () => {
    page.ownBoardChanged();
    if (!section.hidden) refresh();
  };
  for (const side of [rows, cols]) side.addEventListener("change", resize);
  onClick("undo-drawing", () => step("undo"));
  onClick("redo-drawing", () => step("redo"));
  onClick("undo-told", () => step("undo"));
  onClick("earlier-text", () => type(takeEarlier(unread())));
  onClick("clear", () => {
    const open = own.grid.map((line) => line.replaceAll("#", "."));
    change(resized(open, sizeOf(open)));
  });
  onClick("copy-board", () => {
    const copied = text.value === drawnText ? toContest(own.grid) : text.value;
    copyWith(byId("copy-word", HTMLElement), copied, () => text.selectAll());
  });
  addEventListener("keydown", (event) => {
    const way = undoKey(event);
    if (section.hidden || event.target === text.frame || !way) return;
    event.preventDefault();
    step(way);
  });
  /** @param {ClipboardEvent} event */
  function pasteWhole(event) {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (section.hidden || !isWholeBoard(pasted)) return;
    event.preventDefault();
    event.stopPropagation();
    replaceText(pasted);
  }
  addEventListener("paste", pasteWhole, true);
  return {
    show() {
      text.describe(words.asText);
      refresh();
    },
    replace(grid) {
      if (isSameGrid(grid, own.grid)) return;
      change(grid);
      tell(words.drawingReplaced);
    },
    type: replaceText,
  };
}

/** Whether a paste is meant to replace the board, and not to add a row or two to it. @param {string} pasted */
function isWholeBoard(pasted) {
  const rows = pasted.split("\n").filter((line) => /[#＃]/.test(line));
  return rows.length >= 3 || /###.*O.*###/.test(pasted);
}

/** It stands in for the help under the drawing, so nothing moves. @param {string} message */
function tell(message) {
  byId("told", HTMLElement).hidden = message === "";
  byId("told-text", HTMLElement).textContent = message;
  byId("editor-help", HTMLElement).hidden = message !== "";
}
