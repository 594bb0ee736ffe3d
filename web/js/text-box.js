// A box for text, in which every change can be undone, even one that the page makes.

import { byId, html } from "./dom.js";
import * as cm from "./vendor/codemirror.js";

/**
 * A change that the user made.
 * @typedef {object} Edit
 * @property {boolean} isUndo Or a redo.
 * @property {unknown} [note] What `replace` noted of the text that is now back.
 */

/** @typedef {Parameters<cm.Compartment["of"]>[0]} Extension */

/** The notes on the texts before and after a replacement. @type {import("@codemirror/state").StateEffectType<[unknown, unknown]>} */
const noted = cm.StateEffect.define();
const undoNotes = cm.invertedEffects.of(({ effects }) =>
  effects.flatMap((effect) => (effect.is(noted) ? [noted.of([effect.value[1], effect.value[0]])] : [])),
);
/** Chromium would try to keep the colours of what is typed over, with a style that the page's policy refuses. */
const typingOver = cm.EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { state } = view;
    if (inputType !== "insertText" || data === null || state.selection.main.empty || view.composing)
      return false;
    view.dispatch(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});
const REPLACING = "replace";

export class TextBox {
  /** @type {Map<string, { compartment: cm.Compartment, key: unknown }>} */
  #settings = new Map();

  /** @param {string} id Of the text. Its frame is `ID-box`. @param {(edit: Edit) => void} onEdit @param {Extension[]} more */
  constructor(id, onEdit, ...more) {
    this.frame = byId(`${id}-box`, HTMLElement);
    // The library makes its own styles, which the page's policy allows only inside a shadow root.
    const root = this.frame.attachShadow({ mode: "open" });
    root.append(html("link", { rel: "stylesheet", href: "css/text-box.css" }));
    const listener = cm.EditorView.updateListener.of(({ transactions }) => {
      for (const change of transactions) {
        const note = change.effects.find((effect) => effect.is(noted))?.value[1];
        if (change.isUserEvent(REPLACING) || !(change.docChanged || note)) continue;
        onEdit({ isUndo: change.isUserEvent("undo") || change.isUserEvent("redo"), note });
      }
    });
    const keys = cm.keymap.of([...cm.defaultKeymap, ...cm.historyKeymap]);
    const attributes = cm.EditorView.contentAttributes.of({ id, tabindex: "0" });
    const extensions = [more, cm.history(), undoNotes, typingOver, keys, attributes, listener];
    this.view = new cm.EditorView({ root, parent: root, extensions });
  }

  get value() {
    return this.view.state.doc.toString();
  }

  /** The text to start from, which undoing does not go past. @param {string} text */
  begin(text) {
    const changes = { from: 0, to: this.view.state.doc.length, insert: text };
    this.view.dispatch({ changes, userEvent: REPLACING, annotations: cm.Transaction.addToHistory.of(false) });
  }

  /** As one step of undo, which gives the first note back. @param {string} text @param {[unknown, unknown]} [notes] */
  replace(text, notes) {
    if (text === this.value && !notes) return;
    this.view.dispatch({
      changes: difference(this.value, text),
      effects: notes ? noted.of(notes) : [],
      userEvent: REPLACING,
      annotations: cm.isolateHistory.of("full"),
    });
  }

  /** @param {"undo" | "redo"} way */
  step(way) {
    (way === "undo" ? cm.undo : cm.redo)(this.view);
  }

  selectAll() {
    this.view.dispatch({ selection: { anchor: 0, head: this.view.state.doc.length } });
    this.view.focus();
  }

  /** @param {string} label @param {string} [placeholder] */
  describe(label, placeholder = "") {
    this.configure("words", label, () => [
      cm.EditorView.contentAttributes.of({ "aria-label": label }),
      placeholder ? cm.placeholder(placeholder) : [],
    ]);
  }

  /** @param {boolean} isInvalid */
  set isInvalid(isInvalid) {
    this.frame.classList.toggle("invalid", isInvalid);
    this.configure("invalid", isInvalid, () =>
      cm.EditorView.contentAttributes.of({ "aria-invalid": `${isInvalid}` }),
    );
  }

  /** A setting is made anew only for a new key, so that typing is not disturbed. @param {string} name @param {unknown} key @param {() => Extension} make */
  configure(name, key, make) {
    const known = this.#settings.get(name);
    if (known && known.key === key) return;
    const compartment = known?.compartment ?? new cm.Compartment();
    this.#settings.set(name, { compartment, key });
    const effects = known
      ? compartment.reconfigure(make())
      : cm.StateEffect.appendConfig.of(compartment.of(make()));
    this.view.dispatch({ effects });
  }
}

/** The one span in which two texts differ, so that the caret and the scroll stay. @param {string} before @param {string} after */
export function difference(before, after) {
  const most = Math.min(before.length, after.length);
  let [from, end] = [0, 0];
  while (from < most && before[from] === after[from]) from++;
  while (from + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from, to: before.length - end, insert: after.slice(from, after.length - end) };
}
