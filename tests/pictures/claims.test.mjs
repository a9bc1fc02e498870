// Pictures with an answer that looks sound, and that claims more than they show.
import assert from "node:assert/strict";
import { test } from "node:test";
import { wayout } from "../support/product.mjs";
import { apart, assertFollows, carve, freehand, hexagons, squares } from "./plans.mjs";
import { BLACK, BLUE, draw, WHITE } from "./sheet.mjs";

const SEEDS = [1, 2, 3];
const solve = (sheet, options) => wayout.solve("maze", sheet, options);

test("only the walls' own colour makes a maze unsolvable", () => {
  for (const seed of SEEDS) {
    const sheet = draw(carve(squares(9, 11), seed), { pitch: 24, wall: 12 });
    const middle = sheet.route[sheet.route.length >> 1];
    sheet.dot(middle, 20, [70, 70, 70, 255]);
    assert.throws(() => solve(sheet), { code: "unclear" });
    assert.ok(apart(wayout.read("maze", sheet).doubt, middle) < 12);
    assert.equal(solve(sheet.dot(middle, 20, BLACK)).status, "unsolvable");
  }
});

test("two blots with an easy way between them are not the ends", () => {
  for (const seed of SEEDS) {
    const sheet = draw(carve(squares(20, 20), seed, { closed: true }));
    const [start, goal] = [4, 12].map((index) => sheet.route[index].map(Math.round));
    sheet.dot(start, 10, BLUE).dot(goal, 10, BLUE);
    assert.throws(() => solve(sheet), { code: "no-ends" });
    assert.equal(solve(sheet, { start, goal }).status, "solved");
  }
});

test("in a doubtful picture, a dot that the route leaves unexplained is a question", () => {
  const sheet = draw(carve(squares(9, 11), 2, { closed: true }), { pitch: 36 });
  const [crease, dot] = [8, 16].map((index) => sheet.route[index]);
  for (const axis of [0, 1])
    sheet.stroke(
      [-18, 18].map((by) => crease.map((at, i) => at + by * (i === axis))),
      2,
      [205, 205, 205, 255],
    );
  for (const wall of sheet.walls) sheet.stroke(wall, 3);
  assertFollows(solve(sheet.marked()).route, sheet);
  sheet.dot(dot, 16, BLUE);
  assert.throws(() => solve(sheet), { code: "no-ends", message: /in doubt/ });
  assert.ok(apart(wayout.read("maze", sheet).doubt, dot) < 3);
  assertFollows(solve(sheet, sheet.ends).route, sheet);
});

test("two faint smudges in a photo are not the ends", () => {
  for (const seed of SEEDS) {
    const sheet = draw(carve(squares(9, 11), seed, { closed: true }), { pitch: 32, margin: 50 });
    for (const end of [0, -1]) sheet.dot(sheet.route.at(end), 14, [205, 205, 205, 255]);
    assert.throws(() => solve(sheet.photographed(seed)), { code: "no-ends" });
  }
});

test("the two sides of one wide doorway are not the ends", () => {
  for (const [shape, seed, width] of [
    [hexagons(7, 7), 1, 2],
    [freehand(7, 8), 31, 1.6],
    [freehand(7, 8), 71, 1.8],
  ]) {
    const plan = carve(shape, seed);
    const isFar = ([a, b]) =>
      apart(
        a.map((value, axis) => (value + b[axis]) / 2),
        plan.route[0],
      ) > width;
    const sheet = draw(
      { ...plan, walls: [...plan.walls.filter(isFar), plan.exit] },
      { margin: 50 },
    );
    assert.throws(() => solve(sheet), { code: "no-ends" });
  }
});

test("a page's frame and title leave no way round a small maze", () => {
  for (const seed of SEEDS) {
    const sheet = draw(carve(squares(6, 6), seed), { pitch: 16, wall: 2, margin: 130 });
    const [near, far] = [3, sheet.width - 2];
    sheet.path(
      [near, near, far, far, near].map((y, i, all) => [y, all[(i + 1) % 4]]),
      2,
    );
    for (let x = 130; x < 320; x += 34) sheet.dot([30, x], 28, BLACK).dot([30, x], 18, WHITE);
    assertFollows(solve(sheet, sheet.ends).route, sheet);
  }
});

test("a window round a small maze is not its outer wall", () => {
  for (const seed of SEEDS) {
    const sheet = draw(carve(squares(5, 5), seed), { pitch: 30, margin: 70 });
    const [near, far] = [2, sheet.width - 1];
    const corners = [near, near, far, far, near].map((y, i, all) => [y, all[(i + 1) % 4]]);
    sheet.path(corners, 3).stroke([corners[0], corners[1]], 36);
    for (let x = 20; x < far - 20; x += 10) sheet.dot([10, x], 7, WHITE);
    assertFollows(solve(sheet, sheet.ends).route, sheet);
    assertFollows(solve(sheet).route, sheet);
  }
});

test("faint stretches of a closed outer wall are not its doors", () => {
  for (const seed of SEEDS) {
    const sheet = draw(carve(squares(9, 11), seed));
    for (const end of [0, -1]) {
      const door = sheet.route.at(end);
      const along = door[0] < 25 || door[0] > sheet.height - 25 ? 1 : 0;
      const ends = [-9, 9].map((by) => door.map((value, axis) => value + by * (axis === along)));
      sheet.stroke(ends, 3, [110, 110, 110, 255]);
    }
    assert.throws(() => solve(sheet), { code: "no-ends" });
  }
});

test("a mark's outline that fills its cell does not make the maze unsolvable", () => {
  for (const seed of SEEDS) {
    const sheet = draw(carve(squares(9, 11), seed, { closed: true }), { pitch: 30, wall: 4 });
    const goal = sheet.route.at(-1);
    sheet.frame(...[-15, 15].map((by) => goal.map((value) => value + by)), 4).marked();
    assert.throws(() => solve(sheet, sheet.ends), { code: "unclear" });
  }
});

test("a tap on a blot that cuts the maze in two does not make it unsolvable", () => {
  const sheet = draw(carve(squares(9, 11), 2, { closed: true }), { pitch: 30 });
  const outcomes = sheet.route.slice(8, 20).map((side) => {
    const goal = side.map((value) => 37 + 30 * Math.floor((value - 21) / 30));
    const blotted = draw(carve(squares(9, 11), 2, { closed: true }), { pitch: 30 });
    try {
      return solve(blotted.dot(goal, 29, BLACK), { start: sheet.ends.start, goal }).status;
    } catch (error) {
      return error.code;
    }
  });
  assert.deepEqual([...new Set(outcomes)].sort(), ["solved", "unclear"]);
});
