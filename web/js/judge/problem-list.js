// The form's list of problems.

import { byId, html, setChildren } from "../dom.js";
import { labelOf, problemGroups } from "../problems.js";
import { words } from "../settings.js";

/** New options would close a list that is open, so they are made only for new words. @param {string} chosen */
export function drawProblemList(chosen) {
  const list = byId("problem", HTMLSelectElement);
  const option = (/** @type {string} */ value) => html("option", { value }, labelOf(value));
  const parts = [
    html("option", { value: "" }, words.anyProblem),
    ...problemGroups().map(({ title, choices }) =>
      html("optgroup", { label: title }, ...choices.map(option)),
    ),
  ];
  if (list.textContent !== parts.map((part) => part.textContent).join("")) setChildren(list, ...parts);
  list.value = chosen;
}
