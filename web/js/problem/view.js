// The Problem view: a statement and its samples.

/** @import { Page, View } from "../main.js" */
/** @import { Sample, Span, Statement } from "../types.js" */

import * as api from "../api.js";
import { copyWith } from "../clipboard.js";
import { box, button, byId, html, icon, onClick, setChildren } from "../dom.js";
import { fromContest } from "../grid.js";
import { tray } from "../picture.js";
import { labelOf, listProblems, problems, usualProblem } from "../problems.js";
import { words } from "../settings.js";
import { recall, remember } from "../storage.js";

/** @param {Page} page @returns {View} */
export function problemView(page) {
  const choices = byId("problems", HTMLElement);
  let [chosen, latest] = [`${recall("statement") ?? ""}`, 0];

  /** The buttons are made once, as a new one would not have the focus. */
  async function ask() {
    await listProblems();
    if (!problems.some(({ number }) => `${number}` === chosen)) chosen = usualProblem();
    problems.forEach((problem, at) => {
      const label = choices.children[at] ?? choices.appendChild(choice(problem.number, chosen));
      label.lastElementChild?.replaceChildren(labelOf(problem));
    });
    return api.statement(Number(chosen));
  }

  async function show() {
    const own = ++latest;
    const statement = await ask().catch(api.asRefusal);
    if (own !== latest) return;
    const article = byId("statement", HTMLElement);
    if (statement instanceof api.Refusal)
      setChildren(article, html("p", { class: "alert" }, statement.message));
    else setChildren(article, ...parts(statement, page));
  }

  choices.addEventListener("change", ({ target }) => {
    chosen = /** @type {HTMLInputElement} */ (target).value;
    remember("statement", chosen);
    show();
  });
  onClick("judge-for", () => page.judgeFor(chosen));
  return { show };
}

/** @param {number} value @param {string} chosen */
function choice(value, chosen) {
  const input = html("input", { type: "radio", name: "problem", value });
  input.checked = input.value === chosen;
  return html("label", { class: "inline" }, input, html("span"));
}

/** @param {Statement} statement @param {Page} page */
function parts({ title, limits, sections, samples, credit }, page) {
  return [
    html("header", {}, html("h2", {}, title), html("p", { class: "help" }, limits)),
    ...sections.flatMap(({ heading, blocks }) => [
      heading && html("h3", {}, heading),
      ...blocks.map((block) =>
        "paragraph" in block
          ? html("p", {}, ...spans(block.paragraph))
          : html("ul", {}, ...block.list.map((item) => html("li", {}, ...spans(item)))),
      ),
    ]),
    ...samples.map((one) => sample(one, page)),
    html("p", { class: "help credit" }, credit),
  ];
}

/** @param {Span[]} all */
function spans(all) {
  return all.map(({ text, code }) => (code ? html("code", {}, text) : text));
}

/** @param {Sample} sample @param {Page} page */
function sample({ input_heading: inputHeading, input, output_heading: outputHeading, output, note }, page) {
  const [text, label] = [html("pre", {}, input), html("span", { "aria-live": "polite" }, words.copy)];
  const copy = () => copyWith(label, input, () => getSelection()?.selectAllChildren(text));
  const play = () => page.open("play", fromContest(input));
  return html(
    "section",
    { class: "sample" },
    tray(fromContest(input)),
    html("div", {}, html("h3", { class: "label" }, inputHeading), text),
    html("div", {}, html("h3", { class: "label" }, outputHeading), html("pre", {}, output)),
    html("p", {}, note),
    box(
      "row",
      button({ class: "quiet small" }, copy, icon("copy"), label),
      button({ class: "quiet small open" }, play, icon("run"), words.playIt),
    ),
  );
}
