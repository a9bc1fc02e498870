// Assertions that the maze's suites share.
import assert from "node:assert/strict";
import { wayout } from "../support/product.mjs";

const essentials = ({ rows, columns, start, goal, cells }) => ({
  rows,
  columns,
  start,
  goal,
  cells: String(cells),
});

/** The text reads as exactly this board. */
export function assertReadsAs(text, board, options) {
  let found;
  try {
    found = wayout.read("maze", text, options);
  } catch (error) {
    assert.fail(`${error.message}\n${text}`);
  }
  assert.deepEqual(essentials(found), essentials(board), `${found.reading}\n${text}`);
}

/** The error that a text is refused with. */
export function refusal(text, options) {
  try {
    wayout.solve("maze", text, options);
  } catch (error) {
    assert.equal(error.name, "WayoutError");
    return error;
  }
  return assert.fail(`not refused:\n${text}`);
}

export { lines } from "./lines.mjs";
