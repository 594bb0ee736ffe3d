// What concerns the whole page: a download, a failure, or work that cannot be kept.

import { watchAnswers } from "./api.js";
import { byId, onClick } from "./dom.js";
import { words } from "./settings.js";
import { watchUnsaved } from "./storage.js";

const MEGABYTE = 1e6;

/** @param {() => void} retry Asks again for all that the view shows. */
export function listenForNotices(retry) {
  onClick("retry-view", retry);
  watchAnswers((failure) => {
    byId("unanswered", HTMLElement).hidden = failure === null;
    byId("unanswered-text", HTMLElement).textContent = failure?.message ?? "";
  });
  watchUnsaved((isAnyUnsaved) => {
    byId("unsaved", HTMLElement).hidden = !isAnyUnsaved;
  });
  // The static site's transport must download what answers it.
  addEventListener("marbles:download", (event) => {
    const { done, total } = /** @type {CustomEvent<{ done: number, total: number }>} */ (event).detail;
    byId("loading", HTMLElement).hidden = done >= total;
    byId("loading-text", HTMLElement).textContent = `${words.loading} ${megabytes(done, total)}`;
    if (done < total) {
      byId("loading-progress", HTMLProgressElement).value = done / total;
      byId("unanswered", HTMLElement).hidden = true;
    }
  });
}

/** Why an address or a file could not be used. It goes with the next view. @param {string} message */
export function showTrouble(message) {
  byId("trouble", HTMLElement).hidden = message === "";
  byId("trouble", HTMLElement).textContent = message;
}

/** @param {number[]} bytes */
export const megabytes = (...bytes) => `${bytes.map((one) => (one / MEGABYTE).toFixed(1)).join(" / ")} MB`;
