// The ends that a person sees, and what is asked when there are none.
import assert from "node:assert/strict";
import { test } from "node:test";
import { wayout } from "../support/product.mjs";
import { apart, assertFollows, carve, hexagons, rings, squares } from "./plans.mjs";
import { BLACK, BLUE, draw, GREEN, RED, slanted, WHITE } from "./sheet.mjs";

const SEEDS = [1, 2, 3];
const solve = (sheet, options) => wayout.solve("maze", sheet, options);
const closed = (seed) => draw(carve(squares(9, 11), seed, { closed: true }), { pitch: 30 });
const rounded = (place) => place.map(Math.round);

function assertRunsForward(route, sheet) {
  assertFollows(route, sheet);
  assert.ok(apart(route[0], sheet.route[0]) <= sheet.pitch, "it runs backwards");
}

/** The point that lies `cells` outside the entrance, for end 0, or the exit, for end -1. */
function beyond(sheet, end, cells) {
  const door = sheet.route.at(end);
  const away = [0, 1].map((axis) => door[axis] / [sheet.height, sheet.width][axis] - 0.5);
  const axis = Math.abs(away[0]) > Math.abs(away[1]) ? 0 : 1;
  return door.map((value, i) => value + (i === axis) * Math.sign(away[i]) * cells * sheet.pitch);
}

function drawArrow(sheet, tail, tip, colour) {
  const [down, across] = [0, 1].map((axis) => (tip[axis] - tail[axis]) / 3);
  const barb = (side) => [tip[0] - down + side * across, tip[1] - across - side * down];
  sheet.stroke([tail, tip], 3, colour).path([barb(0.6), tip, barb(-0.6)], 3, colour);
}

function withArrows(seed, colour) {
  const sheet = draw(carve(squares(12, 12), seed), { margin: 90 });
  drawArrow(sheet, beyond(sheet, 0, 3), beyond(sheet, 0, 1), colour);
  drawArrow(sheet, beyond(sheet, -1, 1), beyond(sheet, -1, 3), colour);
  return sheet;
}

const FIGURES = {
  "black dots": (sheet, place) => sheet.dot(place, 13, BLACK),
  "black rings": (sheet, place) => sheet.dot(place, 18, BLACK).dot(place, 13, WHITE),
  "blue dots": (sheet, place) => sheet.dot(place, 13, BLUE),
  crosses: (sheet, [y, x]) => {
    for (const lean of [-6, 6])
      sheet.path(
        [-1, 1].map((way) => [y + 6 * way, x + lean * way]),
        2,
      );
  },
};

for (const [name, drawAt] of Object.entries(FIGURES))
  test(`two ${name} are the ends`, () => {
    for (const seed of SEEDS) {
      const sheet = closed(seed);
      for (const end of [0, -1]) drawAt(sheet, sheet.route.at(end));
      assertFollows(solve(sheet).route, sheet);
      assertRunsForward(solve(sheet, sheet.ends).route, sheet);
    }
  });

test("green is the start and red the goal, whatever else is marked", () => {
  for (const seed of SEEDS) {
    const sheet = closed(seed).marked();
    assertRunsForward(solve(sheet).route, sheet);
    assertRunsForward(solve(sheet.dot(sheet.route[4], 12, BLUE)).route, sheet);
  }
});

test("three marks alike are a question", () => {
  const sheet = closed(1);
  for (const index of [0, 6, -1]) sheet.dot(sheet.route.at(index), 13, BLUE);
  assert.throws(() => solve(sheet), { code: "no-ends" });
});

test("dark dots are the ends in a photo, though the walls are as thick as they are", () => {
  for (const seed of SEEDS) {
    const plan = slanted(carve(squares(10, 12), seed, { closed: true }));
    const sheet = draw(plan, { pitch: 36, wall: 16, margin: 60 });
    sheet.dot(sheet.route[0], 19, [25, 80, 55, 255]).dot(sheet.route.at(-1), 19, [30, 40, 95, 255]);
    assertRunsForward(solve(sheet.photographed(seed)).route, sheet);
  }
});

test("a mark's own outline does not shut it in", () => {
  const sheet = draw(carve(squares(8, 8), 3, { closed: true }), { pitch: 48, wall: 24 });
  for (const end of [0, -1]) sheet.dot(sheet.route.at(end), 26, BLACK);
  sheet.dot(sheet.route[0], 22, GREEN).dot(sheet.route.at(-1), 22, RED);
  assertRunsForward(solve(sheet).route, sheet);
});

test("the route follows the arrows, in a drawing and in a photo", () => {
  for (const seed of [1, 2, 3, 4]) {
    for (const sheet of [BLACK, RED].map((colour) => withArrows(seed, colour)))
      assertRunsForward(solve(sheet).route, sheet);
    const photo = withArrows(seed, BLACK).photographed(seed);
    assertRunsForward(solve(photo).route, photo);
  }
});

test("a fat arrow that stands in its doorway gives the direction too", () => {
  for (const seed of [1, 2, 3, 4])
    for (const end of [0, -1]) {
      const sheet = draw(carve(squares(12, 12), seed), { margin: 60 });
      const [tail, neck, tip] = (end ? [-0.4, 0.4, 1] : [1, 0.2, -0.4]).map((cells) =>
        beyond(sheet, end, cells),
      );
      const [down, across] = [0, 1].map((axis) => Math.sign(tip[axis] - tail[axis]));
      const beside = ([y, x], by) => [y + by * across, x + by * down];
      for (let by = -8; by <= 8; by++)
        sheet.stroke([beside(neck, by), tip], 1, RED).path(
          [tail, neck].map((point) => beside(point, by / 2)),
          1,
          RED,
        );
      assertRunsForward(solve(sheet).route, sheet);
    }
});

test("arrows choose two doors out of three", () => {
  const sheet = withArrows(2, BLACK);
  const isOuter = (wall) => wall.every(([y]) => y < 95) || wall.every(([, x]) => x < 95);
  const isFar = ([corner]) => [0, -1].every((end) => apart(corner, sheet.route.at(end)) > 120);
  const [from, to] = sheet.walls.find((wall) => isOuter(wall) && isFar(wall));
  sheet.dot([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], 16, WHITE);
  assertRunsForward(solve(sheet).route, sheet);
});

test("a tap on an arrow leads to its door", () => {
  for (const seed of SEEDS) {
    const sheet = withArrows(seed, BLACK);
    const [start, goal] = [0, -1].map((end) => rounded(beyond(sheet, end, 2)));
    assertRunsForward(solve(sheet, { start, goal }).route, sheet);
  }
});

/** A maze whose exit is walled up again. */
function withOneDoor(shape, seed) {
  const plan = carve(shape, seed);
  return draw({ ...plan, walls: [...plan.walls, plan.exit] }, { pitch: 24, margin: 50 });
}

test("one entrance asks for the goal, and needs nothing else", () => {
  for (const shape of [squares(9, 11), hexagons(9, 9)]) {
    const sheet = withOneDoor(shape, 2);
    assert.throws(() => solve(sheet), { code: "no-ends", message: /Give its goal/ });
    const { start, goal } = wayout.read("maze", sheet);
    assert.ok(apart(start, sheet.route[0]) < sheet.pitch);
    assert.equal(goal, null);
    const outside = rounded(beyond(sheet, 0, 1));
    for (const ends of [
      { start, goal: outside },
      { start: outside, goal: outside },
    ])
      assert.throws(() => solve(sheet, ends), { code: "bad-end" });
    sheet.route.pop();
    assertRunsForward(solve(sheet, { goal: sheet.ends.goal }).route, sheet);
  }
});

test("one entrance leads to a central room", () => {
  const sheet = withOneDoor(rings(5), 1);
  const { route, reading } = solve(sheet);
  assert.ok(apart(route[0], sheet.route[0]) < sheet.pitch);
  assert.ok(apart(route.at(-1), [sheet.height / 2, sheet.width / 2]) < sheet.pitch);
  assert.match(reading, /central room/);
});

test("a gap that is drawn through the outer wall leaves the ends as they were", () => {
  for (const seed of [5, 6, 9]) {
    const sheet = draw(carve(squares(7, 9), seed), { pitch: 30, margin: 30 });
    const before = solve(sheet).route;
    const isOuter = (wall) => wall.every(([y]) => y < 35) || wall.every(([y]) => y > 235);
    for (const [from, to] of sheet.walls.filter(isOuter)) {
      const middle = from.map((value, axis) => (value + to[axis]) / 2);
      for (const ends of [{}, { start: before[0], goal: before.at(-1) }]) {
        const { route } = solve(sheet, { ...ends, mend: `gap 21 ${rounded(middle)}` });
        assert.deepEqual(
          [route[0], route.at(-1)],
          [before[0], before.at(-1)],
          `a gap at ${middle}`,
        );
      }
    }
  }
});

test("taps that just miss the floor do not turn thick walls into corridors", () => {
  for (const margin of [0, 20])
    for (const seed of SEEDS) {
      const plan = carve(squares(7, 8), seed, { closed: true });
      const sheet = draw(plan, { pitch: 24, wall: 12, margin });
      const missed = (end) => {
        const cell = sheet.route.at(end);
        const sides = [-8, 8].flatMap((by) =>
          [0, 1].map((axis) => cell.map((value, i) => value + by * (i === axis))),
        );
        return sides
          .map(rounded)
          .find(([y, x]) => !sheet.data[4 * ((y - 1) * sheet.width + x - 1)]);
      };
      assertRunsForward(solve(sheet, { start: missed(0), goal: missed(-1) }).route, sheet);
    }
});

test("two rings are the ends in a photo", () => {
  const sheet = draw(slanted(carve(squares(8, 9), 2, { closed: true })), { pitch: 44, margin: 50 });
  for (const end of [0, -1]) FIGURES["black rings"](sheet, sheet.route.at(end));
  assertFollows(solve(sheet.photographed(2)).route, sheet);
});

test("two letters are the ends, though their strokes are thinner than the walls", () => {
  for (const seed of SEEDS) {
    const sheet = draw(carve(squares(9, 11), seed, { closed: true }), { pitch: 36, wall: 12 });
    for (const end of [0, -1]) sheet.letter(sheet.route.at(end), 14, 2);
    assertFollows(solve(sheet).route, sheet);
  }
});

test("a cartoon in a room is the goal, and the route stops beside it", () => {
  for (const seed of SEEDS) {
    const sheet = withOneDoor(rings(5), seed);
    const centre = [sheet.height / 2, sheet.width / 2 + 10];
    for (let width = 72; width > 0; width -= 18)
      sheet.dot(centre, width, BLACK).dot(centre, width - 4, WHITE);
    sheet.stroke(
      [-35, 35].map((by) => [centre[0] + by, centre[1]]),
      2,
    );
    const { route } = solve(sheet);
    assert.ok(apart(route[0], sheet.route[0]) < sheet.pitch);
    assert.ok(Math.abs(apart(route.at(-1), centre) - 40) < 6);
  }
});

test("a coloured word beside a door points to it, and is not itself the end", () => {
  for (const seed of SEEDS) {
    const sheet = draw(carve(squares(12, 12), seed), { margin: 90 });
    for (const end of [0, -1]) {
      const [y, x] = beyond(sheet, end, 1.8);
      for (const by of [-17, 0, 17]) sheet.letter([y - 8, x + by], 12, 6, RED);
    }
    assertFollows(solve(sheet).route, sheet);
  }
});

test("one mark and a central room are a question", () => {
  const sheet = draw(carve(rings(5), 1, { closed: true }), { pitch: 24 });
  assert.throws(() => solve(sheet.dot(sheet.route[0], 12, BLUE)), { code: "no-ends" });
});

test("an end on the far side of a small maze is not led round it to a door", () => {
  const sheet = withOneDoor(squares(5, 5), 2);
  const start = rounded(beyond(sheet, -1, 1.9));
  assert.throws(() => solve(sheet, { start, goal: rounded(sheet.route[3]) }), { code: "bad-end" });
});
