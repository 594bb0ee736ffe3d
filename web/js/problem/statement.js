// A statement and its samples.

/** @import { Sample, Span, Statement } from "../types.js" */

import { copyButton } from "../clipboard.js";
import { box, button, html, icon } from "../dom.js";
import { fromContest } from "../grid.js";
import { tray } from "../picture.js";
import { words } from "../settings.js";

/** @param {Statement} statement @param {(input: string) => void} play */
export function statementParts({ title, limits, sections, samples, credit }, play) {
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
    ...samples.map((one) => sample(one, play)),
    html("p", { class: "help credit" }, credit),
  ];
}

/** @param {Span[]} all */
function spans(all) {
  return all.map(({ text, code }) => (code ? html("code", {}, text) : text));
}

/** @param {Sample} sample @param {(input: string) => void} play */
function sample({ input_heading: inputHeading, input, output_heading: outputHeading, output, note }, play) {
  const text = html("pre", { tabindex: 0 }, input);
  return html(
    "section",
    { class: "sample" },
    tray(fromContest(input)),
    html("div", {}, html("h3", { class: "label" }, inputHeading), text),
    html("div", {}, html("h3", { class: "label" }, outputHeading), html("pre", {}, output)),
    html("p", {}, note),
    box(
      "row",
      copyButton(text),
      button({ class: "quiet small open" }, () => play(input), icon("run"), words.playIt),
    ),
  );
}
