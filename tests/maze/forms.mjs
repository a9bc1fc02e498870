// One board, written in the forms that do not draw it with lines or plain tiles.
import { places } from "./boards.mjs";
import { DOWN, indexOf, LEFT, RIGHT, SOLID, UP } from "./referee.mjs";

const range = (count) => Array.from({ length: count }, (_, i) => i);
const cellAt = (board, row, column) => board.cells[indexOf(board, [row + 1, column + 1])];
const fromZero = ([row, column]) => [row - 1, column - 1];

/** Whether each side of a cell, counted from 0, is a wall: north, east, south, west. */
const wallsAt = (board, row, column) =>
  [UP, RIGHT, DOWN, LEFT].map((side) => !(cellAt(board, row, column) & side));

const grid = (board, write) =>
  range(board.rows).map((row) =>
    range(board.columns).map((column) => write(wallsAt(board, row, column), row, column)),
  );
const named = (names, values) => Object.fromEntries(names.map((name, i) => [name, values[i]]));
const bits = (flags, weights) => flags.reduce((sum, flag, i) => sum + flag * weights[i], 0);
const not = (flags) => flags.map((flag) => !flag);
const text = (rows, between) => `${rows.map((row) => row.join(between)).join("\n")}\n`;
const transposed = (rows) => rows[0].map((_, i) => rows.map((row) => row[i]));
const hex = (walls) => bits(walls, [1, 2, 4, 8]).toString(16);
const COMPASS = ["north", "east", "south", "west"];

const wallArrays = (board, border) => ({
  horizontal_walls: range(board.rows + 1)
    .map((row) => range(board.columns).map((x) => (row ? +wallsAt(board, row - 1, x)[2] : 1)))
    .slice(...(border ? [0] : [1, -1])),
  vertical_walls: grid(board, (walls) => +walls[1]).map((row) =>
    border ? [1, ...row] : row.slice(0, -1),
  ),
});

const thinWalls = (wall, width) => (board) => {
  const stretch = (stands) => (stands ? wall : " ").repeat(width);
  const rows = grid(board, (walls) => walls).flatMap((row) => [
    [wall, ...row.map((walls) => stretch(false) + (walls[1] ? wall : " "))],
    [wall, ...row.map((walls) => stretch(walls[2]) + wall)],
  ]);
  return text([[wall.repeat(board.columns * (width + 1) + 1)], ...rows], "");
};

/** For a board of lines whose ends are its corners. */
export const CELL_FORMS = {
  "hex digits": (board) => text(grid(board, hex), ""),
  "hex digits in capitals, spaced": (board) => text(grid(board, hex), " ").toUpperCase(),
  "hex digits as strings": (board) => JSON.stringify(grid(board, hex).map((row) => row.join(""))),
  "decimal bits": (board) =>
    text(
      grid(board, (walls) => bits(walls, [8, 4, 2, 1])),
      ",",
    ),
  "bits of open sides": (board) =>
    JSON.stringify(grid(board, (walls) => bits(not(walls), [1, 4, 2, 8]))),
  "bits in a C array": (board) =>
    `int m[][9] = {\n${grid(board, (walls) => `0x0${hex(walls)}`)
      .map((row) => `{${row}}, // a row\n`)
      .join("")}};`,
  "binary digits": (board) =>
    text(
      grid(board, (walls) => walls.map(Number).join("")),
      " ",
    ),
  pyamaze: (board) =>
    text(
      [
        ["  cell  ,E,W,N,S"],
        ...transposed(
          grid(board, ([n, e, s, w], y, x) => [`"(${y + 1}, ${x + 1})"`, +!e, +!w, +!n, +!s]),
        ).flat(),
      ],
      ",",
    ),
  "a table with named columns": (board) =>
    text(
      [
        ["x", "y", "left", "top", "right", "bottom"],
        ...grid(board, ([n, e, s, w], y, x) => [x, y, w, n, e, s]).flat(),
      ],
      ";",
    ),
  "a table of row, column and walls": (board) =>
    text(grid(board, (walls, y, x) => [y, x, ...walls.map(Number)]).flat(), "\t"),
  "objects in rows": (board) =>
    JSON.stringify({ maze: grid(board, (walls) => named(COMPASS, walls)) }, null, 1),
  "objects in columns": (board) =>
    JSON.stringify(transposed(grid(board, (walls) => named([..."NESW"], walls)))),
  "objects with coordinates, y upwards": (board) =>
    JSON.stringify(
      grid(board, (walls, y, x) => ({
        x,
        y: board.rows - 1 - y,
        visited: true,
        walls: named(["top", "right", "bottom", "left"], walls),
      })).flat(),
    ),
  "objects with posX and posY": (board) =>
    JSON.stringify(
      grid(board, (walls, posY, posX) => ({
        posX,
        posY,
        parentX: 0,
        ...named(["wallTop", "wallRight", "wallBottom", "wallLeft"], walls.map(Number)),
      })).flat(),
    ),
  "objects with two sides": (board) =>
    JSON.stringify({
      width: board.columns,
      cells: grid(board, (walls) => ({ rightWall: walls[1], bottomWall: walls[2] })).flat(),
    }),
  "objects with a list of flags": (board) =>
    JSON.stringify(grid(board, (walls, i, j) => ({ i, j, walls })).flat()),
  "objects with a list of names": (board) =>
    JSON.stringify(grid(board, (walls) => ({ open: COMPASS.filter((_, i) => !walls[i]) }))),
  "lists of four flags": (board) => JSON.stringify(grid(board, (walls) => walls.map(Number))),
  "two arrays": (board) => JSON.stringify(wallArrays(board, true)),
  "two arrays without the border": (board) => JSON.stringify(wallArrays(board, false)),
  "thin walls of #": thinWalls("#", 3),
  "thin walls of blocks": thinWalls("█", 2),
};

const tiles = (board, wall, floor) =>
  range(board.rows).map((row) =>
    range(board.columns).map((column) => (cellAt(board, row, column) & SOLID ? wall : floor)),
  );
const ends = (board, names, write = (place) => place) =>
  named(
    names,
    [board.start, board.goal].map((end) => write(fromZero(end))),
  );
const listed = (board, write) =>
  tiles(board, 1, 0)
    .map((row) => `${write(row)},\n`)
    .join("");
const xy = ([y, x]) => ({ x, y });

/** For a board of tiles whose ends are the floor nearest its corners. */
export const TILE_FORMS = {
  "half blocks": (board) => {
    const rows = [...tiles(board, 1, 0), Array(board.columns).fill(0)];
    return text(
      range(rows.length >> 1).map((y) =>
        rows[2 * y].map((upper, x) => " ▀▄█"[upper + 2 * rows[2 * y + 1][x]]),
      ),
      "",
    );
  },
  "doubled digits": (board) => text(tiles(board, "11", "00"), ""),
  "the maze after other arrays": (board) =>
    JSON.stringify({
      visited: tiles(board, 0, 0),
      path: [
        [1, 1],
        [1, 2],
      ],
      layout: tiles(board, 1, 0),
    }),
  "two variables": (board) =>
    `seen = ${JSON.stringify(tiles(board, 0, 0))}\nmaze = np.array(${JSON.stringify(tiles(board, 1, 0))}, dtype=int)\n`,
  "Java, in a method": (board) =>
    `class A {\n  void f(int n) {\n    int[][] maze = new int[][] {\n${listed(board, (row) => `new int[]{${row}}`)}};\n    solve(maze, 0, 0);\n  }\n}\n`,
  "Rust's vectors": (board) => `let maze = vec![\n${listed(board, (row) => `vec![${row}]`)}];\n`,
  "rows in calls": (board) => `maze = [\n${listed(board, (row) => `list("${row.join("")}")`)}]\n`,
  "rows with methods": (board) =>
    `char[][] maze = {\n${listed(board, (row) => `"${row.join("")}".toCharArray()`)}};\n`,
  "comments between rows": (board) =>
    `maze = [\n# it's a row: [0, 1]\n${listed(board, (row) => `[${row}]`).replace("\n", " # top (north\n")}]\n`,
  "a template string": (board) => `const maze = \`${text(tiles(board, "#", "."), "").trim()}\`;\n`,
  "a raw string": (board) => `auto maze = R"(\n${text(tiles(board, "#", "."), "")})";\n`,
  "an object for each row": (board) =>
    JSON.stringify(tiles(board, "#", ".").map((row, y) => ({ id: `r${y}`, line: row.join("") }))),
  "one list and a width": (board) =>
    JSON.stringify({ width: board.columns, height: board.rows, data: tiles(board, 1, 0).flat() }),
  words: (board) => JSON.stringify(tiles(board, "wall", "path")),
  "an object for each tile": (board) =>
    JSON.stringify(
      tiles(board, "wall", "floor").flatMap((kinds, row) =>
        kinds.map((type, col) => ({ row, col, type })),
      ),
    ),
  "empty fields": (board) => text(tiles(board, "X", ""), ";"),
};

/** For a board of tiles with any ends. */
export const STATED_FORMS = {
  "x and y": (board) =>
    JSON.stringify({ ...ends(board, ["entrance", "exit"], xy), grid: tiles(board, 1, 0) }),
  "keys for each number": (board) => {
    const [start, end] = [board.start, board.goal].map(fromZero);
    return JSON.stringify({
      map: tiles(board, 1, 0),
      startRow: start[0],
      startCol: start[1],
      end_x: end[1],
      end_y: end[0],
    });
  },
  remarks: (board) => {
    const { start, goal } = ends(board, ["start", "goal"], ([y, x]) => `row ${y}, column ${x}`);
    return `${text(tiles(board, "#", "."), "")}Start position: ${start}\nThe goal is at ${goal}\n`;
  },
  "a list of walls": (board) =>
    JSON.stringify({
      rows: board.rows,
      cols: board.columns,
      ...ends(board, ["start", "target"], xy),
      obstacles: [...places(board)]
        .filter((place) => board.cells[indexOf(board, place)] & SOLID)
        .map((place) => xy(fromZero(place))),
    }),
};
