// Grids as a game holds them, a quarter of their tiles wall: one walk from arrays, and many in a maze
// that was read once. Beside a plain search in JavaScript and the npm package pathfinding.
import assert from "node:assert/strict";
import { scattered, seeded } from "../maze/boards.mjs";
import { wayout } from "../support/product.mjs";
import { fastest, packageSearch, plainSearch, rounded, tileRows } from "./support/searches.mjs";

const WALKS = 20;
const below = seeded(1);

/** Pairs of places that are joined, and at most `reach` rows and columns apart. */
function walksIn(rows, reach) {
  const within = (at) => Math.min(Math.max(at - reach + below(2 * reach + 1), 1), rows.length);
  const walks = [];
  while (walks.length < WALKS) {
    const start = [1 + below(rows.length), 1 + below(rows.length)];
    const walk = [start, start.map(within)];
    const isOnFloor = walk.every(([row, column]) => !rows[row - 1][column - 1]);
    if (isOnFloor && plainSearch(rows, ...walk).length > 0) walks.push(walk);
  }
  return walks;
}

const table = {};
for (const side of [32, 256, 1000]) {
  const rows = tileRows(scattered(side, side, side, 25));
  const maze = wayout.maze(rows, { wall: "1" });
  const searches = {
    "route, µs": (start, goal) => maze.route(start, goal).steps,
    "solve, µs": (start, goal) => wayout.solve("maze", rows, { start, goal, wall: "1" }).steps,
    "plain search, µs": (start, goal) => plainSearch(rows, start, goal).length,
    "pathfinding, µs": (start, goal) => packageSearch(rows, start, goal).length,
  };
  for (const [name, reach] of Object.entries({ near: 8, far: side })) {
    const walks = walksIn(rows, reach);
    const steps = walks.map((walk) => plainSearch(rows, ...walk).length);
    const row = {};
    for (const [column, search] of Object.entries(searches)) {
      const walkAll = () => walks.map((walk) => search(...walk));
      assert.deepEqual(walkAll(), steps);
      row[column] = rounded((1000 * fastest(walkAll)) / WALKS);
    }
    table[`${side} by ${side}, ${name}`] = row;
  }
  maze.free();
}
console.table(table);
