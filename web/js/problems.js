// The problems to choose from, which the Rust side lists.

/** @import { Problem } from "./types.js" */

import * as api from "./api.js";
import { words } from "./settings.js";

/** Empty until `listProblems` has had an answer. @type {Problem[]} */
export let problems = [];

export async function listProblems() {
  if (problems.length === 0) problems = await api.problems();
}

/** The number of the one that most people come for, or nothing while that is not known. */
export const usualProblem = () => `${problems.find((one) => one.is_usual)?.number ?? ""}`;

/** @param {Problem} problem */
export function labelOf({ number, limit, asks_for_count: asksForCount, asks_for_path: asksForPath }) {
  if (limit === null) return `${number} · ${words.noLimit}`;
  return `${number} · ${asksForPath ? words.withPath : asksForCount ? words.fewest : words.yesOrNo(limit)}`;
}
