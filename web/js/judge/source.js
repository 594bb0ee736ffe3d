// The program to judge: pasted, dropped or chosen, with its language and problem.

/** @import { Submission } from "../types.js" */

import { MOST_BODY_BYTES } from "../api.js";
import { byId, onClick } from "../dom.js";
import { words } from "../settings.js";

const GUESSED_LENGTH = 10_000;

/** The first that matches wins. `name` is what pasted code is called in the compiler's messages. */
const LANGUAGES = [
  { id: "java", name: "Main.java", file: /\.java$/i, code: /^\s*import java\.|static\s+void\s+main/m },
  {
    id: "cpp",
    name: "main.cpp",
    file: /\.(cpp|cc|cxx)$/i,
    code: /using namespace|std::|#include\s*<(\w+|bits\/.*)>/,
  },
  { id: "c", name: "main.c", file: /\.c$/i, code: /^\s*#include/m },
  { id: "go", name: "main.go", file: /\.go$/i, code: /^package main/m },
  { id: "rust", name: "main.rs", file: /\.rs$/i, code: /\bfn main\(/ },
  { id: "node", name: "main.js", file: /\.[cm]?js$/i, code: /\brequire\(|console\.log/ },
  {
    id: "python",
    name: "main.py",
    file: /\.(py|python)$/i,
    code: /^\s*(def|import|from) |\b(input|print)\(/m,
  },
];

/** @param {(message: string) => void} complain @returns {() => Submission} */
export function sourceForm(complain) {
  const text = byId("source", HTMLTextAreaElement);
  const chooser = byId("source-file", HTMLInputElement);
  const language = byId("source-language", HTMLSelectElement);
  const problem = byId("problem", HTMLSelectElement);
  const name = byId("source-name", HTMLElement);
  let isLanguageChosen = false;

  const chosen = () => LANGUAGES.find(({ id }) => id === language.value.replace("pypy", "python"));

  /** PyPy stays chosen for Python code. @param {{ id: string } | undefined} found */
  function suggest(found) {
    if (found && found !== chosen()) language.value = found.id;
  }

  /** @param {File | undefined} file */
  async function load(file) {
    if (!file) return;
    if (file.size > MOST_BODY_BYTES) return complain(words.tooLarge);
    const decoded = await file.arrayBuffer().then(decode, () => null);
    if (decoded === null || decoded.includes("\0")) return complain(words.notText(file.name));
    complain("");
    text.value = decoded;
    name.textContent = file.name;
    suggest(LANGUAGES.find((one) => one.file.test(file.name)) ?? guess(decoded));
    const named = [...problem.options].find(({ value }) => file.name.includes(value));
    if (named) named.selected = true;
  }

  language.addEventListener("change", () => {
    isLanguageChosen = true;
  });
  text.addEventListener("input", () => {
    if (text.value === "") name.textContent = "";
    if (!isLanguageChosen && !name.textContent) suggest(guess(text.value));
  });
  onClick("choose-file", () => chooser.click());
  chooser.addEventListener("change", async () => {
    await load(chooser.files?.[0]);
    // Otherwise choosing the same file again, once mended, would not count as a change.
    chooser.value = "";
  });

  // A file dropped beside the box would replace the page, so the whole window takes it.
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (byId("judge-view", HTMLElement).hidden || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      text.classList.toggle("dropping", type === "dragover");
      if (type === "drop") load(event.dataTransfer.files[0]);
    });
  }

  return () => ({
    name: (chosen()?.file.test(name.textContent) ? name.textContent : chosen()?.name) ?? "",
    language: language.value,
    problem: Number(problem.value),
    source: text.value,
  });
}

/** @param {string} source */
function guess(source) {
  return LANGUAGES.find(({ code }) => code.test(source.slice(0, GUESSED_LENGTH)));
}

/** UTF-16 by its mark, UTF-8 if it is valid, and otherwise CP949. @param {ArrayBuffer} bytes */
function decode(bytes) {
  const mark = new Uint8Array(bytes).subarray(0, 2).join();
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes);
  }
}
