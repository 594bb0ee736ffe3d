// Text that is no board yet. The browser keeps it, and the last few that something else took the place of.

import { recall, recallList, remember } from "../storage.js";

const MOST_EARLIER = 5;

/** What this tab last read or wrote. */
let known = recall("board-text");

export const unreadText = () => (typeof known === "string" ? known : null);

/** @param {string | null} text `null` once the box means the drawing again. */
export function keepUnread(text) {
  const kept = recall("board-text");
  const isAnotherTabs = typeof kept === "string" && kept !== known;
  known = text;
  if (isAnotherTabs && text === null) return;
  // Most of it going at once is no backspace.
  if (typeof kept === "string" && text !== null && (isAnotherTabs || text.length < kept.length / 2 - 2))
    setAside(kept);
  if (kept !== text) remember("board-text", text);
}

/** The newest first. */
export const earlierTexts = () => recallList("earlier-board-texts", (one) => typeof one === "string");

/** @param {string} text */
export function setAside(text) {
  if (text.trim() !== "")
    remember("earlier-board-texts", [...new Set([text, ...earlierTexts()])].slice(0, MOST_EARLIER));
}

/** Gives the newest. The text that it replaces goes last, so that all come round in turn. @param {string} replaced */
export function takeEarlier(replaced) {
  const [newest = "", ...rest] = earlierTexts();
  remember("earlier-board-texts", replaced.trim() === "" ? rest : [...rest, replaced]);
  return newest;
}
