// A lock that was made by a few steps gives those steps back, whatever its size.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runJson, wayout } from "../support/product.mjs";
import { DISTURBANCES, disturbedLock, PICTURES, pictureOf } from "./few-steps.mjs";
import { lockFrom, matrixOf, randomFrom, randomLock, textOf } from "./locks.mjs";
import { PATTERNS, patternOf } from "./patterns.mjs";
import { afterSteps, refereed } from "./referee.mjs";
import { seeds, solved } from "./solved.mjs";

const isUndone = (lock) => solved(lock).steps <= lock.enough;

// With the margin that the search adds, 52 and 60 end a row on a chunk and on a word.
const SIZES = [19, 52, 60, 131];

for (const how of [...Object.keys(DISTURBANCES), 2])
  test(`${how === 2 ? "scrambled by two" : how}, every picture comes back`, () => {
    for (const [index, name] of Object.keys(PICTURES).entries()) {
      const size = SIZES[(index + String(how).length) % SIZES.length];
      assert.ok(isUndone(disturbedLock(pictureOf(name, size, 1), how, 1)), `${name} at ${size}`);
    }
  });

test("noise comes back from five steps", () => {
  for (const size of [48, 100])
    assert.ok(isUndone(disturbedLock(pictureOf("noise", size, 1), 5, 1)), `at ${size}`);
});

test("regular patterns come back from three steps, within twice as many", () => {
  for (const name of Object.keys(PATTERNS))
    for (const seed of seeds(2)) {
      const lock = disturbedLock(patternOf(name, 40, seed), 3, seed);
      assert.ok(
        ["normal", "deep"].some((effort) => solved(lock, effort).steps <= 6),
        name,
      );
    }
});

test("checks in which neighbours are as often unlike as alike are not taken for noise", () => {
  const checks = matrixOf(40, (row, column) => ((row >> 1) + (column >> 1)) % 2);
  for (const seed of seeds(4)) assert.ok(solved(disturbedLock(checks, 3, seed)).steps <= 6);
});

test("it makes no difference which side was scrambled", () => {
  const { start, target, enough } = disturbedLock(pictureOf("shapes", 40, 2), 3, 2);
  assert.ok(isUndone({ start: target, target: start, enough }));
});

test("the generator's scrambles by three nearly all come back in three", () => {
  const scrambles = seeds(12).map((seed) =>
    lockFrom(wayout.generate("lock", { size: 16 + 3 * seed, scramble: 3, seed })),
  );
  assert.ok(scrambles.filter((lock) => solved(lock).steps <= 3).length >= 10);
});

test("after a wrong step, the way home is one step longer", () => {
  const lock = disturbedLock(pictureOf("shapes", 32, 3), 2, 3);
  const after = "flip-vertical 5,7 24,20";
  const moved = { start: afterSteps(lock.start, [after]), target: lock.target };
  assert.ok(refereed(wayout.solve("lock", textOf(lock), { after }), moved).steps <= 3);
});

test("cells that were moved by hand take at most four steps each", () => {
  for (const count of [1, 30]) {
    const target = pictureOf("noise", 90, count);
    const start = target.map((row) => [...row]);
    const below = randomFrom(count);
    for (let moved = 0; moved < count; ) {
      const [from, to] = [start[below(90)], start[below(90)]];
      const [here, there] = [below(90), below(90)];
      if (from[here] === to[there]) continue;
      [from[here], to[there]] = [to[there], from[here]];
      moved++;
    }
    assert.ok(solved({ start, target }).steps <= 4 * count, `${count} cells`);
  }
});

test("no seams are followed in a random lock, or where a few steps cannot be enough", () => {
  const stagesOf = (lock) => {
    const stages = new Set();
    wayout.solve("lock", textOf(lock), { onProgress: ({ stage }) => stages.add(stage) });
    return stages;
  };
  const scrambled = disturbedLock(pictureOf("shapes", 24, 1), 12, 1);
  assert.ok(stagesOf(scrambled).has("Following the seams"));
  const stripes = {
    start: matrixOf(300, (row) => row % 2),
    target: matrixOf(300, (row) => row < 150),
  };
  for (const lock of [randomLock(24, 1), randomLock(100, 2), randomLock(40, 3, 120), stripes])
    assert.ok(!stagesOf(lock).has("Following the seams"));
});

test("the command gives the module's steps, on any number of threads", () => {
  const lock = disturbedLock(pictureOf("doodle", 30, 4), 3, 4);
  const { answer } = solved(lock, "deep");
  for (const threads of ["1", "3"]) {
    const flags = ["lock", "--effort", "deep", "--threads", threads];
    assert.equal(runJson(flags, textOf(lock)).at(-1).answer, answer);
  }
});
