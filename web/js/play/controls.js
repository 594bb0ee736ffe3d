// The three ways to tilt: keys, buttons and swipes.

/** @import { Tilt } from "../types.js" */

import { all, byId, isInField } from "../dom.js";
import { ARROW_KEYS } from "../grid.js";

const LEAST_SWIPE_PIXELS = 24;

/** @param {SVGElement} surface What is swiped. @param {(tilt: Tilt) => void} onTilt */
export function listenForTilts(surface, onTilt) {
  for (const button of all(".pad button")) {
    button.addEventListener("click", () => onTilt(/** @type {Tilt} */ (button.dataset.tilt)));
  }

  addEventListener("keydown", (event) => {
    const isElsewhere = byId("play-view", HTMLElement).hidden || isInField(event);
    if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    const tilt = ARROW_KEYS[event.key];
    // By place on the keyboard, so that shortcuts work while typing Korean too.
    const shortcut = all("[aria-keyshortcuts]").find((one) => `Key${one.ariaKeyShortcuts}` === event.code);
    if (tilt || shortcut) event.preventDefault();
    if (event.repeat) return;
    if (tilt) onTilt(tilt);
    shortcut?.click();
  });

  // A list that was used with the pointer would keep the focus, and take the arrows.
  const list = byId("difficulty", HTMLSelectElement);
  let isTyping = false;
  for (const type of ["keydown", "pointerdown"]) {
    list.addEventListener(type, () => {
      isTyping = type === "keydown";
    });
  }
  list.addEventListener(
    "change",
    () => isTyping || byId("play-view", HTMLElement).focus({ preventScroll: true }),
  );

  /** @type {PointerEvent | null} */
  let start = null;
  surface.addEventListener("pointerdown", (event) => {
    surface.setPointerCapture(event.pointerId);
    start = event;
  });
  surface.addEventListener("pointerup", (end) => {
    if (start === null) return;
    const [right, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
    start = null;
    if (Math.hypot(right, down) < LEAST_SWIPE_PIXELS) return;
    if (Math.abs(right) > Math.abs(down)) onTilt(right > 0 ? "R" : "L");
    else onTilt(down > 0 ? "D" : "U");
  });
}
