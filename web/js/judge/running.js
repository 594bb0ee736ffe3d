// One judging or mending at a time: its progress, and the button that cancels it.

/** @import { Judging } from "../types.js" */

import * as api from "../api.js";
import { byId, onClick, pause } from "../dom.js";
import { megabytes } from "../notices.js";

const POLL_MS = 150;

/** What the button beside a failure does. @type {(() => void) | null} */
let retry = null;

export class Running {
  isBusy = false;
  /** @type {number | null} */
  #id = null;

  constructor() {
    onClick("cancel", () => {
      byId("submit", HTMLElement).focus({ preventScroll: true });
      this.#cancel();
    });
    onClick("retry", () => retry?.());
    // Nobody could read its report, and the next judging would wait behind it.
    addEventListener("pagehide", () => this.#cancel());
  }

  /** Follows what `start` begins, to its end. @param {() => Promise<Judging>} start */
  async follow(start) {
    this.#setBusy(true);
    say("");
    try {
      let judging = await start();
      this.#id = judging.id;
      byId("cancel", HTMLButtonElement).disabled = false;
      while (judging.state === "waiting" || judging.state === "running") {
        showProgress(judging);
        await pause(POLL_MS);
        judging = await api.judging(judging.id);
      }
      if (judging.state === "failed") throw new api.Refusal(judging, judging.can_retry ? api.UNANSWERED : 0);
      say(judging.message);
      return judging;
    } finally {
      this.#setBusy(false);
    }
  }

  #cancel() {
    if (this.#id !== null) api.cancel(this.#id).catch((error) => complain(api.asRefusal(error).message));
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    [this.isBusy, this.#id] = [isBusy, null];
    byId("submit", HTMLElement).ariaDisabled = `${isBusy}`;
    byId("judge-view", HTMLElement).dataset.busy = `${isBusy}`;
    byId("cancel", HTMLButtonElement).disabled = true;
    byId("progress", HTMLElement).removeAttribute("value");
    for (const id of ["progress", "cancel"]) byId(id, HTMLElement).hidden = !isBusy;
    if (isBusy) byId("activity", HTMLElement).scrollIntoView({ block: "nearest" });
  }
}

/** @param {Judging} judging */
function showProgress({ message, done = 0, total, unit }) {
  const progress = byId("progress", HTMLProgressElement);
  if (total) progress.value = done / total;
  else progress.removeAttribute("value");
  if (unit === "bytes") say(`${message} ${megabytes(done, total ?? done)}`);
  else say(total ? `${message} ${done} / ${total}` : message);
}

/** @param {string} message */
function say(message) {
  byId("judge-status", HTMLElement).textContent = message;
  byId("activity", HTMLElement).classList.remove("failed");
  byId("retry", HTMLElement).hidden = true;
}

/** @param {string} message @param {(() => void) | null} again Offered, if trying again may help. */
export function complain(message, again = null) {
  say(message);
  retry = again;
  byId("retry", HTMLElement).hidden = again === null;
  if (message === "") return;
  byId("activity", HTMLElement).classList.add("failed");
  byId("activity", HTMLElement).scrollIntoView({ block: "nearest" });
}
