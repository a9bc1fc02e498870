// The shapes in which programs give a puzzle. C takes text, pixels, or a maze's numbers as cells.
import { WayoutError } from "./error.js";

/** @import { Cells, Grid, Input, Pixels, Rows, Text } from "./types.js" */

/**
 * @param {Input} input
 * @returns {input is Pixels}
 */
export const isPixels = (input) =>
  typeof input === "object" && input !== null && "width" in input && "data" in input;

/**
 * @param {unknown} value
 * @returns {value is ArrayLike<any>}
 */
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/** @param {unknown} cell */
const cellText = (cell) => String(typeof cell === "boolean" ? Number(cell) : cell);

/**
 * Whether an item is a grid and not a row: its own items are rows of several cells.
 * @param {unknown} item
 */
const isGrid = (item) =>
  Array.isArray(item) &&
  item.length > 0 &&
  item.every((row) => isList(row) || /^\s*[01][\s,;01]+$/.test(row));

/** @param {Rows} rows */
function gridText(rows) {
  const cells = rows.map((row) => (isList(row) ? Array.from(row, cellText) : [cellText(row)]));
  // Cells of several characters need a separator to stay one cell each.
  const isWide = (/** @type {string[]} */ row, /** @type {number} */ index) =>
    isList(rows[index]) && row.some((cell) => cell.length !== 1 && [...cell].length !== 1);
  const separator = cells.some(isWide) ? "," : "";
  return cells.map((row) => `${row.join(separator)}\n`).join("");
}

/**
 * @param {unknown} input
 * @returns {input is Cells}
 */
const hasCells = (input) => typeof input === "object" && input !== null && "cells" in input;

/** @param {string} message */
const badBoard = (message) => new WayoutError({ code: "bad-board", message });

/**
 * Whether it is a board, as `read` gives and `write` takes. A maze's cells may also be any tiles.
 * @param {string} puzzle
 * @param {Input} input
 * @returns {input is Grid}
 */
export function isBoard(puzzle, input) {
  if (!hasCells(input)) return false;
  if (puzzle !== "maze" || "style" in input) return true;
  if ("start" in input || "goal" in input)
    throw badBoard(
      "Found cells with ends, which could be tiles or a board. Give tiles their ends as options, " +
        "and keep the style of a board.",
    );
  return false;
}

/**
 * @param {Cells} grid
 * @returns {Rows}
 */
function rowsOf({ rows, columns, cells }) {
  if (
    ![rows, columns].every((n) => Number.isInteger(n) && n > 0) ||
    cells?.length !== rows * columns
  )
    throw badBoard(`Expected one cell for each place of ${rows} rows and ${columns} columns.`);
  const list = /** @type {any} */ (cells);
  const cut = list.subarray ?? Array.prototype.slice;
  return Array.from({ length: rows }, (_, y) => cut.call(list, y * columns, (y + 1) * columns));
}

/** @type {(row: ArrayLike<any>, values: Int16Array, first: number) => boolean} */
function copyRow(row, values, first) {
  for (let column = 0; column < row.length; column++) {
    const cell = row[column];
    if (typeof cell === "number" ? (cell << 16) >> 16 !== cell : typeof cell !== "boolean")
      return false;
    values[first + column] = cell;
  }
  return true;
}

/** Their every item fits a cell. @type {Function[]} */
const NARROW_ARRAYS = [Uint8Array, Uint8ClampedArray, Int8Array, Int16Array];

/**
 * Copies a rectangle of small whole numbers or of booleans. Null for any other input.
 * @param {Exclude<Input, Pixels>} input
 * @param {(count: number) => Int16Array | null} allocate
 */
export function asCells(input, allocate) {
  const rows = /** @type {any[]} */ (hasCells(input) ? rowsOf(input) : input);
  if (!Array.isArray(rows) || !isList(rows[0]) || typeof rows[0][0] === "string") return null;
  const columns = rows[0].length;
  if (columns === 0 || !rows.every((row) => isList(row) && row.length === columns)) return null;
  const cells = allocate(rows.length * columns);
  if (!cells) return null;
  for (let y = 0; y < rows.length; y++)
    if (NARROW_ARRAYS.includes(rows[y]?.constructor)) cells.set(rows[y], y * columns);
    else if (!rows[y] || !copyRow(rows[y], cells, y * columns)) return null;
  return { rows: rows.length, columns, cells };
}

/**
 * @param {Exclude<Input, Pixels>} input
 * @returns {Text}
 */
export function asText(input) {
  if (hasCells(input)) return gridText(rowsOf(input));
  if (!Array.isArray(input)) return /** @type {Text} */ (input);
  const isPair = input.length === 2 && input.every(isGrid);
  return isPair ? input.map(gridText).join("\n") : gridText(input);
}

/**
 * Whether it lists its cells one by one, and its text could not be taken for fields when it has none.
 * @param {Exclude<Input, Pixels>} input
 */
export function listsCells(input) {
  const rows = hasCells(input) ? rowsOf(input) : input;
  if (!Array.isArray(rows) || rows.length === 0 || !rows.every(isList)) return false;
  return !Array.from(rows[0]).some((cell) => cell === "," || cell === '"');
}

/**
 * The same puzzle as plain data, which can be sent to a worker.
 * @param {string} puzzle
 * @param {Input} input
 * @returns {Input}
 */
export function portable(puzzle, input) {
  if (isPixels(input)) return { width: input.width, height: input.height, data: input.data };
  if (isBoard(puzzle, input)) return { ...input };
  if (puzzle !== "maze" || !listsCells(input)) return asText(input);
  const rows = /** @type {Rows} */ (hasCells(input) ? rowsOf(input) : input);
  const cells = asCells(rows, (count) => new Int16Array(count));
  return cells ?? rows.map((row) => Array.from(row, cellText));
}
