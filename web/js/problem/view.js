// The Problem view: the ladder, and the statement that is chosen on it.

/** @import { Page, View } from "../main.js" */

import { taskAddress } from "../address.js";
import * as api from "../api.js";
import { copyButton } from "../clipboard.js";
import { box, byId, html, onClick, setChildren } from "../dom.js";
import { listenForChoice } from "../files.js";
import { fromContest } from "../grid.js";
import { asked, listProblems, problemGroups, usualProblem } from "../problems.js";
import { words } from "../settings.js";
import { recall, remember, watch } from "../storage.js";
import { drawLadder } from "./ladder.js";
import { statementParts } from "./statement.js";

/** @param {Page} page @returns {View & { choose: (problem: string) => void }} */
export function problemView(page) {
  let [chosen, latest] = [`${recall("statement") ?? ""}`, 0];

  /** @param {string} problem */
  function choose(problem) {
    chosen = problem;
    remember("statement", chosen);
  }

  async function parts() {
    await listProblems();
    if (!problemGroups().some(({ choices }) => choices.includes(chosen))) chosen = usualProblem();
    drawLadder(chosen);
    const question = asked(chosen);
    const statement = await api.statement(question);
    const play = (/** @type {string} */ input) => page.open("play", fromContest(input), statement.directions);
    return [...statementParts(statement, play), question.task && addressRow(taskAddress(question.task))];
  }

  async function show() {
    const own = ++latest;
    const shown = await parts().catch((error) => [
      html("p", { class: "alert" }, api.asRefusal(error).message),
    ]);
    if (own === latest) setChildren(byId("statement", HTMLElement), ...shown);
  }

  byId("problems", HTMLElement).addEventListener("change", ({ target }) => {
    choose(/** @type {HTMLInputElement} */ (target).value);
    show();
  });
  for (const key of ["solved", "tasks"]) watch(key, () => drawLadder(chosen));
  onClick("judge-for", () => page.judgeFor(chosen));
  listenForChoice("choose-task", "task-file", page.openTask);
  return { show, choose };
}

/** @param {string} address */
function addressRow(address) {
  const text = html("code", { id: "task-address" }, address);
  return box("share inline", html("span", { class: "label" }, words.taskAddress), text, copyButton(text));
}
