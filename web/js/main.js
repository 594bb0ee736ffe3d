// Shows the view that the address names, and keeps the address in step with its board.

/** @import { Grid, Task } from "./types.js" */

import { addressOf, readAddress, writeAddress } from "./address.js";
import { asRefusal } from "./api.js";
import { OwnBoard } from "./board/own.js";
import { boardView } from "./board/view.js";
import { all, byId, onClick } from "./dom.js";
import { listenForDrops, readFile } from "./files.js";
import { ALL_DIRECTIONS, isSameGrid } from "./grid.js";
import { judgeView } from "./judge/view.js";
import { listenForNotices, showTrouble } from "./notices.js";
import { playView } from "./play/view.js";
import { problemView } from "./problem/view.js";
import { addTask } from "./problems.js";
import { searchView } from "./search/view.js";
import { applySettings, switchLanguage, switchTheme, words } from "./settings.js";

/**
 * What a view may ask of the page.
 * @typedef {object} Page
 * @property {OwnBoard} ownBoard
 * @property {() => void} ownBoardChanged Play and Search then turn to it.
 * @property {(view: string, grid?: Grid, directions?: string) => void} open With a board, Play and Search both turn to that.
 * @property {(grid: Grid) => void} playOnly Opens Play, and leaves Search as it is.
 * @property {(problem: string) => void} judgeFor Opens Judge, with this problem chosen.
 * @property {(problem: string) => void} read Opens its statement.
 * @property {(file: File) => Promise<void>} openTask
 */

/**
 * @typedef {object} View
 * @property {(grid: Grid, directions: string) => void} show Also called again when the language changes.
 * @property {() => void} [hide]
 */

/** Browsers refuse addresses that change many times a second. */
const ADDRESS_DELAY_MS = 200;
const EXAMPLE = ["########", "#..#..B#", "#......#", "#R#..#.#", "#...O..#", "#.#...##", "########"];

const ownBoard = new OwnBoard(readAddress().grid ?? EXAMPLE);
/** A puzzle or a failing board is played and searched without replacing the user's own. */
let [played, searched] = [ownBoard.grid, ownBoard.grid];
/** The tilts that are allowed there, which a teacher's task may limit. */
let directions = ALL_DIRECTIONS;
let name = "board";
let addressTimer = 0;

/** @param {string} view */
const boardOf = (view) => (view === "board" ? ownBoard.grid : view === "search" ? searched : played);
/** @param {string} view */
const directionsOf = (view) => (view === "board" ? ALL_DIRECTIONS : directions);
/** @param {string} view */
const addressFor = (view) => addressOf(view, boardOf(view), directionsOf(view));

/** @type {Page} */
const page = {
  ownBoard,
  ownBoardChanged() {
    if (name !== "board") return;
    [played, searched, directions] = [ownBoard.grid, ownBoard.grid, ALL_DIRECTIONS];
    clearTimeout(addressTimer);
    addressTimer = window.setTimeout(updateAddress, ADDRESS_DELAY_MS);
  },
  open(view, grid, allowed = ALL_DIRECTIONS) {
    updateAddress();
    if (grid) [played, searched, directions] = [grid, grid, allowed];
    go(view);
  },
  playOnly(grid) {
    updateAddress();
    played = grid;
    go("play");
  },
  judgeFor(choice) {
    judge.chooseProblem(choice);
    page.open("judge");
  },
  read(choice) {
    problem.choose(choice);
    page.open("problem");
  },
  openTask: (file) => telling(readFile(file).then(({ text }) => openTask({ name: file.name, text }))),
};

applySettings();
const [problem, board, judge] = [problemView(page), boardView(page), judgeView(page)];
/** @type {Map<string, View>} */
const views = new Map([
  ["problem", problem],
  ["board", board],
  ["play", playView(page)],
  ["search", searchView(page)],
  ["judge", judge],
]);

function updateAddress() {
  clearTimeout(addressTimer);
  writeAddress(addressFor(name), "replaceState");
}

/** @param {string} view */
function go(view) {
  if (addressFor(view) !== location.hash) writeAddress(addressFor(view), "pushState");
  follow();
  byId(`${name}-view`, HTMLElement).focus({ preventScroll: true });
  scrollTo(0, 0);
}

function follow() {
  clearTimeout(addressTimer);
  const address = readAddress();
  const { view, grid } = address;
  showTrouble(address.isDamaged ? words.damagedAddress : "");

  views.get(name)?.hide?.();
  name = view !== null && views.has(view) ? view : "board";
  if (grid && name !== "board") {
    directions = address.directions;
    if (!isSameGrid(grid, boardOf(name))) played = searched = grid;
  }
  if (address.problem) problem.choose(address.problem);
  for (const view of views.keys()) byId(`${view}-view`, HTMLElement).hidden = view !== name;
  for (const tab of all("nav button")) tab.ariaCurrent = `${tab.dataset.view === name}`;
  for (const note of all(".guest")) note.hidden = isSameGrid(boardOf(name), ownBoard.grid);
  views.get(name)?.show(boardOf(name), directionsOf(name));

  // An address that the page has left behind holds an older drawing, which must not come back.
  if (grid && name === "board" && !address.isFamiliar) board.replace(grid);
  if (address.task) telling(openTask(address.task));
  else if (grid || address.problem) updateAddress();
}

/** @param {Task} task */
async function openTask(task) {
  const choice = await addTask(task);
  judge.chooseProblem(choice);
  page.read(choice);
}

/** @param {Promise<void>} opening */
function telling(opening) {
  return opening.catch((error) => showTrouble(asRefusal(error).message));
}

listenForDrops((file) => {
  if (name === "board" && /\.(txt|in)$/i.test(file.name))
    return void telling(readFile(file).then(({ text }) => board.type(text)));
  if (name !== "judge") page.open("judge");
  judge.openFile(file);
});
for (const tab of all("[data-view]")) tab.addEventListener("click", () => page.open(tab.dataset.view ?? ""));
for (const link of all("[data-open]")) {
  link.addEventListener("click", () => {
    if (link.ariaDisabled !== "true") page.open(link.dataset.open ?? "", ownBoard.grid);
  });
}
for (const link of all(".edit-guest")) {
  link.addEventListener("click", () => {
    const guest = boardOf(name);
    page.open("board");
    board.replace(guest);
  });
}
onClick("theme", switchTheme);
onClick("language", () => {
  switchLanguage();
  updateAddress();
  follow();
});
listenForNotices(follow);
addEventListener("hashchange", follow);
follow();
