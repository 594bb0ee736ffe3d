// A board's answer to each problem, or why its text cannot be read.

/** @import { Conclusion } from "../types.js" */

import { Refusal } from "../api.js";
import { byId, html, setChildren } from "../dom.js";
import { words } from "../settings.js";

/** @param {Conclusion | Refusal} answer @param {string | null} text What was asked about, unless it was drawn. */
export function showAnswer(answer, text) {
  const isRefused = answer instanceof Refusal;
  byId("answered", HTMLElement).hidden = isRefused;
  byId("board-error", HTMLElement).hidden = !isRefused;
  byId("board-notice", HTMLElement).textContent = isRefused ? "" : (answer.notice ?? "");
  if (isRefused) return showError(answer, text);

  const { answers = [], count, message, usual_problem: usual } = answer;
  const foremost = answers.find(({ problem }) => problem === usual);
  const limit = foremost?.limit ?? Number.POSITIVE_INFINITY;
  byId("answer", HTMLElement).textContent = foremost?.output ?? "?";
  byId("answer-note", HTMLElement).textContent =
    count !== null && count > limit ? words.overLimit(usual, limit) : words.forProblem(usual);
  byId("answer-reason", HTMLElement).textContent = message;
  const others = answers.filter((one) => one !== foremost);
  setChildren(
    byId("other-answers", HTMLElement),
    ...others.map(({ problem, output }) =>
      html("div", {}, html("dt", {}, `${problem}`), html("dd", {}, output)),
    ),
  );
}

/** Quotes the line, with the place marked. @param {Refusal} refusal @param {string | null} text */
function showError({ line, column = 1, message }, text) {
  const box = byId("board-error", HTMLElement);
  if (!line || text === null) return setChildren(box, message);
  const letters = [...(text.split("\n")[line - 1] ?? "")];
  const quoted = html(
    "pre",
    {},
    letters.slice(Math.max(0, column - 16), column - 1).join(""),
    html("mark", {}, letters[column - 1] ?? " "),
    letters.slice(column, column + 8).join(""),
  );
  setChildren(box, `${words.place(line, column)}: ${message}`, quoted);
}
