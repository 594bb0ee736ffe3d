// The head of a report: the verdict, what was judged, and the buttons for what to do next.

/** @import { Report } from "../types.js" */
/** @import { ReportActions } from "./report.js" */

import { box, button, html, icon } from "../dom.js";
import { labelOf } from "../problems.js";
import { words } from "../settings.js";
import { prose } from "./parts.js";

/** @param {Report} report @param {boolean} hasFix One is shown already. @param {ReportActions} actions */
export function verdictCard(report, hasFix, actions) {
  const judged = [report.source, report.language_name, report.problem_text];
  return html(
    "section",
    { id: "verdict", class: `card verdict ${report.verdict}`, "data-verdict": report.verdict },
    box(
      "row apart wrap",
      html("h2", {}, report.verdict_text),
      html("p", { id: "judged-as", class: "help" }, judged.filter(Boolean).join(" · ")),
    ),
    prose([report.summary, report.usage].filter(Boolean).join(" ")),
    box("next inline wrap", prose(report.next.message), box("row wrap", ...offers(report, hasFix, actions))),
  );
}

/** It stands where the verdict stood, which no longer holds. @param {() => void} judge */
export function staleCard(judge) {
  return html(
    "section",
    { id: "stale", class: "card stale" },
    html("p", {}, words.stale),
    button({ id: "judge-again", class: "primary" }, judge, words.judgeAgain),
  );
}

/** @param {Report} report @param {boolean} hasFix @param {ReportActions} actions */
function offers({ offers, next, verdict, hints }, hasFix, actions) {
  const { problem, budget, language, fix } = offers;
  const keepsBack = hints !== "line" && next.id === "find-it";
  const step = next.problem;
  return [
    step !== undefined &&
      button(
        { id: "take-step", class: "primary" },
        () => actions.takeStep(step),
        words.goOn(labelOf(`${step}`)),
      ),
    problem !== null && button({ id: "judge-as" }, () => actions.judgeAs(problem), words.judgeAs(problem)),
    verdict === "incomplete" &&
      button({ id: "judge-longer" }, () => actions.judgeLonger(budget), words.judgeLonger(budget)),
    language !== null &&
      actions.canRun(language) &&
      button({ id: "judge-in" }, () => actions.judgeIn(language), words.judgeInPyPy),
    keepsBack && button({ id: "more-hints" }, actions.moreHints, icon("bulb"), words.moreHints(hints)),
    fix && !hasFix && button({ id: "find-fix" }, actions.findFix, icon("wrench"), words.findFix),
  ];
}
