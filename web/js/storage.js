// What the browser keeps for the page. Other sites may share its origin, so every key has a prefix.

const PREFIX = "marbles:";
const VERSION = 1;

/** Stands in for storage where the browser forbids it, or it is full. @type {Map<string, unknown>} */
const unsaved = new Map();

/** What this tab last read or wrote under a key that it watches. @type {Map<string, string | null>} */
const seen = new Map();
let onUnsaved = () => {};

/** What is kept under a key, if this page can read it. The caller checks its shape. @param {string} key @returns {unknown} */
export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  const kept = stored(key);
  return kept?.version === VERSION ? kept.value : null;
}

/** Whether it will outlast the tab. What a newer page has kept is left alone. @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    if ((stored(key)?.version ?? VERSION) > VERSION) throw new Error("kept by a newer page");
    localStorage.setItem(PREFIX + key, JSON.stringify({ version: VERSION, value }));
    seen.set(key, recallBare(PREFIX + key));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  } finally {
    onUnsaved();
  }
}

/** @param {(isAnyUnsaved: boolean) => void} listener Told now, and after each write. */
export function watchUnsaved(listener) {
  onUnsaved = () => listener(unsaved.size > 0);
  onUnsaved();
}

/**
 * Tells when another tab has written under a key. A tab that was asleep gets no event, so it looks on waking.
 * @param {string} key
 * @param {() => void} onChange
 * @returns {() => void} Looks now, as is wise before a write.
 */
export function watch(key, onChange) {
  function look() {
    const now = recallBare(PREFIX + key);
    if (now === seen.get(key)) return;
    seen.set(key, now);
    // Data that has been cleared is no newer work.
    if (now !== null && !unsaved.has(key)) onChange();
  }
  seen.set(key, recallBare(PREFIX + key));
  for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, look);
  return look;
}

/** The items of a kept list that have the right shape. @template T @param {string} key @param {(item: any) => item is T} isWhole */
export function recallList(key, isWhole) {
  const kept = recall(key);
  return Array.isArray(kept) ? kept.filter(isWhole) : [];
}

/** The text under a whole key. Version 0.1.0 kept its settings so, with no prefix. @param {string} key */
export function recallBare(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @returns {{ version?: number, value?: unknown } | null} */
function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}
