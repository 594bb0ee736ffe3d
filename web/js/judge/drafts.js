// The learner's work, kept in the browser: what is in the form now, and its last few versions.

import { recall, recallList, remember } from "../storage.js";
import { difference } from "../text-box.js";

/**
 * @typedef {object} Draft
 * @property {string} source
 * @property {string} name Of the file that was opened; empty for pasted code.
 * @property {string} language
 * @property {boolean} isLanguageSettled By hand or by a file's name, so that no guess changes it.
 * @property {string} problem A choice, as problems.js has them.
 * @property {number[]} [mentions] The problems that its file names, around the code.
 */

/** @typedef {Draft & { time: number, verdict?: string }} Version */

const MOST_VERSIONS = 30;
const MOST_RETYPED = 40;

/** @type {Draft} */
const BLANK = { source: "", name: "", language: "cpp", isLanguageSettled: false, problem: "" };

/** What this tab last read or wrote. */
let known = "";

export function loadDraft() {
  const kept = recall("draft");
  const draft = isDraft(kept) ? kept : BLANK;
  known = draft.source;
  return draft;
}

/** @param {Draft} draft */
export function saveDraft(draft) {
  const kept = recall("draft");
  // Another tab has written since, and its work must not be lost under this one's.
  if (isDraft(kept) && kept.source !== known) keepVersion(kept);
  known = draft.source;
  remember("draft", draft);
}

/** The newest first. */
export function versions() {
  return recallList("versions", isVersion);
}

/** @param {Draft} draft @param {string} [verdict] */
export function keepVersion(draft, verdict) {
  if (draft.source.trim() === "") return;
  const all = versions();
  const same = all.find(({ source }) => source === draft.source);
  const isJudgedAlike = same?.problem === draft.problem && same.language === draft.language;
  const version = {
    ...draft,
    time: Date.now(),
    verdict: verdict ?? (isJudgedAlike ? same.verdict : undefined),
  };
  const kept = [version, ...all.filter((one) => one !== same)];
  if (kept.length > MOST_VERSIONS) dropOne(kept);
  while (!remember("versions", kept) && kept.length > 1) dropOne(kept);
}

/** The oldest goes, but the last version of a program stays for as long as another can go. @param {Version[]} all */
function dropOne(all) {
  const hasNewer = (/** @type {Version} */ old, /** @type {number} */ at) =>
    all.slice(0, at).some((one) => one.problem === old.problem && isSameProgram(one.source, old.source));
  all.splice(all.findLastIndex(hasNewer), 1);
}

/** What was known of this program when it was last in the form. @param {string} source @returns {Draft | undefined} */
export function keptDraftOf(source) {
  // A program that is only alike may be its sibling, for another problem.
  const found = versions().find((one) => one.source.trim() === source.trim());
  if (!found) return undefined;
  const { time: _time, verdict: _verdict, ...draft } = found;
  return { mentions: [], ...draft, source };
}

/** @param {string} one @param {string} other */
export const isSameProgram = (one, other) => !isOtherProgram(one, other) && !isOtherProgram(other, one);

/** Whether an edit took away more than a person would care to type again. @param {string} before @param {string} after */
export function removesMuch(before, after) {
  const { from, to } = difference(before, after);
  return to - from > MOST_RETYPED;
}

/** Whether so little of a text is left that the new one is another program. @param {string} before @param {string} after */
export function isOtherProgram(before, after) {
  const left = new Set(after.split("\n").map((line) => line.trim()));
  const lines = before.split("\n").map((line) => line.trim());
  const shared = lines.filter((line) => left.has(line)).join("").length;
  const { from, to } = difference(before, after);
  return 2 * Math.max(shared, before.length - (to - from)) < lines.join("").length;
}

/** @param {any} kept @returns {kept is Draft} */
function isDraft(kept) {
  return Object.entries(BLANK).every(([key, value]) => typeof kept?.[key] === typeof value);
}

/** @param {any} kept @returns {kept is Version} */
function isVersion(kept) {
  return Number.isFinite(kept?.time) && isDraft(kept);
}
