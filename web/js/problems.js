// The problems to choose from: the steps and the four, which the Rust side lists, and teachers' tasks.
//
// A choice is a number, a step's name, `task:` and a task's name, or nothing for the judge to tell.

/** @import { Asked, Problem, Task } from "./types.js" */

import * as api from "./api.js";
import { words } from "./settings.js";
import { recallList, remember } from "./storage.js";

const TASK = "task:";
const MOST_TASKS = 20;

/** @type {[string[], Problem[]]} */
let [steps, problems] = [[], []];

export async function listProblems() {
  if (problems.length === 0) [steps, problems] = await Promise.all([api.steps(), api.problems()]);
}

/** The number of the one that most people come for, or nothing while that is not known. */
export const usualProblem = () => `${problems.find((one) => one.is_usual)?.number ?? ""}`;

/** All but the tasks are missing until `listProblems` has had an answer. */
export function problemGroups() {
  const groups = [
    { title: words.steps, choices: steps },
    { title: words.problems, choices: problems.map(({ number }) => `${number}`) },
    { title: words.tasks, choices: tasks().map(({ name }) => TASK + name) },
  ];
  return groups.filter(({ choices }) => choices.length > 0);
}

/** Whether it is a step or a task, which no file's name could tell. @param {string} choice */
export const isAssigned = (choice) => /^\D/.test(choice);

/** @param {string} choice */
export const nameOf = (choice) => choice.replace(TASK, "");

/** @param {string} choice */
export function labelOf(choice) {
  if (steps.includes(choice)) return `${steps.indexOf(choice) + 1} · ${words.step(choice)}`;
  const problem = problems.find(({ number }) => `${number}` === choice);
  if (!problem) return nameOf(choice);
  const { number, limit, asks_for_count: asksForCount, asks_for_path: asksForPath } = problem;
  if (limit === null) return `${number} · ${words.noLimit}`;
  return `${number} · ${asksForPath ? words.withPath : asksForCount ? words.fewest : words.yesOrNo(limit)}`;
}

/** The keys that name it in a request. @param {string} choice @returns {Asked} */
export function asked(choice) {
  if (!choice.startsWith(TASK)) return choice === "" ? {} : { problem: Number(choice) || choice };
  const task = tasks().find(({ name }) => TASK + name === choice);
  if (!task) throw new api.Refusal({ message: words.taskGone(nameOf(choice)) });
  return { task };
}

/** Keeps a task that can be read, and gives its choice. Another of the same name stays. @param {Task} task */
export async function addTask(task) {
  await api.statement({ task });
  const kept = tasks();
  const same = kept.find(({ text }) => text === task.text);
  let name = same?.name ?? task.name;
  for (let copy = 2; !same && kept.some((one) => one.name === name); copy++) name = `${task.name} (${copy})`;
  if (!same) remember("tasks", [...kept, { name, text: task.text }].slice(-MOST_TASKS));
  return TASK + name;
}

/** The choices for which a program has been accepted. */
export const solved = () => recallList("solved", (one) => typeof one === "string");

/** @param {string} choice */
export function markSolved(choice) {
  remember("solved", [...new Set([...solved(), choice])]);
}

const tasks = () => recallList("tasks", isTask);

/** @param {any} kept @returns {kept is Task} */
function isTask(kept) {
  return typeof kept?.name === "string" && typeof kept.text === "string";
}
