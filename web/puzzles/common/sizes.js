// An editor's Rows and Columns. The board follows each key, so no size is ever left waiting for
// Enter. Each size is cut from the board as it was before the first key: typing 12 loses nothing
// to the 1.
import { numberField } from "../../base/dom.js";
import { exactly } from "../../base/format.js";
import { watcher } from "../../state/signal.js";
import { Sketch } from "./sketch.js";

/** @import { Board, Grid, Puzzle } from "../../engine/types.js" */
/** @import { Size } from "./grid.js" */

/**
 * Gives the board at another size, or says why it cannot be had.
 * @template {Puzzle} P
 * @typedef {(board: Board<P>, size: Size) => Grid | string} Resize
 */

const LARGEST_SIDE = 2000;

/** A board's cells at another size, with `filler` in the new ones. @type {(board: Grid, size: Size, filler: number) => Uint8Array} */
export function cropped(board, { rows, columns }, filler) {
  const cells = new Uint8Array(rows * columns).fill(filler);
  for (let row = 0; row < Math.min(rows, board.rows); row++) {
    const from = row * board.columns;
    cells.set(board.cells.subarray(from, from + Math.min(columns, board.columns)), row * columns);
  }
  return cells;
}

/**
 * @template {Puzzle} P
 * @param {import("../../state/tab.js").Tab} tab
 * @param {Resize<P>} resize
 */
export function createSizeFields(tab, resize) {
  const fields = /** @type {const} */ ([
    ["rows", numberField("Rows", { min: 1 })],
    ["columns", numberField("Columns", { min: 1 })],
  ]);
  /** @type {{ sketch: Sketch<P>, before: Board<P>, input: HTMLInputElement } | null} */
  let typing = null;
  let refusal = "";
  const hasTravelled = watcher();

  /** @type {(side: keyof Size, input: HTMLInputElement) => void} */
  function follow(side, input) {
    if (!typing) {
      /** @type {Sketch<P>} */
      const sketch = new Sketch(tab);
      typing = { sketch, before: sketch.board, input };
    }
    const { sketch, before } = typing;
    const most = Math.max(LARGEST_SIDE, before[side]);
    const size = { rows: before.rows, columns: before.columns, [side]: input.valueAsNumber };
    const grid =
      input.validity.valid && size[side] <= most
        ? resize(before, size)
        : `The ${side} can be from 1 to ${exactly(most)}.`;
    // A size that cannot be had leaves the board as it was, not as the last key but one made it.
    /** @param {string} reason */
    const refuse = (reason) => {
      refusal = reason;
      if (sketch.board !== before) sketch.change(before);
    };
    refusal = "";
    if (typeof grid === "string") refuse(grid);
    else sketch.change(grid, ({ message }) => refuse(message));
    tab.changed.emit();
  }

  /** Ends the typing. The fields then say what the board is. */
  function settle() {
    typing = null;
    refusal = "";
    tab.changed.emit();
  }

  for (const [side, { input }] of fields) {
    input.addEventListener("input", () => follow(side, input));
    input.addEventListener("blur", settle);
    input.addEventListener("keydown", ({ key }) => key === "Enter" && !refusal && settle());
  }

  return {
    labels: fields.map(([, { label }]) => label),
    settle,
    remark: () => refusal,
    render() {
      if (hasTravelled(tab.history.travels)) [typing, refusal] = [null, ""];
      for (const [side, { input }] of fields) {
        const shown = String(tab.board?.[side]);
        if (input !== typing?.input && input.value !== shown) input.value = shown;
      }
    },
  };
}
