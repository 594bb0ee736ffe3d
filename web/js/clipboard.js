import { button, html, icon, pause } from "./dom.js";
import { words } from "./settings.js";

const TOLD_MS = 1600;

/**
 * Copies a text, and says so on its button's label for a moment.
 * @param {HTMLElement} label
 * @param {string} text
 * @param {() => void} select Selects the text, where the browser lets only the user copy.
 */
export async function copyWith(label, text, select) {
  try {
    await navigator.clipboard.writeText(text);
    label.textContent = words.copied;
  } catch {
    select();
    label.textContent = words.copyYourself;
  }
  await pause(TOLD_MS);
  label.textContent = words.copy;
}

/** @param {Element} shown It holds the text. */
export function copyButton(shown) {
  const label = html("span", { "aria-live": "polite" }, words.copy);
  const copy = () => copyWith(label, shown.textContent ?? "", () => getSelection()?.selectAllChildren(shown));
  return button({ class: "quiet small" }, copy, icon("copy"), label);
}
