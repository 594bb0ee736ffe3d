// Boards as rows of marks. The page knows none of the rules: it asks.

/** @import { Cell, Grid, Marble, Tilt } from "./types.js" */

/** @type {Record<Tilt, Cell>} */
export const OFFSETS = { L: [0, -1], R: [0, 1], U: [-1, 0], D: [1, 0] };

/** @type {Record<string, Tilt | undefined>} */
export const ARROW_KEYS = { ArrowLeft: "L", ArrowRight: "R", ArrowUp: "U", ArrowDown: "D" };

export const ALL_DIRECTIONS = "LRUD";

const MOST_SIDE = 256;

/** Whether it is rows of marks, of one length and a size that is allowed. @param {unknown} rows @returns {rows is Grid} */
export function isGrid(rows) {
  const isSide = (/** @type {number} */ length) => length >= 3 && length <= MOST_SIDE;
  return (
    Array.isArray(rows) &&
    isSide(rows.length) &&
    rows.every((row) => /^[#.ORB]+$/.test(row) && isSide(row.length) && row.length === rows[0].length)
  );
}

/** @param {Grid} one @param {Grid} other */
export function isSameGrid(one, other) {
  return one.join() === other.join();
}

/** @param {Grid} grid @returns {Cell} */
export function sizeOf(grid) {
  return [grid.length, grid[0]?.length ?? 0];
}

/** @param {Grid} grid @param {Cell} cell */
export function markAt(grid, [row, col]) {
  return grid[row]?.[col];
}

/** @param {Grid} grid @param {Cell} cell @param {string} mark @returns {Grid} */
export function withMark(grid, [row, col], mark) {
  return grid.map((line, at) => (at === row ? line.slice(0, col) + mark + line.slice(col + 1) : line));
}

/** @param {Grid} grid @param {string} marks @returns {Cell[]} */
export function cellsOf(grid, marks) {
  /** @type {Cell[]} */
  const cells = [];
  grid.forEach((line, row) => {
    for (let col = 0; col < line.length; col++) {
      if (marks.includes(line.charAt(col))) cells.push([row, col]);
    }
  });
  return cells;
}

/** @param {Grid} grid @returns {Marble[]} */
export function marblesOf(grid) {
  return marblesAt(cellsOf(grid, "RX"), cellsOf(grid, "BX"));
}

/** @param {Cell[]} reds @param {Cell[]} blues @returns {Marble[]} */
export function marblesAt(reds, blues) {
  return [
    ...reds.map((cell) => /** @type {Marble} */ ({ color: "red", cell })),
    ...blues.map((cell) => /** @type {Marble} */ ({ color: "blue", cell })),
  ];
}

/** The same walls and hole under other marbles. @param {Grid} grid @param {Marble[]} marbles */
export function withMarbles(grid, marbles) {
  return marbles.reduce(
    (rows, { color, cell }) => withMark(rows, cell, color === "red" ? "R" : "B"),
    grid.map((line) => line.replace(/[RB]/g, ".")),
  );
}

/** @param {Grid} grid @param {Cell} cell */
export function isInside(grid, [row, col]) {
  const [rows, cols] = sizeOf(grid);
  return row > 0 && col > 0 && row < rows - 1 && col < cols - 1;
}

/** Keeps what fits, inside a new border. @param {Grid} grid @param {Cell} size @returns {Grid} */
export function resized(grid, [rows, cols]) {
  const inner = grid.slice(1, -1).map((line) => line.slice(1, -1).slice(0, cols - 2));
  const line = (/** @type {number} */ row) => `#${(inner[row] ?? "").padEnd(cols - 2, ".")}#`;
  const border = "#".repeat(cols);
  return [border, ...Array.from({ length: rows - 2 }, (_, row) => line(row)), border];
}

/** @param {Grid} grid */
export function toContest(grid) {
  return `${sizeOf(grid).join(" ")}\n${grid.join("\n")}\n`;
}

/** @param {string} input A board as the routes write it. @returns {Grid} */
export function fromContest(input) {
  return input.trim().split("\n").slice(1);
}
