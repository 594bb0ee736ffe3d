// The states of a search as a graph, one row a depth.

/** @import { State } from "../types.js" */

import { svg } from "../dom.js";
import { words } from "../settings.js";

/** @typedef {{ x: number, y: number }} Point */

/** In pixels. */
const LABEL_WIDTH = 64;
const [NARROWEST, WIDEST] = [42, 110];
const ROW_HEIGHT = 62;
const RADIUS = 14;

export class Graph {
  /** The states' numbers, by depth. @type {number[][]} */
  layers = [];
  element;
  #states;
  /** @type {Point[]} */
  #points = [];
  #nodes;
  #seenEdges = svg("g");

  /** @param {State[]} states @param {number} room The width that needs no scrolling. @param {(state: number) => void} onPick */
  constructor(states, room, onPick) {
    this.#states = states;
    states.forEach(({ path }, number) => {
      this.layers[path.length] = [...(this.layers[path.length] ?? []), number];
    });
    const most = Math.max(...this.layers.map((layer) => layer.length));
    const width = Math.max(room, LABEL_WIDTH + most * NARROWEST);
    const spacing = Math.min(WIDEST, (width - LABEL_WIDTH) / most);
    // States come in the order in which they were met, so no two edges between rows cross.
    this.#points = this.layers.flatMap((layer, depth) =>
      layer.map((_, place) => ({
        x: (LABEL_WIDTH + width) / 2 + (place - (layer.length - 1) / 2) * spacing,
        y: rowY(depth),
      })),
    );

    const winner = states.find(({ tried }) => tried.at(-1)?.result === "won");
    const isShortest = (/** @type {State | undefined} */ state) =>
      Boolean(state && winner?.path.startsWith(state.path));
    const depths = this.layers.length + (winner?.path.length === this.layers.length - 1 ? 1 : 0);
    const goal = winner && this.#goal(winner, spacing);
    const edges = states.flatMap(({ tried }, from) =>
      tried.flatMap(({ tilt, result, state }) =>
        result === "new" && state !== null
          ? edge(this.#point(from), this.#point(state), tilt, isShortest(states[state]))
          : [],
      ),
    );
    this.#nodes = states.map((state, number) => {
      const made = node(state, number, this.#point(number), isShortest(state));
      made.addEventListener("click", () => onPick(number));
      return made;
    });
    this.element = svg(
      "svg",
      { width: Math.max(width, (goal?.x ?? 0) + NARROWEST / 2), height: depths * ROW_HEIGHT, role: "none" },
      svg("g", { "aria-hidden": true }, ...levels(depths, width), ...edges, this.#seenEdges, goal?.element),
      ...this.#nodes,
    );
  }

  /** Rings the state, and draws its tilts that lead back to states already seen. @param {number} number */
  select(number) {
    this.#nodes.forEach((node, other) => {
      node.ariaSelected = `${other === number}`;
    });
    const seen = (this.#states[number]?.tried ?? []).flatMap(({ result, state }) =>
      result === "seen" && state !== null && state !== number ? [state] : [],
    );
    this.#seenEdges.replaceChildren(...seen.map((to) => seenEdge(this.#point(number), this.#point(to))));
    return this.#point(number);
  }

  /** @param {number} number */
  #point(number) {
    return this.#points[number] ?? { x: 0, y: 0 };
  }

  /** The win is the last thing met, so it ends its row. @param {State} winner @param {number} spacing */
  #goal(winner, spacing) {
    const from = this.#point(this.#states.indexOf(winner));
    const last = this.layers[winner.path.length + 1]?.at(-1);
    const x = Math.max(from.x, last === undefined ? 0 : this.#point(last).x + spacing);
    const y = from.y + ROW_HEIGHT;
    const element = svg(
      "g",
      { class: "goal" },
      ...edge(from, { x, y }, winner.tried.at(-1)?.tilt ?? "", true),
      svg("rect", { class: "disc", x: x - 21, y: y - RADIUS, width: 42, height: 2 * RADIUS, rx: 8 }),
      svg("text", { class: "number", x, y }, words.goal),
    );
    return { x, element };
  }
}

/** @param {number} depth */
function rowY(depth) {
  return (depth + 0.5) * ROW_HEIGHT;
}

/** @param {number} depths @param {number} width */
function levels(depths, width) {
  return Array.from({ length: depths }, (_, depth) => [
    svg("path", { class: "level", d: `M${LABEL_WIDTH + 6} ${rowY(depth)}H${width - 12}` }),
    svg("text", { class: "depth", x: 12, y: rowY(depth) }, words.depth(depth)),
  ]).flat();
}

/** @param {State} state @param {number} number @param {Point} at @param {boolean} isShortest */
function node({ path, tried }, number, { x, y }, isShortest) {
  return svg(
    "g",
    {
      id: `state-${number}`,
      class: `node ${isShortest ? "shortest" : ""} ${tried.length === 0 ? "queued" : ""}`,
      transform: `translate(${x} ${y})`,
      role: "option",
      "aria-label": words.state(number, path),
    },
    svg("circle", { class: "ring", r: RADIUS + 5 }),
    svg("circle", { class: "disc", r: RADIUS }),
    svg("text", { class: "number" }, `${number}`),
    tried.some(({ result }) => result === "lost") && svg("text", { class: "loses", x: 19, y: -16 }, "×"),
  );
}

/** @param {Point} from @param {Point} to @param {string} tilt @param {boolean} isShortest */
function edge(from, to, tilt, isShortest) {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const d = `M${from.x} ${from.y}C${from.x} ${middle.y} ${to.x} ${middle.y} ${to.x} ${to.y}`;
  return [
    svg("path", { class: `edge ${isShortest ? "shortest" : ""}`, d }),
    svg("text", { class: "way", ...middle }, tilt),
  ];
}

/** Bowed, so that it does not hide behind the edge that it may retrace. @param {Point} from @param {Point} to */
function seenEdge(from, to) {
  const [right, down] = [to.x - from.x, to.y - from.y];
  const bow = 50 / Math.hypot(right, down);
  const control = `${from.x + right / 2 + down * bow} ${from.y + down / 2 - right * bow}`;
  return svg("path", { class: "edge seen", d: `M${from.x} ${from.y}Q${control} ${to.x} ${to.y}` });
}
