// The address holds the view and the board: `#view=play&board=xxxxx-xORBx-xxxxx`.
// People keep these as bookmarks, so the format may grow but never change.

/** @import { Task } from "./types.js" */

import { ALL_DIRECTIONS, isGrid } from "./grid.js";

export function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [board, tilts, text] = [fields.get("board"), fields.get("tilts") ?? "", fields.get("task")];
  const rows = board?.replaceAll("x", "#").split("-") ?? [];
  const isWhole = isGrid(rows);
  return {
    view: fields.get("view"),
    grid: isWhole ? rows : null,
    isDamaged: board !== null && !isWhole,
    directions: /^[LRUD]{1,4}$/.test(tilts) ? tilts : ALL_DIRECTIONS,
    problem: fields.get("problem"),
    task: text === null ? null : { name: fields.get("name") || "task.toml", text },
    /** Whether the page has been here before, as after Back or a reload, and has not just been sent here. */
    isFamiliar: history.state?.isFamiliar === true,
  };
}

/** @param {string} view @param {string[]} grid @param {string} directions */
export function addressOf(view, grid, directions) {
  const tilts = directions === ALL_DIRECTIONS ? "" : `&tilts=${directions}`;
  return `#view=${view}&board=${grid.join("-").replaceAll("#", "x")}${tilts}`;
}

/** A whole address that opens a task. @param {Task} task */
export function taskAddress({ name, text }) {
  return `${location.origin}${location.pathname}#${new URLSearchParams({ view: "problem", name, task: text })}`;
}

/** @param {string} address @param {"pushState" | "replaceState"} how */
export function writeAddress(address, how) {
  history[how]({ isFamiliar: true }, "", address);
}

/** Takes the token out of the address, so that it is neither bookmarked nor shared. */
export function takeToken() {
  const token = new URLSearchParams(location.search).get("token");
  if (token !== null) history.replaceState(null, "", location.pathname + location.hash);
  return token;
}
