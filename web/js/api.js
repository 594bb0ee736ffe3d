// Questions to the Rust side, which answers in the page's language.

/** @import { Conclusion, Grid, Judging, Language, Problem, Statement, Step, Submission, Tilt, Trace } from "./types.js" */

import { toContest } from "./grid.js";
import { words } from "./settings.js";
import * as transport from "./transport.js";

export const MOST_BODY_BYTES = 1 << 20;

/** The answer was no, or none came. The message is fit to show. */
export class Refusal extends Error {
  /** @param {{ message: string, line?: number, column?: number, field?: string }} error @param {number} status */
  constructor({ message, line, column, field }, status = 0) {
    super(message);
    this.status = status;
    this.line = line;
    this.column = column;
    this.field = field;
  }
}

/** Passes on any error that is a bug rather than a refusal. @param {unknown} error */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** @param {string} board Text, as tolerantly read as a file. @returns {Promise<Conclusion>} */
export const explain = (board) => ask("POST", "board", { board });

/** @param {Grid} grid @param {Tilt} tilt @returns {Promise<Step & { next: string | null }>} */
export const tilt = (grid, tilt) => ask("POST", "tilt", { board: toContest(grid), tilt });

/** @param {Grid} grid @returns {Promise<Trace>} */
export const search = (grid) => ask("POST", "search", { board: toContest(grid) });

/** @param {{ size: string, answer: number, seed: number }} order @returns {Promise<{ input: string }>} */
export const puzzle = (order) => ask("POST", "puzzle", order);

/** @param {number} problem @returns {Promise<Statement>} */
export const statement = (problem) => ask("POST", "problem", { problem });

/** @returns {Promise<Problem[]>} */
export const problems = () => ask("GET", "problems");

/** @returns {Promise<Language[]>} */
export const languages = () => ask("GET", "languages");

/**
 * A file's text, the program in it if it reads as a post, and its likely language.
 * @param {Blob} file @returns {Promise<{ text: string, code?: string, language: string | null }>}
 */
export const readSource = (file) => send("POST", "source", file);

/** @param {Submission} submission @returns {Promise<Judging>} */
export const submit = (submission) => ask("POST", "judge", submission);

/** It is read and cancelled as a judging is. @param {Submission} submission @returns {Promise<Judging>} */
export const fix = (submission) => ask("POST", "fix", submission);

/** @param {number} id @returns {Promise<Judging>} */
export const judging = (id) => ask("GET", `judge/${id}`);

/** @param {number} id @returns {Promise<Judging>} */
export const cancel = (id) => ask("DELETE", `judge/${id}`);

/** @template T @param {string} method @param {string} route @param {object} [question] @returns {Promise<T>} */
function ask(method, route, question) {
  const body = question ? new Blob([JSON.stringify(question)], { type: "application/json" }) : null;
  return send(method, route, body);
}

/** @template T @param {string} method @param {string} route @param {Blob | null} body @returns {Promise<T>} */
async function send(method, route, body) {
  // The server would hang up half way, which a browser reports as no server at all.
  if (body && body.size > MOST_BODY_BYTES) throw new Refusal({ message: words.tooLarge }, 413);
  const { status, answer } = await transport.send(method, route, body).catch((error) => {
    throw new Refusal({ message: error instanceof Error && error.message ? error.message : words.noAnswer });
  });
  if (status !== 200) throw new Refusal(answer.error, status);
  return answer;
}
