// Pictures that can be seen in more than one way, where the wrong way also has a route.
import assert from "node:assert/strict";
import { test } from "node:test";
import { wayout } from "../support/product.mjs";
import { apart, assertFollows, carve, randomFrom, rings, squares } from "./plans.mjs";
import { BLACK, BLUE, draw, GREEN, RED, Sheet, slanted, WHITE } from "./sheet.mjs";

const SEEDS = [1, 2, 3];
const solve = (sheet, options) => wayout.solve("maze", sheet, options);
const line = (...values) => [values.slice(0, 2), values.slice(2)];

/** Lines right across the sheet, both ways. */
function rule(sheet, first, step, colour) {
  for (let at = first; at < sheet.height; at += step)
    sheet.stroke(line(at, first, at, sheet.width - first), 1, colour);
  for (let at = first; at < sheet.width; at += step)
    sheet.stroke(line(first, at, sheet.height - first, at), 1, colour);
  return sheet;
}

/** Square tiles, from rows in which # is wall, S and E are marks, and g is grey. */
function tiled(rows, size, margin = 0) {
  const sheet = new Sheet(...[rows[0].length, rows.length].map((n) => n * size + 2 * margin));
  for (let y = 0; y < rows.length * size; y++)
    for (let x = 0; x < rows[0].length * size; x++) {
      const tile = rows[Math.floor(y / size)][Math.floor(x / size)];
      const colour = { "#": BLACK, S: GREEN, E: RED, g: [64, 64, 64, 255] }[tile] ?? WHITE;
      sheet.data.set(colour, 4 * ((y + margin) * sheet.width + x + margin));
    }
  return sheet;
}

function assertKeepsToFloor(route, rows, size, margin = 0) {
  const tileAt = ([y, x]) =>
    rows[Math.floor((y - 1 - margin) / size)][Math.floor((x - 1 - margin) / size)];
  assert.deepEqual([route[0], route.at(-1)].map(tileAt), ["S", "E"]);
  for (const [index, to] of route.slice(1).entries())
    for (let share = 0; share < 1; share += 1 / 64) {
      const place = to.map((value, axis) =>
        Math.round(value + (route[index][axis] - value) * share),
      );
      assert.notEqual(tileAt(place), "#", `it is on a wall at ${place}`);
    }
}

const TILES = [
  "###########",
  "#S  #     #",
  "### # ### #",
  "#   #   # #",
  "# ##### # #",
  "#     # # #",
  "# ### # # #",
  "#   #   #E#",
  "###########",
];

test("a grid that is ruled over tiles is no wall, whatever its tone", () => {
  for (const colour of [BLACK, WHITE, [150, 150, 150, 255]]) {
    const sheet = rule(tiled(TILES, 20, 20), 20, 20, colour);
    assertKeepsToFloor(solve(sheet).route, TILES, 20, 20);
  }
});

test("taps on grey tiles do not lead along the walls", () => {
  const rows = TILES.map((row) => row.replace(/[SE]/, "g"));
  const sheet = tiled(rows, 24, 20);
  const [bottom, right] = [sheet.height, sheet.width];
  for (const y of [1, bottom]) sheet.stroke(line(y, 1, y, right), 1);
  for (const x of [1, right]) sheet.stroke(line(1, x, bottom, x), 1);
  const { route } = solve(sheet, { start: [56, 56], goal: [200, 248] });
  assertKeepsToFloor([[56, 56], ...route, [200, 248]], TILES, 24, 20);
});

test("thin walls inside a thick outline are no grid", () => {
  for (const seed of SEEDS) {
    const sheet = draw(carve(rings(5), seed, { blocked: seed === 3 }), { pitch: 24, wall: 2 });
    const centre = [sheet.height / 2, sheet.width / 2];
    for (const wall of sheet.walls)
      if (wall.every((end) => apart(end, centre) > 8.8 * 24)) sheet.stroke(wall, 8);
    if (seed === 3) assert.equal(solve(sheet).status, "unsolvable");
    else assertFollows(solve(sheet).route, sheet);
  }
});

test("a field of obstacles needs no outer wall", () => {
  const rows = ["S #    # ", "  # ## # ", " ## #    ", "    # ## ", "# #   # E"];
  assertKeepsToFloor(solve(tiled(rows, 16)).route, rows, 16);
});

test("half the border may be a bare L", () => {
  for (const rows of [5, 7, 11]) {
    const combs = Array.from({ length: rows - 1 }, (_, row) => line(row + 1, 0, row + 1, 4));
    const corner = [line(0, 0, 0, 5), line(0, 5, rows - 1, 5)];
    const walls = [...corner, line(1, 0, rows, 0), line(rows, 0, rows, 5), ...combs];
    const route = [
      [0.5, 0],
      [0.5, 4.5],
      [rows - 0.5, 4.5],
      [rows - 0.5, 5],
    ];
    const sheet = draw({ walls, route }, { wall: 2 });
    assertFollows(solve(sheet).route, sheet);
  }
});

test("a few walls of another colour are not walked through", () => {
  for (const seed of SEEDS) {
    const sheet = draw(carve(squares(12, 14), seed));
    const isInner = ([y, x]) => y > 50 && y < 230 && x > 50 && x < 270;
    for (const wall of sheet.walls) if (wall.every(isInner)) sheet.stroke(wall, 4, BLUE);
    assertFollows(solve(sheet).route, sheet);
  }
});

test("a cartoon beside a door is no part of the maze", () => {
  const sheet = draw(carve(squares(16, 16), 2), { pitch: 16, wall: 2, margin: 110 });
  for (const [y, x] of [sheet.route[0], sheet.route.at(-1)]) {
    const away = (value, side) => value + 52 * Math.round((value / side - 0.5) * 1.9);
    const head = [away(y, sheet.height), away(x, sheet.width)];
    sheet.dot(head, 64, BLACK).dot(head, 20, WHITE);
  }
  assertFollows(solve(sheet).route, sheet);
});

test("white walls on nothing are seen", () => {
  const sheet = draw(carve(squares(9, 12), 1), { ink: WHITE, paper: [255, 255, 255, 0] });
  assertFollows(solve(sheet).route, sheet);
});

test("a refusal gives the place of its doubt", () => {
  const sheet = draw(carve(squares(9, 12), 6, { blocked: true }), { pitch: 40 });
  const crack = sheet.route[sheet.route.length >> 1];
  assert.ok(apart(wayout.read("maze", sheet.dot(crack, 5, WHITE)).doubt, crack) < 12);

  const photo = draw(slanted(carve(squares(9, 12), 3, { blocked: true })), {
    pitch: 32,
    margin: 50,
  });
  const { doubt } = wayout.read("maze", photo.photographed(3));
  const message = new RegExp(`row ${doubt[0]}, column ${doubt[1]}`);
  assert.throws(() => solve(photo), { code: "unclear", message });
});

test("a small maze in a large photo is sampled by its corridors", () => {
  const plan = slanted(carve(squares(20, 20), 5));
  const sheet = draw(plan, { pitch: 14, wall: 2, margin: 720 }).photographed(5);
  assertFollows(solve(sheet).route, sheet);
  const { scale, cells } = wayout.read("maze", sheet);
  assert.deepEqual([scale, cells.length], [1, sheet.width * sheet.height]);
});

test("noise of a coarser grain is no maze either", () => {
  const random = randomFrom(1);
  for (const grain of [2, 3]) {
    const row = () => Array.from({ length: 700 }, () => (random() < 0.5 ? "#" : " "));
    assert.throws(() => solve(tiled(Array.from({ length: 700 }, row), grain)), { code: "no-maze" });
  }
});

test("noise and a strip are refused, and not for lack of memory", () => {
  const random = randomFrom(1);
  for (const sheet of [new Sheet(700, 700), new Sheet(1_000_000, 1), new Sheet(3, 200_000)]) {
    for (let at = 0; at < sheet.data.length; at += 4) if (random() < 0.5) sheet.data.set(BLACK, at);
    assert.throws(() => solve(sheet), { code: /no-maze|no-ends|unclear/ });
  }
});

/** Blurs the colours and keeps the greys, as a JPEG does. */
function smeared(sheet) {
  const { width, data } = sheet;
  const source = data.slice();
  const grey = (at) => (5 * source[at] + 9 * source[at + 1] + 2 * source[at + 2]) / 16;
  const around = [-2, -1, 0, 1, 2].flatMap((y, _, all) => all.map((x) => 4 * (y * width + x)));
  for (let at = around.at(-1); at < data.length - around.at(-1); at += 4)
    for (let channel = 0; channel < 3; channel++) {
      const hues = around.map((by) => source[at + by + channel] - grey(at + by));
      data[at + channel] = grey(at) + hues.reduce((sum, hue) => sum + hue) / hues.length;
    }
  return sheet;
}

test("a tile's smeared colour does not hide the thin walls beside it", () => {
  for (const seed of [1, 2, 3, 4, 5, 6]) {
    const sheet = draw(carve(squares(7, 8), seed, { closed: true }), { pitch: 24, wall: 1 });
    for (const [end, colour] of [
      [0, [0, 200, 0, 255]],
      [-1, [255, 0, 0, 255]],
    ]) {
      const [y, x] = sheet.route.at(end);
      for (let by = -11; by <= 11; by++)
        sheet.stroke(line(y + by, x - 11, y + by, x + 11), 1, colour);
    }
    assertFollows(solve(smeared(sheet), sheet.ends).route, sheet);
  }
});

test("a route may keep to two bare corridors along the rim", () => {
  for (const [cells, wall] of [
    [12, 2],
    [40, 2],
    [40, 6],
    [90, 3],
  ]) {
    const random = randomFrom(cells);
    const walls = [
      line(0, 0, 0, cells),
      line(0, cells, cells - 1, cells),
      line(1, 0, cells, 0),
      line(cells, 0, cells, cells),
    ];
    for (let y = 1; y < cells; y++)
      for (let x = 1; x < cells; x++)
        walls.push(random() < 0.5 ? line(y, x - 1, y, x) : line(y, x, y + 1, x));
    const route = [
      [0.5, 0],
      [0.5, cells - 0.5],
      [cells - 0.5, cells - 0.5],
      [cells - 0.5, cells],
    ];
    const sheet = draw({ walls, route }, { pitch: 12, wall });
    for (const ends of [{}, sheet.ends]) assert.equal(solve(sheet, ends).steps, 2 * cells);
  }
});

test("a corridor between two doors may run half-way round, with hardly a turning", () => {
  const isGap = ([a, b]) => a[1] === 18 && b[1] === 18 && [3, 14].includes(Math.min(a[0], b[0]));
  const inner = carve(squares(18, 18), 1, { closed: true }).walls.filter((wall) => !isGap(wall));
  const left = [line(-1, 12, -1, -1), line(-1, -1, 19, -1), line(19, -1, 19, 5)];
  const right = [line(-1, 13, -1, 19), line(-1, 19, 19, 19), line(19, 19, 19, 6)];
  const walls = [...inner, ...left, ...right, line(-1, 12, 0, 12), line(18, 5, 19, 5)];
  const route = [
    [-1, 12.5],
    [-0.5, 18.5],
    [18.5, 18.5],
    [19, 5.5],
  ];
  const sheet = draw({ walls, route }, { wall: 5 });
  // Without its bare outer wall, the maze has two other doors.
  assert.throws(() => solve(sheet), { code: "no-ends" });
  assertFollows(solve(sheet, sheet.ends).route, sheet);
});
