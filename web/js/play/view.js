// The Play view.

/** @import { Page, View } from "../main.js" */
/** @import { Conclusion, Grid, Step, Tilt } from "../types.js" */

import * as api from "../api.js";
import { all, byId, html, onClick, pause, prefersStillness } from "../dom.js";
import { ALL_DIRECTIONS, fromContest, OFFSETS, toContest } from "../grid.js";
import { endOf, lengthOf, Picture } from "../picture.js";
import { words } from "../settings.js";
import { watch } from "../storage.js";
import { listenForTilts } from "./controls.js";
import { gameKey, recallTilts, rememberTilts } from "./games.js";

/** A tilt, with the board that it left; none once the game has ended. @typedef {{ tilt: Tilt, grid: Grid | null }} Turn */

/** Each difficulty's board, and its range of answers. */
const LEVELS = {
  easy: { size: "6x6", least: 3, most: 4 },
  medium: { size: "8x8", least: 6, most: 8 },
  hard: { size: "10x10", least: 10, most: 14 },
  expert: { size: "10x10", least: 20, most: 30 },
};
const SOLUTION_PAUSE_MS = 500;

/** @param {Page} page @returns {View} */
export function playView(page) {
  const picture = new Picture();
  byId("table", HTMLElement).append(picture.element);

  /** @type {Grid} */
  let start = [];
  let directions = ALL_DIRECTIONS;
  /** @type {Conclusion | null} */
  let best = null;
  /** @type {Turn[]} */
  let played = [];
  /** Only the user's own game is saved, and only once it is whole. @type {"own" | "solution" | "loading"} */
  let shown = "loading";
  let actions = Promise.resolve();
  let latest = 0;

  const restartedKey = () => `${gameKey(start, directions)} before a restart`;
  const position = () => (played.length > 0 ? (played.at(-1)?.grid ?? null) : start);

  /**
   * Actions run in turn, so that no quick key is lost. A long one gives way when another waits.
   * @param {(isWanted: () => boolean) => Promise<void> | void} action
   */
  function enqueue(action) {
    const own = ++latest;
    actions = actions
      .then(() => action(() => own === latest))
      .catch((error) => say(api.asRefusal(error).message, "lost"))
      .catch(reportError);
  }

  function showScore() {
    byId("tilt-count", HTMLElement).textContent = `${played.length}`;
    byId("history", HTMLElement).replaceChildren(...played.map(({ tilt }) => html("li", {}, tilt)));
    byId("shortest", HTMLElement).textContent =
      best?.outcome === "impossible" ? words.unwinnable : best?.count ? words.shortest(best.count) : "";
    byId("play-notice", HTMLElement).textContent =
      directions === ALL_DIRECTIONS ? (best?.notice ?? "") : words.onlyTilts(directions);
    const isOwn = shown !== "solution";
    byId("solution-word", HTMLElement).textContent = isOwn ? words.solution : words.myGame;
    byId("undo-tilt", HTMLElement).ariaDisabled =
      `${isOwn && played.length + recallTilts(restartedKey()).length === 0}`;
    byId("restart", HTMLElement).ariaDisabled = `${played.length === 0}`;
    for (const button of all(".pad button, #hint")) {
      const isForbidden = !directions.includes(button.dataset.tilt ?? "");
      button.ariaDisabled = `${isForbidden || (isOwn && position() === null)}`;
    }
  }

  function save() {
    const tilts = played.map(({ tilt }) => tilt);
    if (shown === "own") rememberTilts(gameKey(start, directions), tilts);
    showScore();
  }

  /** @param {Turn[]} turns */
  function setGame(turns) {
    played = turns;
    picture.draw(position() ?? start);
    save();
    say(words.howToPlay);
  }

  /** @param {Grid} grid @param {string} allowed */
  function begin(grid, allowed) {
    if (gameKey(grid, allowed) !== gameKey(start, directions)) {
      [start, directions, played, best] = [grid, allowed, [], null];
    }
    return resume();
  }

  /** Takes up the game that was last played on this board, even a finished one. */
  async function resume() {
    const tilts = recallTilts(gameKey(start, directions));
    // The last tilt is asked for again in any case, for its words in the page's language.
    const differs = tilts.findIndex((tilt, at) => tilt !== played[at]?.tilt || at === tilts.length - 1);
    const turns = played.slice(0, Math.max(0, differs));
    shown = "loading";
    if (played.length === 0 || tilts.length === 0) picture.draw(start);
    /** @type {Step | null} */
    let last = null;
    for (const tilt of tilts.slice(turns.length)) {
      const step = await api.tilt(turns.at(-1)?.grid ?? start, tilt);
      turns.push(turnOf(step));
      last = step;
    }
    [played, shown] = [turns, "own"];
    if (last) picture.place(last.rolls.map(endOf));
    else say(words.howToPlay);
    showScore();
    best = await api.explain(toContest(start), directions);
    showScore();
    if (last) comment(last);
  }

  /** An action on the user's own game, which comes back first if the solution is on screen. @param {() => Promise<void> | void} action */
  function play(action) {
    enqueue(async () => {
      if (shown !== "own") await resume();
      await action();
    });
  }

  function undo() {
    if (shown !== "own") return resume();
    const restarted = recallTilts(restartedKey());
    if (played.length > 0 || restarted.length === 0) return setGame(played.slice(0, -1));
    rememberTilts(gameKey(start, directions), restarted);
    rememberTilts(restartedKey(), []);
    return resume();
  }

  function restart() {
    if (played.length > 0) rememberTilts(restartedKey(), recallTilts(gameKey(start, directions)));
    setGame([]);
  }

  /** @param {Tilt} tilt */
  async function move(tilt) {
    const grid = position();
    if (grid === null || !directions.includes(tilt)) return;
    const step = await api.tilt(grid, tilt);
    lean(picture.element, tilt);
    if (step.rolls.some((roll) => lengthOf(roll) > 0)) {
      await picture.roll(step.rolls);
      played.push(turnOf(step));
      save();
    }
    comment(step);
  }

  /** @param {Step} step */
  function comment({ after, caption }) {
    say(after === "won" ? words.won(played.length, best?.count ?? null) : caption, after);
  }

  async function hint() {
    const grid = position();
    if (grid === null) return;
    const { count, tilts, outcome, message } = await api.explain(toContest(grid), directions);
    const next = tilts[0]?.tilt;
    if (count && next) say(words.hinted(words[next], count), "hint", next);
    else say(outcome === "impossible" && best?.count ? words.deadEnd : message, "hint");
  }

  /** @param {() => boolean} isWanted */
  async function showSolution(isWanted) {
    if (shown === "solution") return resume();
    best = await api.explain(toContest(start), directions);
    shown = "solution";
    setGame([]);
    say(best.message, "hint");
    for (const { tilt } of best.outcome === "won" ? best.tilts : []) {
      await pause(SOLUTION_PAUSE_MS);
      if (!isWanted()) return;
      await move(tilt);
    }
  }

  async function newPuzzle() {
    const level = /** @type {keyof typeof LEVELS} */ (byId("difficulty", HTMLSelectElement).value);
    const { size, least, most } = LEVELS[level];
    const seed = Math.floor(Math.random() * 2 ** 32);
    say(words.making);
    const { input } = await api.puzzle({ size, seed, answer: least + (seed % (most - least + 1)) });
    if (!byId("play-view", HTMLElement).hidden) page.open("play", fromContest(input));
  }

  listenForTilts(picture.element, (tilt) => play(() => move(tilt)));
  watch("games", () => shown === "own" && enqueue(resume));
  onClick("undo-tilt", () => enqueue(undo));
  onClick("restart", () => play(restart));
  onClick("hint", () => play(hint));
  onClick("solution", () => enqueue(showSolution));
  onClick("new-puzzle", () => enqueue(newPuzzle));
  return { show: (grid, allowed) => enqueue(() => begin(grid, allowed)), hide: () => enqueue(() => {}) };
}

/** @param {Step & { next: string | null }} step */
function turnOf({ tilt, next }) {
  return { tilt, grid: next === null ? null : fromContest(next) };
}

/** @param {string} text @param {string} mood @param {Tilt} [hinted] The button to light up. */
function say(text, mood = "playing", hinted) {
  const commentary = byId("commentary", HTMLElement);
  commentary.textContent = text;
  commentary.dataset.mood = mood;
  for (const button of all(".pad button")) button.classList.toggle("hinted", button.dataset.tilt === hinted);
}

/** Dips that side of the board for a moment. @param {SVGElement} board @param {Tilt} tilt */
function lean(board, tilt) {
  if (prefersStillness()) return;
  const [down, right] = OFFSETS[tilt];
  const dipped = { transform: `rotateX(${-7 * down}deg) rotateY(${7 * right}deg)`, offset: 0.35 };
  board.animate([dipped], { duration: 460, easing: "ease-in-out" });
}
