// A box for code: syntax colour, line numbers, indenting and marked lines.

/** @import { Edit, Extension } from "../text-box.js" */

import { TextBox } from "../text-box.js";
import * as cm from "../vendor/codemirror.js";

/** @type {Record<string, Parameters<typeof cm.StreamLanguage.define>[0]>} */
const MODES = {
  c: cm.c,
  cpp: cm.cpp,
  csharp: cm.csharp,
  go: cm.go,
  java: cm.java,
  kotlin: cm.kotlin,
  node: cm.javascript,
  pypy: cm.python,
  python: cm.python,
  rust: cm.rust,
};

/** Python refuses a mixture, so the text's own habit is kept. */
const ownIndent = cm.indentUnit.compute(
  ["doc"],
  ({ doc }) => /^(\t| {2,4})/m.exec(doc.toString())?.[0] ?? "    ",
);

const KEYS = cm.keymap.of([
  { key: "Tab", run: tab, shift: cm.indentLess },
  { key: "Enter", run: cm.insertNewlineKeepIndent },
  { key: "Escape", run: (view) => !view.state.readOnly && cm.temporarilySetTabFocusMode(view) },
  // The view judges on this one.
  { key: "Ctrl-Enter", run: () => true },
  { key: "Meta-Enter", run: () => true },
]);

export class CodeBox extends TextBox {
  /** The text that the marks are lines of. */
  #marked = "";

  /** @param {string} id @param {(edit: Edit) => void} onEdit @param {Extension[]} more */
  constructor(id, onEdit, ...more) {
    const colours = [
      cm.syntaxHighlighting(cm.classHighlighter),
      cm.bracketMatching(),
      cm.highlightSpecialChars(),
    ];
    super(id, onEdit, more, cm.lineNumbers(), colours, ownIndent, KEYS);
  }

  /** @param {string} id */
  set language(id) {
    const mode = MODES[id];
    this.configure("language", mode, () => (mode ? cm.StreamLanguage.define(mode) : []));
  }

  /**
   * A mark follows its line as the text is edited, and goes when that line changes.
   * @param {number[]} lines The likeliest first.
   * @param {string} of
   * @param {"suspect" | "mended" | "current" | "gone-wrong"} kind
   */
  mark(lines, of, kind) {
    this.#marked = of;
    const marks = cm.EditorView.decorations.compute(["doc"], ({ doc }) => {
      const ranges = lines.flatMap((line, rank) => {
        const now = lineNow(of, doc.toString(), line);
        if (now === null || now > doc.lines) return [];
        const attributes = { class: `marked ${kind}${rank === 0 ? " first" : ""}`, "data-line": `${now}` };
        return cm.Decoration.line({ attributes }).range(doc.line(now).from);
      });
      return cm.Decoration.set(ranges, true);
    });
    this.configure("marks", `${kind} ${lines} ${of}`, () => marks);
  }

  /** Scrolls the box, and not the page. @param {number} line Of the marked text. @param {boolean} isGentle Only if it is out of sight. */
  reveal(line, isGentle = false) {
    const { view } = this;
    view.requestMeasure({
      read: () => view.lineBlockAt(this.#line(line).from),
      write({ top, bottom }) {
        const { scrollTop, clientHeight } = view.scrollDOM;
        const isInSight = top >= scrollTop && bottom + 16 <= scrollTop + clientHeight;
        if (!isGentle || !isInSight) view.scrollDOM.scrollTop = top - clientHeight / 2 + 16;
      },
    });
  }

  /** Puts the caret on a line. @param {number} line Of the marked text. */
  goTo(line) {
    const { from, text } = this.#line(line);
    this.view.dispatch({ selection: { anchor: from + Math.max(0, text.search(/\S/)) } });
    this.view.focus();
    this.frame.scrollIntoView({ block: "nearest" });
    this.reveal(line);
  }

  /** @param {number} line Of the marked text. */
  #line(line) {
    const { doc } = this.view.state;
    return doc.line(Math.min(lineNow(this.#marked, this.value, line) ?? line, doc.lines));
  }
}

/** @param {cm.EditorView} view */
function tab(view) {
  const { state } = view;
  if (state.readOnly) return false;
  if (!state.selection.main.empty) return cm.indentMore(view);
  view.dispatch(state.replaceSelection(state.facet(cm.indentUnit)), { userEvent: "input" });
  return true;
}

/** Where a line of an earlier text stands in a later one. @param {string} earlier @param {string} later @param {number} line */
function lineNow(earlier, later, line) {
  const [before, after] = [earlier.split("\n"), later.split("\n")];
  const isSame = (/** @type {number} */ shift) => (/** @type {string} */ one, /** @type {number} */ at) =>
    one === after[at + shift];
  const grown = after.length - before.length;
  if (before.slice(0, line).every(isSame(0))) return line;
  if (before.slice(line - 1).every(isSame(line - 1 + grown))) return line + grown;
  return before[line - 1] === after[line - 1] ? line : null;
}
