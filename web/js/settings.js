// What the browser remembers: the language, the theme and the token.

import { takeToken } from "./address.js";
import { all } from "./dom.js";
import { recall, recallBare, remember } from "./storage.js";
import { en } from "./words/en.js";
import { ko } from "./words/ko.js";

const root = document.documentElement;
/** What `--lang` asked for, if anything. */
const imposed = root.dataset.lang ?? null;

const given = takeToken();
if (given) remember("token", given);

/** Read afresh each time: after a restart, the new server's tab leaves its token for this one. */
export function token() {
  return `${recall("token") ?? ""}`;
}

/** The page's words in the current language. */
export let words = en;

export function applySettings() {
  const chosen = recall("language") ?? recallBare("language");
  // A switch outranks the `--lang` under which it was made, and gives way to a later one.
  const isSwitched = (chosen === "en" || chosen === "ko") && (!imposed || recall("overruled") === imposed);
  setLanguage(isSwitched ? chosen : (imposed ?? navigator.language));
  setTheme(recall("theme") ?? recallBare("theme"));
}

export function switchLanguage() {
  setLanguage(words === ko ? "en" : "ko");
  remember("language", root.lang);
  remember("overruled", imposed);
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
  for (const element of all("button[data-label]")) element.title = word(element.dataset.label);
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

/** @param {unknown} theme Without one, the system's. */
function setTheme(theme) {
  if (theme === "light" || theme === "dark") root.dataset.theme = theme;
  document.getElementById("theme")?.setAttribute("aria-pressed", `${isDark()}`);
}
