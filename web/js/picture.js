// A board drawn in SVG, one unit a cell, and its marbles rolling.

/** @import { Cell, Grid, Marble, Roll } from "./types.js" */

import { box, prefersStillness, svg } from "./dom.js";
import { cellsOf, marblesOf, markAt, sizeOf } from "./grid.js";
import { words } from "./settings.js";

const CORNER = 0.2;
const DROP_MS = 220;
const SUNK_SIZE = 0.6;
/** Distance grows with the square of time, as it does down a slope. */
const FALLING = "cubic-bezier(0.333, 0, 0.667, 0.333)";

export class Picture {
  #layer = svg("g");
  /** @type {SVGGElement[]} */
  #shown = [];
  element = svg("svg", { role: "img" });

  /** @param {Grid} [grid] */
  constructor(grid) {
    if (grid) this.draw(grid);
  }

  /** @param {Grid} grid @param {Marble[]} marbles */
  draw(grid, marbles = marblesOf(grid)) {
    const [rows, cols] = sizeOf(grid);
    const walls = wallOutline(grid);
    this.element.setAttribute("viewBox", `0 0 ${cols} ${rows}`);
    this.element.style.setProperty("--rows", `${rows}`);
    this.element.style.setProperty("--cols", `${cols}`);
    this.element.replaceChildren(
      svg("rect", { class: "ground", x: 0.5, y: 0.5, width: cols - 1, height: rows - 1 }),
      svg("path", { class: "seams", d: seams(rows, cols) }),
      ...cellsOf(grid, "O").map(([row, col]) =>
        svg("circle", { class: "pit", cx: col + 0.5, cy: row + 0.5, r: 0.41 }),
      ),
      svg("path", { class: "walls-shade", d: walls, transform: "translate(0 0.07)" }),
      svg("path", { class: "walls", d: walls }),
      this.#layer,
    );
    this.place(marbles);
  }

  /** Puts the marbles at rest. Two on one cell are set askew, so that both show. @param {Marble[]} marbles */
  place(marbles) {
    this.#shown = marbles.map((marble) => {
      const isCrowded = marbles.some((other) => other !== marble && isSame(other.cell, marble.cell));
      const size = (marble.isSunk ? SUNK_SIZE : 1) * (isCrowded ? 0.75 : 1);
      const skew = isCrowded ? size * (marble.color === "red" ? -0.26 : 0.26) : 0;
      const element = marbleElement(marble);
      element.style.transform = at([marble.cell[0] + skew, marble.cell[1] + skew], size);
      return element;
    });
    this.#layer.replaceChildren(...this.#shown);
    const places = marbles.map(({ color, cell }) => words.markAt(words[color], ...cell));
    this.element.ariaLabel = places.join(", ") || words.board;
  }

  /** Ends with the marbles where the rolls leave them, unless redrawn meanwhile. @param {Roll[]} rolls */
  async roll(rolls) {
    this.place(rolls.map(({ color, from }) => ({ color, cell: from })));
    const shown = this.#shown;
    if (!prefersStillness()) {
      const longest = Math.max(1, ...rolls.map(lengthOf));
      const unit = Math.min(140, 700 / Math.sqrt(longest));
      await Promise.allSettled(rolls.map((roll, index) => animate(shown[index], roll, unit)));
    }
    if (shown !== this.#shown) return;
    this.place(rolls.map(endOf));
  }
}

/** @param {SVGGElement | undefined} element @param {Roll} roll @param {number} unit The time for one cell. */
async function animate(element, roll, unit) {
  const rolling = [{ transform: at(roll.from, 1) }, { transform: at(roll.to, 1) }];
  const duration = unit * Math.sqrt(lengthOf(roll));
  await element?.animate(rolling, { duration, easing: FALLING, fill: "forwards" }).finished;
  if (roll.stop !== "hole") return;
  const dropping = { transform: at(roll.to, SUNK_SIZE) };
  await element?.animate(dropping, { duration: DROP_MS, easing: "ease-out", fill: "forwards" }).finished;
}

/** Besides its colour each has its letter, and blue has a band. @param {Marble} marble */
function marbleElement({ color }) {
  return svg(
    "g",
    { class: `marble ${color}` },
    svg("circle", { class: "shade", cy: 0.06, r: 0.38 }),
    svg("circle", { class: "glass", r: 0.38 }),
    color === "blue" && svg("circle", { class: "band", r: 0.28 }),
    // Browsers round tiny font sizes up, so the letter is set large and scaled down.
    svg("text", { y: 14, transform: "scale(0.009)" }, color === "red" ? "R" : "B"),
  );
}

/** All the walls as one path, with a corner rounded wherever it juts out. @param {Grid} grid */
function wallOutline(grid) {
  const outline = (/** @type {Cell} */ [row, col]) => {
    const isOpen = (/** @type {number} */ down, /** @type {number} */ right) =>
      markAt(grid, [row + down, col + right]) !== "#";
    const corner = (/** @type {number} */ down, /** @type {number} */ right) => {
      const [x, y] = [col + (right + 1) / 2, row + (down + 1) / 2];
      if (!isOpen(down, 0) || !isOpen(0, right)) return `${x} ${y}`;
      const ends = [`${x} ${y - down * CORNER}`, `${x - right * CORNER} ${y}`];
      if (down !== right) ends.reverse();
      return `${ends[0]}Q${x} ${y} ${ends[1]}`;
    };
    return `M${corner(-1, -1)}L${corner(-1, 1)}L${corner(1, 1)}L${corner(1, -1)}Z`;
  };
  return cellsOf(grid, "#").map(outline).join("");
}

/** @param {number} rows @param {number} cols */
function seams(rows, cols) {
  const across = Array.from({ length: rows - 1 }, (_, row) => `M1 ${row + 1}H${cols - 1}`);
  const down = Array.from({ length: cols - 1 }, (_, col) => `M${col + 1} 1V${rows - 1}`);
  return [...across, ...down].join("");
}

/** @param {Cell} cell @param {number} scale */
function at([row, col], scale) {
  return `translate(${col + 0.5}px, ${row + 0.5}px) scale(${scale})`;
}

/** @param {Roll} roll @returns {Marble} */
export function endOf({ color, to, stop }) {
  return { color, cell: to, isSunk: stop === "hole" };
}

/** @param {Roll} roll */
export function lengthOf({ from, to }) {
  return Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]);
}

/** @param {Cell} one @param {Cell} other */
function isSame(one, other) {
  return one[0] === other[0] && one[1] === other[1];
}

/** @param {Grid} grid */
export function tray(grid) {
  return box("tray small", new Picture(grid).element);
}
