// Opening a file, by a button or by dropping it.

import * as api from "./api.js";
import { byId, onClick } from "./dom.js";
import { words } from "./settings.js";

/** @param {string} button @param {string} input @param {(file: File) => Promise<void>} onFile */
export function listenForChoice(button, input, onFile) {
  const chooser = byId(input, HTMLInputElement);
  onClick(button, () => chooser.click());
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) await onFile(file);
    // Otherwise choosing the same file again, once mended, would not count as a change.
    chooser.value = "";
  });
}

/** A dropped file would replace the page, or be typed into a box, so the whole window takes it first. @param {(file: File) => void} onFile */
export function listenForDrops(onFile) {
  /** @param {DragEvent} event */
  function take(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle("dropping", event.type === "dragover");
    const file = event.dataTransfer.files[0];
    if (event.type === "drop" && file) onFile(file);
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    addEventListener(type, take, true);
}

/** Its text and likely language, or a refusal. @param {File} file */
export async function readFile(file) {
  if (file.size > api.MOST_BODY_BYTES) throw new api.Refusal({ message: words.tooLarge });
  const notText = new api.Refusal({ message: words.notText(file.name) });
  // A dropped folder cannot be read.
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(notText));
  return api.readSource(new Blob([bytes])).catch((error) => {
    throw api.asRefusal(error).status === 422 ? notText : error;
  });
}
