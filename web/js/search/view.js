// The Search view: the graph of states, beside the one that is picked.

/** @import { Page, View } from "../main.js" */
/** @import { Grid, State, Tilt } from "../types.js" */

import * as api from "../api.js";
import { byId, onClick, setChildren } from "../dom.js";
import { ARROW_KEYS, isSameGrid, marblesAt, withMarbles } from "../grid.js";
import { Picture } from "../picture.js";
import { words } from "../settings.js";
import { Frame } from "./frame.js";
import { Tree } from "./layout.js";
import { outcomes } from "./outcomes.js";

/** @param {Page} page @returns {View} */
export function searchView(page) {
  const graph = byId("graph", HTMLElement);
  const frame = new Frame(pick);
  const picture = new Picture();
  byId("state-board", HTMLElement).append(picture.element);

  /** @type {Grid} */
  let start = [];
  /** @type {Tree | null} */
  let tree = null;
  let [picked, latest] = [0, 0];

  /** @param {State} state */
  const boardOf = ({ reds, blues }) => withMarbles(start, marblesAt(reds, blues));

  /** @param {Grid} grid @param {string} directions */
  async function show(grid, directions) {
    const own = ++latest;
    const trace = await api.search(grid, directions).catch(api.asRefusal);
    if (own !== latest) return;
    const isNew = !isSameGrid(grid, start);
    start = grid;
    tree = trace instanceof api.Refusal ? null : new Tree(trace);
    byId("search-summary", HTMLElement).textContent = trace.message;
    byId("search-view", HTMLElement).classList.toggle("refused", tree === null);
    if (tree === null) return;
    picture.draw(grid);
    byId("path-steps", HTMLElement).hidden = tree.goal === null;
    frame.show(tree, isNew ? 0 : undefined);
    pick(isNew ? 0 : picked);
  }

  /** @param {number} number */
  function pick(number) {
    const state = tree?.states[number];
    if (!state || !tree) return;
    const [isGoal, depth] = [number === tree.goal, state.path.length];
    const isOneTiltOn = depth > 0 && tree.states[picked]?.path === state.path.slice(0, -1);
    const from = isGoal ? state : isOneTiltOn ? tree.states[picked] : undefined;
    picked = number;
    frame.select(number);
    picture.place(marblesAt((from ?? state).reds, (from ?? state).blues));
    if (from) roll(from, state, number);

    byId("state-title", HTMLElement).textContent = isGoal
      ? words.wonAfter(state.path)
      : words.state(number, state.path);
    setChildren(byId("state-tilts", HTMLElement), ...outcomes(tree, number, follow));
    byId("play-state", HTMLElement).ariaDisabled = `${isGoal}`;
    const isOnPath = tree.shortest[depth] === number;
    byId("path-step", HTMLElement).textContent = `${isOnPath ? depth : "–"} / ${tree.shortest.length - 1}`;
    byId("path-back", HTMLElement).ariaDisabled = `${number === 0}`;
    byId("path-on", HTMLElement).ariaDisabled = `${isGoal}`;
  }

  /** @param {State} from @param {State} to @param {number} number */
  async function roll(from, to, number) {
    const shown = tree;
    const step = await api.tilt(boardOf(from), /** @type {Tilt} */ (to.path.at(-1))).catch(api.asRefusal);
    if (number !== picked || shown !== tree) return;
    if (step instanceof api.Refusal) picture.place(marblesAt(to.reds, to.blues));
    else picture.roll(step.rolls);
  }

  /** @param {number} number */
  function follow(number) {
    pick(number);
    graph.focus({ preventScroll: true });
  }

  /** From a state off the path, it goes on from that depth. @param {number} by */
  function stepAlongPath(by) {
    if (tree) pick(tree.shortest[Math.min(tree.depthOf(picked) + by, tree.shortest.length - 1)] ?? picked);
  }

  /** Left and right go in the search's order; up and down go between depths. @param {Tree} tree @param {Tilt} arrow */
  function neighbour({ states, layers, shortest }, arrow) {
    const { path = "", tried = [] } = states[picked] ?? {};
    const onPath = shortest[path.length] === picked ? shortest[path.length + 1] : undefined;
    const child = tried.find(({ result }) => result === "new")?.state;
    return {
      L: picked - 1,
      R: picked + 1,
      U: states.findIndex((state) => state.path === path.slice(0, -1)),
      D: onPath ?? child ?? layers[path.length + 1]?.[0] ?? picked,
    }[arrow];
  }

  graph.addEventListener("keydown", (event) => {
    const arrow = ARROW_KEYS[event.key];
    if (!arrow || !tree || event.altKey || event.metaKey) return;
    event.preventDefault();
    pick(neighbour(tree, arrow));
  });
  onClick("path-back", () => stepAlongPath(-1));
  onClick("path-on", () => stepAlongPath(1));
  onClick("play-state", () => {
    const state = tree?.states[picked];
    if (state && picked !== tree?.goal) page.playOnly(boardOf(state));
  });
  return { show };
}
