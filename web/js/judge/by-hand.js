// Boards with their answers, for a language that cannot be judged here.

/** @import { Checks } from "../types.js" */

import * as api from "../api.js";
import { copyButton } from "../clipboard.js";
import { box, byId, html, setChildren } from "../dom.js";
import { asked } from "../problems.js";
import { words } from "../settings.js";
import { card, prose, titled, verbatim } from "./parts.js";

/** What is shown, or has been asked for. */
let wanted = "";

/** @param {string | null} problem `null` takes them away. */
export async function showByHand(problem) {
  const own = problem === null ? "" : `${document.documentElement.lang} ${problem}`;
  if (own === wanted) return;
  wanted = own;
  const ask = async () => (problem === null ? [] : api.checks(asked(problem)));
  const checks = await ask().catch(api.asRefusal);
  if (own !== wanted) return;
  if (checks instanceof api.Refusal) wanted = "";
  const shown =
    Array.isArray(checks) &&
    checks.length > 0 &&
    card(words.byHand, prose(words.byHandHelp), ...checks.map(check));
  setChildren(byId("by-hand", HTMLElement), shown);
}

/** @param {Checks} checks */
function check({ title, cases }) {
  const rows = cases.map(({ input, output }) => {
    const text = verbatim(input);
    return box(
      "texts",
      titled(words.input, text),
      titled(words.expected, verbatim(output)),
      copyButton(text),
    );
  });
  return html("details", {}, html("summary", {}, title), ...rows);
}
