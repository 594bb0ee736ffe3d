// A fix, as a diff to apply.

/** @import { Fix, Symptom } from "../types.js" */

import { box, button, html, icon } from "../dom.js";
import { words } from "../settings.js";
import { prose, verbatim } from "./parts.js";

/**
 * @param {Fix} fix
 * @param {boolean} isApplied
 * @param {{ apply: () => void, undo: () => void, searchLonger: () => void }} actions
 */
export function fixCard(fix, isApplied, { apply, undo, searchLonger }) {
  const { rows } = fix;
  const kind = fix.mended ? "primary" : "";
  const control = isApplied
    ? button({ id: "undo-fix" }, undo, icon("undo"), words.undoFix)
    : rows.length > 0 && button({ id: "apply-fix", class: kind }, apply, icon("tick"), words.applyFix);
  const longer =
    fix.out_of_time && !isApplied && button({ id: "fix-longer" }, searchLonger, words.searchLonger);
  const edits = fix.edits.map((edit) => told(words.atLines(edit.lines), edit.message, edit));
  return html(
    "section",
    { id: "fix", class: "card fix", "data-result": fix.result, tabindex: -1 },
    box(
      "row apart wrap",
      html("h3", {}, fix.mended && !isApplied ? words.fixFound : fix.title),
      box("row", longer, control),
    ),
    prose(fix.summary),
    rows.length > 0 && html("div", { id: "fix-diff", class: "diff", tabindex: 0 }, ...rows.map(diffRow)),
    fix.compiler_output && verbatim(fix.compiler_output),
    ...edits,
    fix.remaining && told(words.stillWrong, "", fix.remaining),
  );
}

/** The lines of the mended text that are new. @param {Fix} fix */
export function addedLines(fix) {
  return fix.rows.flatMap(({ kind, line }) => (kind === "added" && line ? [line] : []));
}

/** @param {string} title @param {string} message @param {Symptom} symptom */
function told(title, message, { evidence, input, verdict }) {
  return box(
    "edit",
    html("h4", { class: "label" }, title),
    message && prose(message),
    verdict === "compile-error"
      ? prose(evidence)
      : html("details", {}, html("summary", {}, evidence), verbatim(input)),
  );
}

/** @param {Fix["rows"][number]} row */
function diffRow({ kind, line, text }) {
  const tag = kind === "added" ? "ins" : kind === "removed" ? "del" : "span";
  return html(tag, { class: kind, "data-line": line || "⋯" }, html("code", {}, text));
}
