// "Should happen" beside what a model with the mistake does, rolling in step.

/** @import { Cell, Grid, Roll, Story } from "../types.js" */

import { box, button, html, icon, prefersStillness, setChildren } from "../dom.js";
import { cellsOf, marblesOf } from "../grid.js";
import { endOf, Picture } from "../picture.js";
import { words } from "../settings.js";

const BEAT_MS = 1700;

/** @param {Story} should @param {Story} actsAsIf @param {Element} extra A control to set beside the player's. */
export function sideBySide(should, actsAsIf, extra) {
  const sides = [side(should, "right"), side(actsAsIf, "wrong")];
  const last = Math.max(should.frames.length, actsAsIf.frames.length) - 1;
  const counter = html("output", { "aria-live": "off" });
  const toggle = button({ class: "square" }, () => setPlaying(!isPlaying));
  let [index, isPlaying] = [0, false];

  /** @param {number} next It wraps around at both ends. */
  function go(next) {
    const isForward = next === index + 1 && next <= last;
    index = (next + last + 1) % (last + 1);
    counter.textContent = `${index} / ${last}`;
    for (const { show } of sides) show(index, isForward);
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    isPlaying = playing;
    toggle.ariaLabel = playing ? words.pause : words.resume;
    setChildren(toggle, icon(playing ? "pause" : "run"));
  }

  /** @param {number} by @param {string} label */
  function stepper(by, label) {
    const step = () => {
      setPlaying(false);
      go(index + by);
    };
    return button(
      { class: "square", "data-tilt": by < 0 ? "L" : "R", "aria-label": label },
      step,
      icon("arrow"),
    );
  }

  const timer = setInterval(() => {
    if (!counter.isConnected) clearInterval(timer);
    else if (isPlaying && counter.offsetParent !== null) go(index + 1);
  }, BEAT_MS);
  setPlaying(!prefersStillness());
  go(0);
  return [
    box("stories", ...sides.map(({ element }) => element)),
    box("player inline wrap", stepper(-1, words.previous), toggle, stepper(1, words.next), counter, extra),
  ];
}

/** @param {Story} story @param {string} kind */
function side({ title, frames, ending }, kind) {
  const start = frames[0]?.rows ?? [];
  const picture = new Picture(start);
  const captions = frames.map(({ tilt, caption }, number) =>
    html("p", {}, html("b", {}, tilt ? `${number}. ${words[tilt]}` : words.start), caption),
  );
  const element = html(
    "figure",
    { class: `story ${kind}` },
    html("figcaption", {}, title),
    box("tray small", picture.element),
    box("caption", ...captions),
    html("p", { class: "ending" }, ending),
  );

  /** The shorter story waits on its last frame. @param {number} index @param {boolean} isRolled */
  function show(index, isRolled) {
    const own = Math.min(index, frames.length - 1);
    const moved = rolls(frames[own - 1]?.rows ?? start, frames[own]?.rows ?? start, cellsOf(start, "O")[0]);
    captions.forEach((caption, number) => {
      caption.classList.toggle("current", number === own);
    });
    // Rows do not tell which of two reds went where.
    if (["R", "B"].some((mark) => cellsOf(start, mark).length > 1))
      picture.place(marblesOf(frames[own]?.rows ?? start));
    else if (isRolled && own === index) picture.roll(moved);
    else picture.place(moved.map(endOf));
  }
  return { element, show };
}

/** Of at most one marble of each colour. One that is gone has dropped. @param {Grid} before @param {Grid} after @param {Cell | undefined} hole @returns {Roll[]} */
function rolls(before, after, hole) {
  return marblesOf(before).map(({ color, cell: from }) => {
    const to = marblesOf(after).find((marble) => marble.color === color)?.cell;
    return to ? { color, from, to } : { color, from, to: hole ?? from, stop: "hole" };
  });
}
