// Mazes with something round them that may be taken for their outer wall, or for their ink.
import assert from "node:assert/strict";
import { test } from "node:test";
import { wayout } from "../support/product.mjs";
import { apart, assertFollows, carve, moved, squares } from "./plans.mjs";
import { draw, RED, WHITE } from "./sheet.mjs";

const SEEDS = [1, 2, 3];
const solve = (sheet, options) => wayout.solve("maze", sheet, options);
const framed = (sheet, inset, width, colour) =>
  sheet.frame([inset, inset], [sheet.height - inset + 1, sheet.width - inset + 1], width, colour);

function assertSolves(sheet) {
  assertFollows(solve(sheet).route, sheet);
  assertFollows(solve(sheet, sheet.ends).route, sheet);
}

test("a window with a title bar leaves no way round the maze in it", () => {
  for (const seed of SEEDS) {
    const sheet = framed(draw(carve(squares(14, 14), seed), { pitch: 22, margin: 44 }), 1, 2);
    sheet.stroke(
      [
        [10, 1],
        [10, sheet.width],
      ],
      22,
    );
    assertSolves(sheet.title(11, [12, sheet.width - 12], 11, WHITE));
  }
});

test("one frame may lie in another", () => {
  for (const seed of SEEDS) {
    const sheet = draw(carve(squares(6, 6), seed), { pitch: 14, wall: 5, margin: 170 });
    assertSolves(framed(framed(sheet, 15, 30), 40, 2).title(70, [140, 280], 20));
  }
});

test("a black title and frame do not make coloured walls a decoration", () => {
  for (const seed of SEEDS) {
    const sheet = draw(carve(squares(6, 7), seed), { pitch: 24, margin: 150, ink: RED });
    assertSolves(framed(sheet, 6, 4).title(50, [60, sheet.width - 60], 20));
  }
});

test("a leaky maze on a framed page is no field of obstacles, with a way round them all", () => {
  for (const seed of SEEDS) {
    const sheet = draw(carve(squares(8, 8), seed), { pitch: 24, margin: 130 });
    for (const row of [132, 324])
      for (const column of [168, 288]) sheet.dot([row, column], 18, WHITE);
    const { route } = solve(framed(sheet, 6, 4), sheet.ends);
    const isIn = (place) => place.every((value) => value > 125 && value < sheet.width - 125);
    assert.ok(route.every(isIn), "it goes round the outside");
  }
});

test("a bare outer wall is the maze's if an end lies within it", () => {
  for (const seed of SEEDS) {
    const plan = carve(squares(12, 12), seed);
    const walls = [...plan.walls, plan.exit];
    const sheet = draw({ ...plan, walls }, { pitch: 20, wall: 10, margin: 30 });
    framed(sheet, 15, 10);
    const [start, goal] = [sheet.route[0], sheet.route.at(-2)].map((end) => end.map(Math.round));
    const opposite = start.map((value) => (value < sheet.width / 2 ? sheet.width - 25 : 25));
    const { route } = solve(sheet, { start: opposite, goal });
    assert.ok(apart(route[0], opposite) < 10);
    assert.ok(route.some((place) => apart(place, start) < 30));
  }
});

test("the way from a tap outside goes round a loose piece of wall", () => {
  // A lattice's route would begin at the door.
  const plan = moved(carve(squares(9, 9), 1), ([y, x]) => [y + x / 12, x + y / 12]);
  const sheet = draw(plan, { margin: 90 });
  const door = sheet.route[0];
  const axis = [0, 1].find((i) => door[i] < 108 || door[i] > sheet.width - 108);
  const at = (out, along) =>
    door.map((value, i) => value + (i === axis ? out * Math.sign(value - sheet.width / 2) : along));
  const piece = [at(45, -12), at(45, 12)];
  sheet.stroke(piece, 3).walls.push(piece);
  const start = at(62, 0).map(Math.round);
  const { route } = solve(sheet, { start, goal: sheet.ends.goal });
  assertFollows(route, { ...sheet, route: [start, ...sheet.route.slice(1)] });
});

test("walls may be hollow", () => {
  for (const seed of SEEDS)
    for (const [pitch, wall, line] of [
      [40, 9, 2],
      [48, 24, 3],
    ]) {
      const sheet = draw(carve(squares(7, 8), seed), { pitch, wall, margin: 30 });
      for (const side of sheet.walls) sheet.stroke(side, wall - 2 * line, WHITE);
      assertSolves(sheet);
    }
});

test("thick walls that run on to the picture's edge are not corridors with no way through", () => {
  for (const seed of SEEDS) {
    const plan = carve(squares(8, 8), seed, { closed: true });
    const isDoor = ([a, b]) => a[0] === b[0] && a[0] % 8 === 0 && Math.min(a[1], b[1]) === 4;
    const walls = plan.walls.filter((wall) => !isDoor(wall));
    const sheet = draw({ ...plan, walls }, { pitch: 45, wall: 31, margin: 40 });
    const row = sheet.height - 43;
    sheet
      .stroke(
        [
          [row, 1],
          [row, 60],
        ],
        7,
      )
      .stroke(
        [
          [row, sheet.width - 60],
          [row, sheet.width],
        ],
        7,
      );
    const { status, route } = solve(sheet);
    assert.equal(status, "solved");
    const middle = sheet.width / 2 + 22;
    assertFollows(route, {
      ...sheet,
      route: [
        [56, middle],
        [sheet.height - 55, middle],
      ],
    });
  }
});

test("a page with very faint walls is no empty room", () => {
  const sheet = draw(carve(squares(9, 9), 1), { margin: 110, ink: [244, 244, 244, 255] });
  framed(sheet, 20, 40).title(70, [130, 270], 14);
  assertFollows(solve(sheet, sheet.ends).route, sheet);
});
