// The states of a search as a graph, one row a depth. Less is drawn where there is less room.

/** @import { Layout, Point, Tree } from "./layout.js" */

import { html, svg } from "../dom.js";
import { words } from "../settings.js";

/** In pixels. */
const [RADIUS, LEAST_NUMBERED_RADIUS, LEAST_LETTERED_ROW, LABEL_HEIGHT] = [14, 9, 40, 15];

export class Graph {
  /** The labels of the rows, which stay in sight as the drawing scrolls sideways. */
  depths;
  drawing;
  #tree;
  #layout;
  /** @type {SVGGElement[]} */
  #nodes;
  #seenEdges = svg("g");

  /** @param {Tree} tree @param {Layout} layout @param {(state: number) => void} onPick */
  constructor(tree, layout, onPick) {
    this.#tree = tree;
    this.#layout = layout;
    const { width, height, row } = layout;
    const isLabelled = (/** @type {number} */ depth) => depth % Math.ceil(LABEL_HEIGHT / row) === 0;
    const labelled = tree.layers.map((_, depth) => depth).filter(isLabelled);
    this.depths = html(
      "div",
      { class: "depths", "aria-hidden": true },
      ...labelled.map((it) => label(it, layout.rowY(it))),
    );
    this.depths.style.height = `${height}px`;

    const levels = labelled.map((depth) => `M0 ${layout.rowY(depth)}H${width}`).join("");
    const edges = tree.states.flatMap(({ tried }, from) =>
      tried.flatMap(({ tilt, result, state }) => {
        const to = result === "won" ? tree.goal : result === "new" ? state : null;
        return to === null ? [] : this.#edge(from, to, tilt);
      }),
    );
    this.#nodes = tree.states.map((_, number) => {
      const made = this.#node(number);
      made.addEventListener("click", () => onPick(number));
      return made;
    });
    const isOnPath = (/** @type {Element | false} */ one) =>
      one !== false && one.classList.contains("shortest");
    // The path is drawn last, so that no crowd hides it.
    const pathLast = (/** @type {(Element | false)[]} */ all) => [
      ...all.filter((one) => !isOnPath(one)),
      ...all.filter(isOnPath),
    ];
    this.drawing = svg(
      "svg",
      { width: Math.floor(width), height: Math.floor(height), role: "none" },
      svg(
        "g",
        { "aria-hidden": true },
        svg("path", { class: "level", d: levels }),
        ...pathLast(edges),
        this.#seenEdges,
      ),
      ...pathLast(this.#nodes),
    );
  }

  /** Rings the state, and draws its tilts that lead back to states already seen. @param {number} number */
  select(number) {
    this.#nodes.forEach((node, other) => {
      node.ariaSelected = `${other === number}`;
    });
    const seen = (this.#tree.states[number]?.tried ?? []).flatMap(({ result, state }) =>
      result === "seen" && state !== null && state !== number ? [state] : [],
    );
    const from = this.#layout.point(number);
    this.#seenEdges.replaceChildren(...seen.map((to) => seenEdge(from, this.#layout.point(to))));
  }

  /** @param {number} number */
  #node(number) {
    const { path = "", tried = [] } = this.#tree.states[number] ?? {};
    const [{ x, y }, { spacing, row }] = [this.#layout.point(number), this.#layout];
    const [isShortest, isGoal] = [this.#tree.shortest.includes(number), number === this.#tree.goal];
    const radius = Math.max(
      1.5,
      Math.min(RADIUS, row * 0.36, isShortest ? Math.max(spacing * 0.4, 5) : spacing * 0.38),
    );
    const isNumbered = radius >= LEAST_NUMBERED_RADIUS;
    const kind = `${isGoal ? "goal" : "node"} ${isShortest ? "shortest" : tried.length > 0 ? "" : "queued"}`;
    const loses = isNumbered && tried.some(({ result }) => result === "lost");
    const size = radius / RADIUS;
    return svg(
      "g",
      {
        id: `state-${number}`,
        class: isNumbered ? kind : `${kind} dot`,
        transform: `translate(${x} ${y})`,
        role: "option",
        "aria-label": isGoal ? words.wonAfter(path) : words.state(number, path),
      },
      svg("circle", { class: "ring", r: radius + 4 }),
      svg("circle", { class: "disc", r: isNumbered || isShortest ? radius : Math.max(1.2, radius * 0.6) }),
      isNumbered &&
        svg(
          "text",
          { class: "number", transform: `scale(${Math.max(size, 0.75)})` },
          isGoal ? "✓" : `${number}`,
        ),
      loses && svg("text", { class: "loses", x: 17, y: -16, transform: `scale(${size})` }, "×"),
    );
  }

  /** @param {number} parent @param {number} child @param {string} tilt */
  #edge(parent, child, tilt) {
    const [from, to] = [this.#layout.point(parent), this.#layout.point(child)];
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const d = `M${from.x} ${from.y}C${from.x} ${middle.y} ${to.x} ${middle.y} ${to.x} ${to.y}`;
    const kind = this.#tree.shortest.includes(child) ? "shortest" : "";
    const isLettered = this.#layout.row >= LEAST_LETTERED_ROW && this.#layout.spacing >= 2 * RADIUS;
    return [
      svg("path", { class: `edge ${kind}`, d }),
      isLettered && svg("text", { class: `way ${kind}`, ...middle }, tilt),
    ];
  }
}

/** @param {number} depth @param {number} y */
function label(depth, y) {
  const made = html("span", {}, words.depth(depth));
  made.style.top = `${y}px`;
  return made;
}

/** Bowed, so that it does not hide behind the edge that it may retrace. @param {Point} from @param {Point} to */
function seenEdge(from, to) {
  const [right, down] = [to.x - from.x, to.y - from.y];
  const bow = 50 / Math.hypot(right, down);
  const control = `${from.x + right / 2 + down * bow} ${from.y + down / 2 - right * bow}`;
  return svg("path", { class: "edge seen", d: `M${from.x} ${from.y}Q${control} ${to.x} ${to.y}` });
}
