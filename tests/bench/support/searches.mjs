// What the maze's benchmarks race against. Both rivals take rows of 1 for wall and 0 for floor, and
// places as the module does, and give the places of a shortest route after the first.
import pathfinding from "pathfinding";
import { SOLID } from "../../maze/referee.mjs";

export const tileRows = ({ rows, columns, cells }) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from(cells.subarray(row * columns, (row + 1) * columns), (cell) =>
      cell & SOLID ? 1 : 0,
    ),
  );

/** Breadth first from the goal, so that following `next` from the start gives the route. */
export function plainSearch(rows, start, goal) {
  const [height, width] = [rows.length, rows[0].length];
  const [from, to] = [start, goal].map(([row, column]) => (row - 1) * width + column - 1);
  const moves = [0, 1, -1, width, -width];
  const next = new Uint8Array(height * width);
  const queue = new Int32Array(height * width);
  let added = 0;
  const reach = (tile, isWall, move) => {
    if (isWall || next[tile] !== 0) return;
    next[tile] = move;
    queue[added++] = tile;
  };
  reach(to, 0, 1);
  for (let taken = 0; taken < added && next[from] === 0; taken++) {
    const tile = queue[taken];
    const y = (tile / width) | 0;
    const x = tile - y * width;
    if (x > 0) reach(tile - 1, rows[y][x - 1], 1);
    if (x + 1 < width) reach(tile + 1, rows[y][x + 1], 2);
    if (y > 0) reach(tile - width, rows[y - 1][x], 3);
    if (y + 1 < height) reach(tile + width, rows[y + 1][x], 4);
  }
  const route = [];
  for (let tile = from; next[from] !== 0 && tile !== to; route.push(tile))
    tile += moves[next[tile]];
  return route;
}

/** A search spoils the package's grid, so each needs a new one. A* is its usual finder. */
export function packageSearch(rows, start, goal) {
  const ends = [start, goal].flatMap(([row, column]) => [column - 1, row - 1]);
  return new pathfinding.AStarFinder().findPath(...ends, new pathfinding.Grid(rows)).slice(1);
}

/** The least milliseconds that `work` takes, over a third of a second and at least three rounds. */
export function fastest(work) {
  let least = Infinity;
  const end = performance.now() + 333;
  for (let round = 0; round < 3 || performance.now() < end; round++) {
    const began = performance.now();
    work();
    least = Math.min(least, performance.now() - began);
  }
  return least;
}

export const rounded = (number) => Number(number.toPrecision(number < 100 ? 2 : 3));
