// What the browser remembers: the language, the theme and the token.

import { takeToken } from "./address.js";
import { all } from "./dom.js";
import { en } from "./words/en.js";
import { ko } from "./words/ko.js";

const root = document.documentElement;
/** Stands in for storage where the browser forbids it. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value */
function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    unsaved.set(key, value);
  }
}

const given = takeToken();
if (given) remember("token", given);

/** Read afresh each time: after a restart, the new server's tab leaves its token for this one. */
export function token() {
  return recall("token");
}

/** The page's words in the current language. */
export let words = en;

export function applySettings() {
  setLanguage(root.dataset.lang ?? recall("language") ?? navigator.language);
  setTheme(recall("theme"));
}

export function switchLanguage() {
  setLanguage(words === ko ? "en" : "ko");
  remember("language", root.lang);
}

export function switchTheme() {
  const theme = isDark() ? "light" : "dark";
  setTheme(theme);
  remember("theme", theme);
}

/** @param {string} code */
function setLanguage(code) {
  root.lang = code.split("-")[0] === "ko" ? "ko" : "en";
  words = root.lang === "ko" ? ko : en;
  document.title = words.name;
  for (const element of all("[data-text]")) element.textContent = word(element.dataset.text);
  for (const element of all("[data-label]")) element.ariaLabel = word(element.dataset.label);
  for (const element of all("[data-placeholder]")) {
    element.setAttribute("placeholder", word(element.dataset.placeholder));
  }
}

/** @param {string | undefined} key A key named in index.html. */
function word(key = "") {
  const text = /** @type {Record<string, unknown>} */ (words)[key];
  if (typeof text !== "string") throw new Error(`no words for ${key}`);
  return text;
}

function isDark() {
  const { theme } = root.dataset;
  return theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

/** @param {string | null} theme Without one, the system's. */
function setTheme(theme) {
  if (theme) root.dataset.theme = theme;
  document.getElementById("theme")?.setAttribute("aria-pressed", `${isDark()}`);
}
