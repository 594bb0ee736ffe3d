// Shows the view that the address names, and keeps the address in step with the board.

/** @import { Grid } from "./types.js" */

import { addressOf, readAddress } from "./address.js";
import { boardView } from "./board/view.js";
import { all, byId, onClick } from "./dom.js";
import { judgeView } from "./judge/view.js";
import { playView } from "./play/view.js";
import { searchView } from "./search/view.js";
import { applySettings, switchLanguage, switchTheme, words } from "./settings.js";

/**
 * What a view may ask of the page.
 * @typedef {object} Page
 * @property {(grid: Grid) => void} keep Makes this the board, which the view has drawn itself.
 * @property {(view: string, grid: Grid) => void} open
 */

/**
 * @typedef {object} View
 * @property {(grid: Grid) => void} show Also called again when the language changes.
 * @property {() => void} [hide]
 */

/** Browsers refuse addresses that change many times a second. */
const ADDRESS_DELAY_MS = 200;

let name = "board";
let grid = ["########", "#..#..B#", "#......#", "#R#..#.#", "#...O..#", "#.#...##", "########"];
let addressTimer = 0;

/** @type {Page} */
const page = {
  keep(kept) {
    grid = kept;
    clearTimeout(addressTimer);
    addressTimer = window.setTimeout(writeAddress, ADDRESS_DELAY_MS);
  },
  open(view, opened) {
    writeAddress();
    if (addressOf(view, opened) !== location.hash) history.pushState(null, "", addressOf(view, opened));
    follow();
    byId(`${name}-view`, HTMLElement).focus({ preventScroll: true });
    scrollTo(0, 0);
  },
};

applySettings();
/** @type {Map<string, View>} */
const views = new Map([
  ["board", boardView(page)],
  ["play", playView(page)],
  ["search", searchView(page)],
  ["judge", judgeView(page)],
]);

function writeAddress() {
  clearTimeout(addressTimer);
  history.replaceState(null, "", addressOf(name, grid));
}

function follow() {
  clearTimeout(addressTimer);
  const address = readAddress();
  const trouble = byId("trouble", HTMLElement);
  trouble.hidden = !address.isDamaged;
  trouble.textContent = words.damagedAddress;

  views.get(name)?.hide?.();
  name = address.view !== null && views.has(address.view) ? address.view : "board";
  grid = address.grid ?? grid;
  for (const view of views.keys()) byId(`${view}-view`, HTMLElement).hidden = view !== name;
  for (const tab of all("nav button")) tab.ariaCurrent = `${tab.dataset.view === name}`;
  views.get(name)?.show(grid);
}

for (const link of all("[data-view]")) {
  link.addEventListener("click", () => page.open(link.dataset.view ?? "", grid));
}
onClick("theme", switchTheme);
onClick("language", () => {
  switchLanguage();
  writeAddress();
  follow();
});
addEventListener("hashchange", follow);
follow();
