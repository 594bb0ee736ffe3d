// Questions to the Rust side, which answers in the page's language.

/** @import { Asked, Checks, Conclusion, Grid, Judging, Language, Problem, Statement, Step, Submission, Tilt, Trace } from "./types.js" */

import { toContest } from "./grid.js";
import { words } from "./settings.js";
import * as transport from "./transport.js";

export const MOST_BODY_BYTES = 1 << 20;
export const UNANSWERED = 503;

/** @type {(failure: Refusal | null) => void} */
let onAnswer = () => {};

/** @param {typeof onAnswer} listener Told whether each question about a board or a problem was answered. */
export function watchAnswers(listener) {
  onAnswer = listener;
}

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

  /** Nobody answered, so asking again may help. */
  get canRetry() {
    return this.status === UNANSWERED;
  }
}

/** Passes on any error that is a bug rather than a refusal. @param {unknown} error */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** @param {string} board Text, as tolerantly read as a file. @param {string} [directions] @returns {Promise<Conclusion>} */
export const explain = (board, directions) => ask("POST", "board", { board, directions });

/** @param {Grid} grid @param {Tilt} tilt @returns {Promise<Step & { next: string | null }>} */
export const tilt = (grid, tilt) => ask("POST", "tilt", { board: toContest(grid), tilt });

/** @param {Grid} grid @param {string} directions @returns {Promise<Trace>} */
export const search = (grid, directions) => ask("POST", "search", { board: toContest(grid), directions });

/** @param {{ size: string, answer: number, seed: number }} order @returns {Promise<{ input: string }>} */
export const puzzle = (order) => ask("POST", "puzzle", order);

/** @param {Asked} asked @returns {Promise<Statement>} */
export const statement = (asked) => ask("POST", "problem", asked);

/** @param {Asked} asked @returns {Promise<Checks[]>} */
export const checks = (asked) => ask("POST", "checks", asked);

/** @returns {Promise<string[]>} */
export const steps = () => ask("GET", "steps");

/** The problem that a file's name settles. @param {string} name @returns {Promise<{ problem: number | null }>} */
export const named = (name) => ask("POST", "name", { name });

/** @returns {Promise<Problem[]>} */
export const problems = () => ask("GET", "problems");

/** @returns {Promise<Language[]>} */
export const languages = () => ask("GET", "languages");

/**
 * A file's text, the program in it if it reads as a post, and its likely language.
 * @param {Blob} file @returns {Promise<{ text: string, code?: string, language: string | null, mentions?: number[] }>}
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
    const message = error instanceof Error && error.message ? error.message : words.noAnswer;
    return { status: UNANSWERED, answer: { error: { message } } };
  });
  const refusal = status === 200 ? null : new Refusal(answer.error, status);
  // A judging has a place of its own to say so.
  if (!/^(judge|fix)/.test(route)) onAnswer(refusal?.canRetry ? refusal : null);
  if (refusal) throw refusal;
  return answer;
}
