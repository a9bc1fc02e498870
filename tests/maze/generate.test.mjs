// The generator's shapes, and where it puts the ends.
import assert from "node:assert/strict";
import { test } from "node:test";
import { wayout } from "../support/product.mjs";
import { distances, shortest } from "./referee.mjs";

const ENDS = ["doors", "sides", "corners", "centre", "farthest", "random"];
const generated = (options) => wayout.read("maze", wayout.generate("maze", options));

test("every shape reads back at its size and can be solved, wherever its ends go", () => {
  for (const ends of ENDS)
    for (const rows of [1, 2, 3, 8])
      for (const columns of rows === 1 ? [2, 3, 9] : [1, 2, 3, 9])
        for (const loops of [0, 30, 100]) {
          const options = { rows, columns, ends, loops, seed: rows * columns };
          const board = generated(options);
          assert.deepEqual([board.rows, board.columns], [rows, columns], JSON.stringify(options));
          assert.ok(shortest(board) > 0, JSON.stringify(options));
        }
});

test("the size stands in for rows or columns that are not given", () => {
  const square = wayout.generate("maze", { size: 6, seed: 3 });
  assert.equal(wayout.generate("maze", { size: 6, rows: 6, ends: "doors", seed: 3 }), square);
  assert.equal(wayout.generate("maze", { rows: 6, columns: 6, seed: 3 }), square);
  assert.equal(generated({ size: 6, rows: 2 }).columns, 6);
});

test("the ends go where they are asked to", () => {
  const endsOf = (ends) => {
    const { start, goal } = generated({ rows: 5, columns: 7, ends });
    return `${start} to ${goal}`;
  };
  assert.equal(endsOf("doors"), "1,0 to 5,8");
  assert.equal(endsOf("corners"), "1,1 to 5,7");
  assert.equal(endsOf("centre"), "1,0 to 3,4");
  assert.equal(endsOf("center"), "1,0 to 3,4");
});

test("no two cells of a maze without loops are further apart than its farthest ends", () => {
  for (let seed = 0; seed < 10; seed++) {
    const board = generated({ rows: 5, columns: 6, ends: "farthest", seed });
    const cells = [...distances(board).keys()].map((key) => key.split(",").map(Number));
    const reaches = cells.flatMap((start) => [...distances({ ...board, start }).values()]);
    assert.equal(shortest(board), Math.max(...reaches));
  }
});

test("options that make no maze are refused", () => {
  for (const [options, code] of [
    [{ ends: "edges" }, "bad-option"],
    [{ size: 1, ends: "corners" }, "bad-option"],
    [{ rows: 0 }, "bad-option"],
    [{ columns: 3001 }, "too-large"],
  ])
    assert.throws(() => wayout.generate("maze", options), { code });
});
