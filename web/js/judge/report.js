// A finished judging, as the cards under its verdict.

/** @import { Check, Mistake, Note, Playback, Report, Unexplained } from "../types.js" */
/** @import { BoardActions } from "./parts.js" */

import { box, button, html, icon } from "../dom.js";
import { fromContest, sizeOf } from "../grid.js";
import { words } from "../settings.js";
import {
  boardCase,
  card,
  framesRow,
  lesson,
  openButton,
  position,
  prose,
  runDetails,
  titled,
  verbatim,
} from "./parts.js";
import { replayButton, stepCards } from "./steps.js";
import { sideBySide } from "./stories.js";

/**
 * What a report's buttons do.
 * @typedef {BoardActions & {
 *   showLine: (line: number) => void,
 *   moreHints: () => void,
 *   showOthers: () => void,
 *   replay: (playback: Playback) => void,
 *   takeStep: (problem: number | string) => void,
 *   findFix: () => void,
 *   judgeAs: (problem: number) => void,
 *   judgeLonger: (seconds: number | null) => void,
 *   judgeIn: (language: string) => void,
 *   canRun: (language: string) => boolean,
 * }} ReportActions
 */

/** @param {Report} report @param {boolean} showsAll Or else one mistake, and the titles of the others. @param {ReportActions} actions */
export function reportCards(report, showsAll, actions) {
  const { counterexample, compiler_output: compilerOutput, unexplained, wrong_steps: steps } = report;
  const untold = report.diagnosis.filter(({ id }) => steps.every(({ mistake }) => mistake !== id));
  const shown = untold.filter(({ id }) => showsAll || report.first_mistakes.includes(id));
  const replay = counterexample && replayButton(report, counterexample.input, actions);
  const otherProblem = report.observations.find(({ id }) => id === "fits-other-problem");
  return [
    otherProblem && noteCard(otherProblem, actions),
    ...report.warnings.map((note) => noteCard(note, actions)),
    compilerOutput && card(words.compilerOutput, verbatim(compilerOutput)),
    ownBoardsCard(report, actions),
    counterexample &&
      card(
        words.counterexample,
        runDetails(counterexample, actions, replay),
        framesRow(counterexample.frames ?? []),
      ),
    ...stepCards(report, showsAll, actions),
    ...shown.map((mistake) => mistakeCard(mistake, report, actions)),
    !showsAll && report.other_mistakes.length > 0 && othersCard(report.other_mistakes, actions),
    unexplained && !report.is_explained_without_model && unexplainedCard(unexplained, actions),
    ...report.observations.filter((note) => note !== otherProblem).map((note) => noteCard(note, actions)),
    report.not_traced && noteCard(report.not_traced, actions),
  ];
}

/** The lines to mark in the code, likeliest first. @param {Report} report @param {boolean} showsAll */
export function suspectLines({ lines, counterexample, wrong_steps: [first, ...others] }, showsAll) {
  const isShown = (/** @type {number} */ line) =>
    showsAll || first?.lines.includes(line) || others.every((step) => !step.lines.includes(line));
  return [...new Set([...lines.filter(isShown), ...(counterexample?.line ? [counterexample.line] : [])])];
}

/** @param {string[]} titles @param {ReportActions} actions */
function othersCard(titles, actions) {
  const list = html("ul", { class: "others" }, ...titles.map((title) => html("li", {}, prose(title))));
  return card(
    words.otherMistakes(titles.length),
    list,
    button({ id: "show-others", class: "open" }, actions.showOthers, words.showOthers),
  );
}

/** @param {Note} note @param {BoardActions} boards */
function noteCard({ message, input, evidence }, boards) {
  const board = evidence
    ? runDetails(evidence, boards)
    : input && boardCase(input, boards, [verbatim(input)]);
  return html("aside", { class: "card note" }, prose(message), board);
}

/** @param {Report} report @param {BoardActions} boards */
function ownBoardsCard({ own_boards: own, own_verdicts: verdicts }, boards) {
  if (!own) return null;
  const titles = [words.board, words.expected, words.actual, words.result];
  const rows = own.map(({ input, expected, actual, verdict }, index) => {
    const name = `${index + 1} · ${sizeOf(fromContest(input)).join("×")}`;
    const cells = [
      button({ class: "quiet small", title: words.openInPlay }, () => boards.play(input), icon("run"), name),
      html("code", {}, expected),
      html("code", {}, actual || words.nothing),
      html("b", { class: verdict === "accepted" ? "right" : "wrong" }, verdicts[index]),
    ];
    return html("tr", {}, ...cells.map((cell) => html("td", {}, cell)));
  });
  const head = html("tr", {}, ...titles.map((title) => html("th", { scope: "col", class: "help" }, title)));
  return card(words.ownBoards, html("table", { id: "own-results" }, head, ...rows));
}

/** @param {Mistake} mistake @param {Report} report @param {BoardActions} boards */
function mistakeCard(mistake, { counterexample: shown, grounds }, boards) {
  const { id, title, message, example, evidence: run } = mistake;
  const heading = html("h2", {}, example ? words.inferred : words.seen);
  return html(
    "section",
    { class: "card mistake" },
    box("row apart", heading, html("code", { class: "tag" }, id)),
    title && html("h3", {}, title),
    message !== shown?.message && prose(message),
    example && prose(words.modelStory(example.input === shown?.input)),
    ...(example ? sideBySide(example.should, example.acts_as_if, openButton(example.input, boards)) : []),
    run && run.input !== shown?.input && runDetails({ ...run, message: "" }, boards),
    lesson(mistake),
    example && grounds && html("p", { class: "help" }, grounds),
  );
}

/** @param {Unexplained} unexplained @param {BoardActions} boards */
function unexplainedCard({ message, contradiction, checklist, checklist_text: checklistText }, boards) {
  const checks = checklist.map((check) => checkItem(check, boards));
  return card(
    words.diagnosis,
    prose(message),
    ...(contradiction ? contradictionParts(contradiction, boards) : []),
    checks.length > 0 && titled(words.checklist, html("ul", { class: "checklist" }, ...checks)),
    checks.length > 0 && prose(checklistText),
  );
}

/** @param {NonNullable<Unexplained["contradiction"]>} contradiction @param {BoardActions} boards */
function contradictionParts({ message, input, answer, next }, boards) {
  const start = position(words.start, fromContest(input), `${words.actual}: ${answer}`);
  const after = next.map(({ tilt, rows, caption }) => position(words[tilt ?? "start"], rows, caption));
  return [prose(message), box("onward", start, ...after), openButton(input, boards)];
}

/** @param {Check} check @param {BoardActions} boards */
function checkItem({ title, status, status_text: statusText, input, expected = "", actual }, boards) {
  return html(
    "li",
    { class: status },
    box("row apart", html("span", {}, title), html("b", {}, statusText)),
    input && runDetails({ input, expected, actual: actual ?? "" }, boards),
  );
}
