// The tilts of the last few games, kept in the browser so that a game can be come back to.

/** @import { Grid, Tilt } from "../types.js" */

import { ALL_DIRECTIONS } from "../grid.js";
import { recallList, remember } from "../storage.js";

/** @typedef {{ board: string, tilts: string }} Game */

const MOST_GAMES = 20;

/** What a game is kept under. @param {Grid} start @param {string} directions */
export const gameKey = (start, directions) =>
  [...start, ...(directions === ALL_DIRECTIONS ? [] : [directions])].join();

/** @param {string} key */
export function recallTilts(key) {
  const game = recallList("games", isGame).find(({ board }) => board === key);
  return /** @type {Tilt[]} */ ([...(game?.tilts ?? "")]);
}

/** @param {string} key @param {Tilt[]} tilts */
export function rememberTilts(key, tilts) {
  const game = { board: key, tilts: tilts.join("") };
  const others = recallList("games", isGame).filter(({ board }) => board !== key);
  remember("games", (game.tilts ? [game, ...others] : others).slice(0, MOST_GAMES));
}

/** @param {any} kept @returns {kept is Game} */
function isGame(kept) {
  return typeof kept?.board === "string" && /^[LRUD]+$/.test(kept.tilts);
}
