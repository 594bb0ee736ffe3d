// The wrong steps that were seen in a program, and the lines behind them.

/** @import { Child } from "../dom.js" */
/** @import { Report, SourceLine, WrongStep } from "../types.js" */
/** @import { ReportActions } from "./report.js" */

import { box, button, html, icon } from "../dom.js";
import { words } from "../settings.js";
import { card, framesRow, lesson, openButton, prose, verbatim } from "./parts.js";

/** @param {Report} report @param {boolean} showsAll @param {ReportActions} actions */
export function stepCards(report, showsAll, actions) {
  const steps = report.wrong_steps;
  const others = report.source_lines.filter(({ line }) => steps.every(({ lines }) => !lines.includes(line)));
  const cards = steps.slice(0, showsAll ? undefined : 1).map((step, index) => {
    const isFirst = steps.findIndex(({ mistake }) => mistake === step.mistake) === index;
    const mistake = report.diagnosis.find(({ id }) => id === step.mistake);
    return stepCard(
      step,
      isFirst && mistake && lesson(mistake),
      replayButton(report, step.input, actions),
      actions,
    );
  });
  const linesCard = (/** @type {string} */ title, /** @type {string} */ kind) => {
    const own = others.filter(({ grounds }) => grounds === kind);
    return own.length > 0 && card(title, sourceLines(own, actions));
  };
  return [
    linesCard(words.confirmed, "confirmed"),
    ...cards,
    report.line_not_found && card(words.lineNotFound, prose(report.line_not_found)),
    linesCard(words.linesSeen, "seen"),
  ];
}

/** Nothing unless the run on that board was recorded. @param {Report} report @param {string} input @param {ReportActions} actions */
export function replayButton({ playbacks }, input, actions) {
  const playback = playbacks.find((one) => one.input === input);
  return (
    playback &&
    button({ class: "primary replay-run" }, () => actions.replay(playback), icon("steps"), words.replay)
  );
}

/** @param {WrongStep} step @param {Child} taught @param {Child} replay @param {ReportActions} actions */
function stepCard(step, taught, replay, actions) {
  const { frames, input, is_on_counterexample: isOnCounterexample } = step;
  const tag = html("code", { class: "tag" }, step.mistake ?? step.id);
  return html(
    "section",
    { class: "card mistake step" },
    box("row apart", html("h2", {}, step.label), tag),
    html("h3", {}, step.title),
    prose(step.summary),
    step.source_lines.length > 0 && sourceLines(step.source_lines, actions),
    (frames.length > 0 || !isOnCounterexample) && prose(step.board_text),
    !isOnCounterexample && verbatim(input),
    framesRow(frames),
    box("row wrap", replay, openButton(input, actions)),
    step.explanation && prose(step.explanation),
    taught,
  );
}

/** @param {number} line @param {ReportActions} actions */
function lineButton(line, actions) {
  const labels = { "aria-label": words.lineNumber(line), title: words.showLine };
  return button(labels, () => actions.showLine(line), `${line}`);
}

/** @param {SourceLine[]} lines @param {ReportActions} actions */
function sourceLines(lines, actions) {
  const item = (/** @type {SourceLine} */ { line, before, marked, after, message }) =>
    html(
      "li",
      {},
      lineButton(line, actions),
      html("code", {}, before.trimStart(), html("mark", {}, marked), after),
      prose(message),
    );
  return html("ol", { class: "source-lines" }, ...lines.map(item));
}
