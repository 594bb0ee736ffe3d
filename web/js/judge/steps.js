// The wrong steps that were seen in a program, and the lines behind them.

/** @import { Report, SourceLine, WrongStep } from "../types.js" */
/** @import { ReportActions } from "./report.js" */

import { box, button, html } from "../dom.js";
import { words } from "../settings.js";
import { card, lesson, openButton, position, prose, verbatim } from "./parts.js";

/** @param {Report} report @param {ReportActions} actions */
export function stepCards(report, actions) {
  const steps = report.wrong_steps;
  const others = report.source_lines.filter(({ line }) => steps.every(({ lines }) => !lines.includes(line)));
  const cards = steps.map((step, index) => {
    const isFirst = steps.findIndex(({ mistake }) => mistake === step.mistake) === index;
    const mistake = report.diagnosis.find(({ id }) => id === step.mistake);
    return stepCard(step, isFirst && mistake && lesson(mistake), actions);
  });
  return [...cards, others.length > 0 && card(words.linesToCheck, sourceLines(others, actions))];
}

/** @param {WrongStep} step @param {import("../dom.js").Child} taught @param {ReportActions} actions */
function stepCard(step, taught, actions) {
  const { frames, input, is_on_counterexample: isOnCounterexample } = step;
  const tag = html("code", { class: "tag" }, step.mistake ?? step.id);
  return html(
    "section",
    { class: "card mistake step" },
    box("row apart", html("h2", {}, words.seen), tag),
    html("h3", {}, step.title),
    prose(step.summary),
    step.source_lines.length > 0 && sourceLines(step.source_lines, actions),
    (frames.length > 0 || !isOnCounterexample) && prose(step.board_text),
    !isOnCounterexample && verbatim(input),
    frames.length > 0 &&
      box("onward", ...frames.map(({ title, rows, caption }) => position(title, rows, caption))),
    step.explanation && prose(step.explanation),
    taught,
    openButton(input, actions),
  );
}

/** @param {SourceLine[]} lines The likeliest first. @param {ReportActions} actions */
function sourceLines(lines, actions) {
  const item = (/** @type {SourceLine} */ { line, before, marked, after, message }) =>
    html(
      "li",
      {},
      button(
        { "aria-label": words.lineNumber(line), title: words.showLine },
        () => actions.showLine(line),
        `${line}`,
      ),
      html("code", {}, before.trimStart(), html("mark", {}, marked), after),
      prose(message),
    );
  return html("ol", { class: "source-lines" }, ...lines.map(item));
}
