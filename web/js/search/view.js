// The Search view: the graph of states, beside the one that is picked.

/** @import { Page, View } from "../main.js" */
/** @import { Grid, State, Tilt, Tried } from "../types.js" */

import { asRefusal, Refusal, search } from "../api.js";
import { button, byId, html, onClick, setChildren } from "../dom.js";
import { ARROW_KEYS, marblesAt, withMarbles } from "../grid.js";
import { Picture } from "../picture.js";
import { words } from "../settings.js";
import { Graph } from "./graph.js";

/** @param {Page} page @returns {View} */
export function searchView(page) {
  const frame = byId("graph", HTMLElement);
  const picture = new Picture();
  byId("state-board", HTMLElement).append(picture.element);

  /** @type {Grid} */
  let start = [];
  /** @type {State[]} */
  let states = [];
  /** @type {Graph | null} */
  let graph = null;
  let picked = 0;

  /** @param {Grid} grid */
  async function show(grid) {
    if (grid.join() !== start.join()) picked = 0;
    start = grid;
    const trace = await search(grid).catch(asRefusal);
    if (start !== grid) return;
    byId("search-summary", HTMLElement).textContent = trace.message;
    frame.hidden = byId("state", HTMLElement).hidden = trace instanceof Refusal;
    states = trace instanceof Refusal ? [] : trace.states;
    picture.draw(grid);
    layOut();
  }

  function layOut() {
    if (states.length === 0 || frame.offsetWidth === 0) return;
    // Leaves room for a scroll bar, which may only appear once the graph is in.
    graph = new Graph(states, frame.offsetWidth - 16, pick);
    frame.replaceChildren(graph.element);
    pick(picked);
  }

  /** @param {number} number */
  function pick(number) {
    const state = states[number];
    if (!state || !graph) return;
    picked = number;
    reveal(frame, graph.select(number));
    frame.setAttribute("aria-activedescendant", `state-${number}`);
    picture.place(marblesAt(state.reds, state.blues));
    byId("state-title", HTMLElement).textContent = words.state(number, state.path);
    const queued = state.tried.length === 0 && html("li", { class: "seen" }, words.stillQueued);
    setChildren(byId("state-tilts", HTMLElement), ...state.tried.map(outcome), queued);
  }

  /** @param {Tried} tried */
  function outcome({ tilt, result, state, message }) {
    const follow = () => {
      pick(state ?? picked);
      frame.focus({ preventScroll: true });
    };
    const text = state === null || state === picked ? message : button({}, follow, message);
    return html("li", { class: result }, html("b", { title: words[tilt] }, tilt), text);
  }

  /** Left and right go in the search's order; up and down go between depths. @param {Tilt} arrow */
  function neighbour(arrow) {
    const { path = "", tried = [] } = states[picked] ?? {};
    const child = tried.find(({ result }) => result === "new")?.state;
    return {
      L: picked - 1,
      R: picked + 1,
      U: states.findIndex((state) => state.path === path.slice(0, -1)),
      D: child ?? graph?.layers[path.length + 1]?.[0] ?? picked,
    }[arrow];
  }

  frame.addEventListener("keydown", (event) => {
    const arrow = ARROW_KEYS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    pick(neighbour(arrow));
  });
  addEventListener("resize", layOut);
  onClick("play-state", () => {
    const state = states[picked];
    if (state) page.open("play", withMarbles(start, marblesAt(state.reds, state.blues)));
  });
  return { show };
}

/** Scrolls the frame, and not the page, until the point is well inside. @param {HTMLElement} frame @param {{ x: number, y: number }} point */
function reveal(frame, { x, y }) {
  const margin = 48;
  frame.scrollLeft = Math.max(Math.min(frame.scrollLeft, x - margin), x + margin - frame.clientWidth);
  frame.scrollTop = Math.max(Math.min(frame.scrollTop, y - margin), y + margin - frame.clientHeight);
}
