// Mazes as programs hold them: arrays, typed arrays and boards, and many walks in one maze.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/wayout.mjs";
import { carved, places, scattered, seeded, withAnyDoors } from "../maze/boards.mjs";
import { indexOf, inside, SOLID, STEPS } from "../maze/referee.mjs";
import { drawLines, LINE_STYLES } from "../maze/styles.mjs";
import { wayout } from "../support/product.mjs";

const rowsOf = (board, wall = 1, floor = 0) =>
  Array.from({ length: board.rows }, (_, y) =>
    Array.from({ length: board.columns }, (_, x) =>
      board.cells[y * board.columns + x] & SOLID ? wall : floor,
    ),
  );

function distancesFrom(board, start) {
  const distances = new Int32Array(board.cells.length).fill(-1);
  const queue = board.cells[indexOf(board, start)] & SOLID ? [] : [start];
  if (queue.length > 0) distances[indexOf(board, start)] = 0;
  for (const place of queue)
    for (const { by, side } of Object.values(STEPS)) {
      const next = [place[0] + by[0], place[1] + by[1]];
      const isOpen = board.cells[indexOf(board, place)] & side && inside(board, next);
      if (!isOpen || distances[indexOf(board, next)] >= 0) continue;
      distances[indexOf(board, next)] = distances[indexOf(board, place)] + 1;
      queue.push(next);
    }
  return distances;
}

/** Holds one walk from a random place, to goals at most `reach` away, to the reference search. */
function assertWalks(maze, board, below, reach) {
  const start = [1 + below(board.rows), 1 + below(board.columns)];
  const near = (at, most) => Math.min(Math.max(at - reach + below(2 * reach + 1), 1), most);
  const goals = Array.from({ length: below(2) ? 1 : below(4) }, () => [
    near(start[0], board.rows),
    near(start[1], board.columns),
  ]);
  const distances = distancesFrom(board, start);
  const reached = goals.map((goal) => distances[indexOf(board, goal)]).filter((n) => n >= 0);
  const route = maze.route(start, goals.length === 1 ? goals[0] : goals);
  if (below(8) === 0) assert.deepEqual(maze.distances(start), distances);
  if (reached.length === 0) return assert.equal(route, null);
  assert.equal(route.steps, Math.min(...reached));
  const path = [start];
  for (const arrow of route.answer) {
    const [place, { by, side }] = [path.at(-1), STEPS[arrow]];
    assert.ok(board.cells[indexOf(board, place)] & side);
    path.push([place[0] + by[0], place[1] + by[1]]);
  }
  assert.deepEqual(route, { steps: path.length - 1, answer: route.answer, path });
  assert.ok(goals.some((goal) => String(goal) === String(path.at(-1))));
}

const open = (board, solvers = wayout) =>
  board.cells[0] >= SOLID
    ? solvers.maze(rowsOf(board), { wall: "1" })
    : solvers.maze(drawLines(board, LINE_STYLES["+--+"], "SE"));

test("each of many walks is a shortest one, whatever came before it", () => {
  const below = seeded(1);
  for (const board of [
    scattered(1, 30, 1, 10),
    scattered(9, 7, 2, 30),
    scattered(90, 110, 3, 33),
    carved(40, 30, 4, 10),
  ]) {
    const maze = open(board);
    for (let walk = 0; walk < 60; walk++) assertWalks(maze, board, below, [0, 2, 6, 99][walk % 4]);
    maze.free();
  }
});

test("several mazes are open at once, are freed in any order, and leave their room", async () => {
  const [solvers, below] = [await load(), seeded(2)];
  const boards = [5, 9, 20, 33, 60].map((side) => scattered(side, side + 3, side, 25));
  const mazes = [];
  for (let round = 0; round < 150; round++) {
    const board = boards[below(boards.length)];
    mazes.push({ board, maze: open(board, solvers) });
    if (mazes.length > 6) mazes.splice(below(mazes.length), 1)[0].maze.free();
    const some = mazes[below(mazes.length)];
    assertWalks(some.maze, some.board, below, 99);
  }
  const large = { rows: 600, columns: 600, cells: new Uint8Array(360_000) };
  const afterOneMore = () => {
    const maze = solvers.maze(large, { wall: "1" });
    assert.equal(maze.route([1, 1], [600, 600]).steps, 1198);
    maze.free();
    return solvers.memoryBytes;
  };
  const bytes = afterOneMore();
  for (let round = 0; round < 8; round++) assert.equal(afterOneMore(), bytes);
});

test("a freed maze, and a place that is none, give clear errors", () => {
  const maze = wayout.maze(["S.#", "..E"]);
  for (const place of [[0, 1], [3, 1], [1, 4], [1.5, 1], [1], ["1", "1"], [2 ** 32 + 1, 1], null]) {
    assert.throws(() => maze.route(place, [1, 1]), { name: "WayoutError", code: "bad-option" });
    assert.throws(() => maze.route([1, 1], [[1, 2], place]), { code: "bad-option" });
    assert.throws(() => maze.distances(place), { code: "bad-option" });
  }
  assert.equal(maze.route([1, 1], [2, 3]).steps, 3);
  maze[Symbol.dispose ?? Symbol.for("Symbol.dispose")]();
  maze.free();
  assert.throws(() => maze.route([1, 1], [2, 3]), { name: "WayoutError", code: "freed" });
  assert.throws(() => maze.distances([1, 1]), { code: "freed" });
});

test("a walk may use the ends outside the border, and any alphabet", () => {
  const board = withAnyDoors(carved(6, 7, 5), seeded(5));
  const text = drawLines(board, LINE_STYLES["+--+"], "IU");
  const options = { arrows: "→←↑↓" };
  const { answer, path } = wayout.maze(text, options).route(board.start, board.goal);
  assert.equal(answer, wayout.solve("maze", text, options).answer);
  assert.deepEqual([path[0], path.at(-1)], [board.start, board.goal]);
});

test("a maze that does not fit in memory is refused, and the others go on", async () => {
  const solvers = await load({ memoryLimit: 8 << 20 });
  const grid = { rows: 500, columns: 500, cells: new Uint8Array(250_000) };
  const mazes = [];
  assert.throws(
    () => {
      for (;;) mazes.push(solvers.maze(grid, { wall: "1" }));
    },
    { code: "out-of-memory" },
  );
  mazes.pop().free();
  for (const maze of mazes) assert.equal(maze.route([2, 2], [4, 5]).steps, 5);
});

test("numbers are read alike in any kind of array", async () => {
  const board = scattered(14, 17, 7, 25);
  const steps = distancesFrom(board, board.start)[indexOf(board, board.goal)];
  assert.ok(steps > 5);
  const flat = (Kind, rows) => ({ ...{ rows: 14, columns: 17 }, cells: Kind.from(rows.flat()) });
  for (const [wall, floor] of [
    [1, 0],
    [0, 1],
    [255, 0],
    [-1, 0],
    [100000, 7],
    [0.5, 2],
  ]) {
    const rows = rowsOf(board, wall, floor);
    const options = { wall: String(wall), start: board.start, goal: board.goal };
    const kinds = [Array, Float64Array, Int32Array, Int16Array, Uint8Array, Int8Array];
    for (const Kind of kinds.filter((Kind) => Kind.of(wall)[0] === wall))
      for (const input of [rows.map((row) => Kind.from(row)), flat(Kind, rows)])
        assert.equal(wayout.solve("maze", input, options).steps, steps, `${wall} ${Kind.name}`);
  }
  const options = { wall: "1", start: board.start, goal: board.goal };
  assert.equal(wayout.solve("maze", rowsOf(board, true, false), options).steps, steps);
  assert.equal(
    (await wayout.solveAsync("maze", flat(Uint8Array, rowsOf(board)), options)).steps,
    steps,
  );
});

test("with its walls named, an array is kept cell for cell, whatever its shape or its ends", () => {
  for (let seed = 0; seed < 120; seed++) {
    const [wall, floor] = [
      [1, 0],
      [255, 0],
      ["#", " "],
    ][seed % 3];
    const board = scattered(2 + (seed % 7), (wall === "#" ? 2 : 1) + (seed % 5), seed, 35);
    if (floor === " " && !board.cells.some((cell) => cell & SOLID)) continue; // It is empty.
    const maze = wayout.maze(rowsOf(board, wall, floor), { wall: String(wall) });
    assert.deepEqual(maze.distances(board.start), distancesFrom(board, board.start), `${seed}`);
    maze.free();
  }
});

test("cells that make no grid are refused", () => {
  const cells = new Uint8Array(6);
  for (const input of [
    { rows: 2, columns: 2, cells },
    { cells },
    { rows: 2, columns: 3, cells, start: [1, 1] },
  ])
    assert.throws(() => wayout.solve("maze", input), { code: "bad-board" });
});

test("solve takes the board that read returns", async () => {
  const tiles = scattered(9, 12, 3, 20);
  const ends = { start: tiles.start, goal: tiles.goal };
  for (const [puzzle, input, options] of [
    ["desert", "S..3...\n......E\n"],
    ["lock", wayout.generate("lock", { size: 4 })],
    ["maze", wayout.generate("maze", { size: 6 })],
    ["maze", "#######\n#E..S.E\n#######\n"],
    ["maze", rowsOf(tiles, 0, 1), { wall: "0", form: "tiles", ...ends }],
  ]) {
    const board = wayout.read(puzzle, input, options);
    const { answer } = wayout.solve(puzzle, input, options);
    assert.equal(wayout.solve(puzzle, board).answer, answer);
    assert.equal(wayout.solve(puzzle, board, options).answer, answer);
    assert.equal((await wayout.solveAsync(puzzle, board)).answer, answer);
  }
  const board = wayout.read("maze", wayout.generate("maze", { size: 5, ends: "corners" }));
  const maze = wayout.maze(board);
  for (const goal of [...places(board)].slice(1))
    assert.equal(wayout.solve("maze", { ...board, goal }).steps, maze.route([1, 1], goal).steps);
});
