// The user's own board, with its undo. The browser keeps it, and all its tabs share it.

/** @import { Grid } from "../types.js" */

import { isGrid, isSameGrid } from "../grid.js";
import { recallList, remember, watch } from "../storage.js";

const MOST_STEPS = 200;
/** Storage is small and shared, and a board can have 65,536 cells. */
const MOST_KEPT_CELLS = 140_000;

export class OwnBoard {
  /** Each earlier board, and the present one last. */
  #steps = recallList("boards", isGrid);
  #undone = recallList("undone-boards", isGrid);
  /** Called when another tab has changed it. */
  onChangeElsewhere = () => {};
  #catchUp = watch("boards", () => {
    const steps = recallList("boards", isGrid);
    if (steps.length > 0) [this.#steps, this.#undone] = [steps, recallList("undone-boards", isGrid)];
    this.onChangeElsewhere();
  });

  /** @param {Grid} first For someone who has drawn nothing yet. */
  constructor(first) {
    if (this.#steps.length > 0) return;
    this.#steps = [first];
    this.#save();
  }

  get grid() {
    return this.#steps.at(-1) ?? [];
  }

  get canUndo() {
    return this.#steps.length > 1;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** @param {Grid} grid @param {boolean} isSameStep It goes on from the last change, as a stroke does. */
  change(grid, isSameStep = false) {
    this.#catchUp();
    if (isSameGrid(grid, this.grid)) return;
    if (isSameStep && this.canUndo) this.#steps.pop();
    this.#steps = [...this.#steps, grid].slice(-MOST_STEPS);
    this.#undone = [];
    this.#save();
  }

  undo() {
    this.#catchUp();
    if (this.canUndo) this.#undone.push(...this.#steps.splice(-1));
    this.#save();
  }

  redo() {
    this.#catchUp();
    this.#steps.push(...this.#undone.splice(-1));
    this.#save();
  }

  #save() {
    remember("undone-boards", latest(this.#undone));
    remember("boards", latest(this.#steps));
  }
}

/** As many as there is room for. @param {Grid[]} grids */
function latest(grids) {
  let cells = 0;
  const tooOld = grids.findLastIndex((grid) => {
    cells += grid.length * (grid[0]?.length ?? 0);
    return cells > MOST_KEPT_CELLS;
  });
  return grids.slice(tooOld + 1);
}
