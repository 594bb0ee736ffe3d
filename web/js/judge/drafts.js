// The learner's work, kept in the browser: what is in the form now, and its last few versions.

import { recall, recallList, remember } from "../storage.js";

/**
 * @typedef {object} Draft
 * @property {string} source
 * @property {string} name Of the file that was opened; empty for pasted code.
 * @property {string} language
 * @property {boolean} isLanguageSettled By hand or by a file's name, so that no guess changes it.
 * @property {string} problem Empty until the problems have been listed.
 */

/** @typedef {Draft & { time: number, verdict?: string }} Version */

const MOST_VERSIONS = 10;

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

/** Whether it will outlast the tab. @param {Draft} draft */
export function saveDraft(draft) {
  const kept = recall("draft");
  // Another tab has written since, and its work must not be lost under this one's.
  if (isDraft(kept) && kept.source !== known) keepVersion(kept);
  known = draft.source;
  return remember("draft", draft);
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
  const kept = [version, ...all.filter((one) => one !== same)].slice(0, MOST_VERSIONS);
  // Where storage is short, the oldest go first.
  while (!remember("versions", kept) && kept.length > 1) kept.pop();
}

/** Whether so little of a text is left that the new one is another program. @param {string} before @param {string} after */
export function isOtherProgram(before, after) {
  const left = new Set(after.split("\n").map((line) => line.trim()));
  const lines = before.split("\n").map((line) => line.trim());
  const shared = lines.filter((line) => left.has(line)).join("").length;
  return 2 * Math.max(shared, sharedEnds(before, after)) < lines.join("").length;
}

/** How many letters two texts share at their two ends. @param {string} one @param {string} other */
function sharedEnds(one, other) {
  const most = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < most && one[start] === other[start]) start++;
  while (start + end < most && one.at(-1 - end) === other.at(-1 - end)) end++;
  return start + end;
}

/** @param {any} kept @returns {kept is Draft} */
function isDraft(kept) {
  return Object.entries(BLANK).every(([key, value]) => typeof kept?.[key] === typeof value);
}

/** @param {any} kept @returns {kept is Version} */
function isVersion(kept) {
  return Number.isFinite(kept?.time) && isDraft(kept);
}
