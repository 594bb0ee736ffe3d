// What a program holds at one statement: its containers, and its variables.

/** @import { Container, PlayedStatement } from "../../types.js" */

import { box, html } from "../../dom.js";
import { words } from "../../settings.js";
import { prose } from "../parts.js";

const MOST_ENTRIES = 60;
const MOST_VARIABLES = 16;
/** A name, with fields and fixed indices. What `a[i]` held says nothing once `i` has changed. */
const VARIABLE = /^[\p{L}_$][\p{L}\d_$]*((\.|->)[\p{L}\d_$]+|\[\d+\])*$/u;

/** @param {Container[]} containers @param {number} at */
export function containerLists(containers, at) {
  return containers.map(({ id, title, entries }) => {
    const held = entries.filter(({ from, until }) => from <= at && at < until);
    // What will be taken next matters in a queue, and what came last anywhere else.
    const shown = id === "queue" ? held.slice(0, MOST_ENTRIES) : held.slice(-MOST_ENTRIES);
    const items = shown.map(({ text, from, is_wrong: isWrong }) =>
      html(
        "li",
        { class: `${from === at ? "new" : ""} ${isWrong ? "wrong" : ""}` },
        isWrong ? `${text} ✗` : text,
      ),
    );
    const rest = held.length > shown.length ? [html("li", {}, "…")] : [];
    return list(
      `replay-${id}`,
      `${title} · ${held.length}`,
      id === "queue" ? [...items, ...rest] : [...rest, ...items],
    );
  });
}

/** The values that were last recorded in the call that a statement is in. @param {PlayedStatement[]} statements @param {number} at */
export function variableList(statements, at) {
  /** @type {Map<string, HTMLElement>} */
  const found = new Map();
  /** @type {Set<string>} */
  const unknown = new Set();
  for (let index = at; index >= 0; index--) {
    const {
      call,
      values = {},
      lent = [],
      reads_values: readsValues,
      follows_gap: followsGap,
    } = statements[index] ?? {};
    const own = call === statements[at]?.call && readsValues ? Object.entries(values) : [];
    if (index < at && own.length > 0) for (const name of lent) unknown.add(name);
    for (const [name, value] of own) {
      if (found.has(name) || unknown.has(name) || found.size === MOST_VARIABLES || !VARIABLE.test(name))
        continue;
      const text = `${name} = ${typeof value === "string" ? `'${value}'` : value}`;
      found.set(name, html("li", { class: index === at ? "new" : "" }, text));
    }
    if (followsGap) break;
  }
  const items = [...found].sort(([one], [other]) => one.localeCompare(other)).map(([, item]) => item);
  return list("replay-variables", words.variables, items);
}

/** @param {string} id @param {string} title @param {HTMLElement[]} items */
function list(id, title, items) {
  return html("section", { id }, box("label", prose(title)), html("ol", { class: "chips" }, ...items));
}
