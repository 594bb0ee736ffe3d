// The problems to choose from, in the order to take them, each with a tick once it is solved.

import { byId, html, icon, setChildren } from "../dom.js";
import { labelOf, problemGroups, solved } from "../problems.js";
import { words } from "../settings.js";

/** @param {string} chosen */
export function drawLadder(chosen) {
  const ladder = byId("problems", HTMLElement);
  const [hadFocus, done] = [ladder.contains(document.activeElement), solved()];
  /** @param {string} value */
  function rung(value) {
    const input = html("input", { type: "radio", name: "problem", value });
    input.checked = value === chosen;
    const tick =
      done.includes(value) &&
      html("i", { class: "solved", role: "img", "aria-label": words.solved }, icon("tick"));
    return html("label", { class: "inline" }, input, html("span", {}, labelOf(value)), tick);
  }
  const parts = problemGroups().flatMap(({ title, choices }) => {
    const count = choices.filter((one) => done.includes(one)).length;
    return [
      html("h2", { class: "row apart" }, title, html("span", {}, `${count} / ${choices.length}`)),
      ...choices.map(rung),
    ];
  });
  setChildren(ladder, ...parts);
  if (hadFocus) /** @type {HTMLElement | null} */ (ladder.querySelector(":checked"))?.focus();
}
