// Answers replay, are short, and improve with effort.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { load } from "../../dist/wayout.mjs";
import { COMMAND, run, runJson, wayout } from "../support/product.mjs";
import { matrixOf, randomFrom, randomLock, randomStep, scrambledLock, textOf } from "./locks.mjs";
import { afterSteps, cycledLength, parseStep, refereed, stepsOf } from "./referee.mjs";
import { seeds, solved } from "./solved.mjs";

const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

test("every size and density is solved at quick", () => {
  for (const size of [...seeds(20), 31, 32, 33, 55, 56, 57, 63, 64, 65, 112, 113, 130]) {
    const area = size * size;
    for (const ones of [0, 1, size, area >> 4, area >> 1, area - size, area - 1, area])
      solved(randomLock(size, ones, ones), "quick");
  }
});

test("on either side of each strategy's limit, normal is no worse than quick", () => {
  for (const size of [7, 15, 17, 57, 64, 65])
    for (const share of [0.02, 0.5, 0.85]) {
      const lock = randomLock(size, size, Math.round(size * size * share));
      const [quick, normal] = [solved(lock, "quick"), solved(lock)];
      assert.ok(normal.steps <= quick.steps && normal.lowerBound >= quick.lowerBound);
    }
});

test("random locks take few steps", () => {
  for (const [size, count, quick, normal] of [
    [8, 12, 22, 6.3],
    [16, 8, 71, 20.4],
    [32, 3, 225, 76],
    [64, 2, 720, 288],
  ])
    for (const [effort, most] of Object.entries({ quick, normal })) {
      const steps = mean(seeds(count).map((seed) => solved(randomLock(size, seed), effort).steps));
      assert.ok(steps <= most, `${steps} steps at ${size}, ${effort}`);
    }
});

test("a checkerboard becomes halves, and back, in a step less than its side", () => {
  for (const size of [16, 100]) {
    const board = matrixOf(size, (row, column) => (row + column) % 2);
    for (const isOne of [(row) => row < size / 2, (_, column) => column >= size / 2]) {
      const halves = matrixOf(size, isOne);
      assert.ok(solved({ start: board, target: halves }).steps < size);
      assert.ok(solved({ start: halves, target: board }).steps < size);
    }
  }
});

test("even quick takes large stripes to halves in a step for each stripe", () => {
  const [start, target] = [(row) => row % 2, (row) => row < 256].map((isOne) =>
    matrixOf(512, isOne),
  );
  assert.ok(solved({ start, target }, "quick").steps <= 256);
});

test("the command's answer is the same with narrow vectors, and on any number of threads", () => {
  // The GNU C library then hides AVX2 from the command.
  const env = { GLIBC_TUNABLES: "glibc.cpu.hwcaps=-AVX2" };
  for (const lock of [randomLock(16, 5), randomLock(32, 5)]) {
    const input = textOf(lock);
    const narrow = spawnSync(COMMAND, ["lock", "--threads=1"], { input, env, encoding: "utf8" });
    assert.equal(run(["lock", "--threads=3"], input).stdout, narrow.stdout);
    assert.equal(narrow.stdout, `${solved(lock).answer}\n`);
  }
});

test("ten scattered 1s move in about seven steps", () => {
  assert.ok(mean(seeds(16).map((seed) => solved(randomLock(16, seed, 10)).steps)) <= 7.5);
});

test("a small patch of mismatches is solved as well anywhere in a large lock", () => {
  const patch = randomLock(12, 1);
  for (const [top, left] of [
    [0, 0],
    [88, 88],
    [3, 51],
  ]) {
    const { start: around } = randomLock(100, 2);
    const [start, target] = [patch.start, patch.target].map((inside) =>
      matrixOf(100, (row, column) => inside[row - top]?.[column - left] ?? around[row][column]),
    );
    assert.ok(solved({ start, target }).steps <= solved(patch).steps + 1);
  }
});

test("the largest lock is solved within 128 MB", async () => {
  const text = textOf(randomLock(1024, 1));
  const capped = await load({ memoryLimit: 128 << 20 });
  const { answer } = capped.solve("lock", text, { effort: "quick" });
  assert.ok(wayout.check("lock", text, answer).valid);
});

test("the command and the module give the very same answer", () => {
  const locks = [5, 8, 16, 24, 70].map((size) => randomLock(size, 3));
  locks.push(randomLock(40, 1, 90), scrambledLock(randomLock(16, 1).target, 4, 1));
  for (const lock of locks)
    for (const effort of ["quick", "normal"]) {
      const { answer, lowerBound } = solved(lock, effort);
      const native = runJson(["lock", "--effort", effort], textOf(lock)).at(-1);
      assert.deepEqual([native.answer, native.lowerBound], [answer, lowerBound]);
    }
});

test("the command prints the steps and nothing else", () => {
  const lock = randomLock(9, 1);
  const { status, stdout } = run(["lock", "--effort", "quick"], textOf(lock));
  assert.deepEqual([status, stdout], [0, `${solved(lock, "quick").answer}\n`]);
});

test("cycles are written the short way round", () => {
  const steps = stepsOf(solved(randomLock(32, 1)).answer).map(parseStep);
  const cycles = steps.filter(({ operation }) => operation.startsWith("cycle"));
  assert.ok(cycles.length > 0);
  for (const { operation, height, width, by } of cycles)
    assert.ok(by > 0 && 2 * by <= cycledLength(operation, height, width));
});

test("the first answer comes before any search, and each later one is shorter", () => {
  const lock = randomLock(16, 1);
  const seen = [];
  const { steps } = solved(lock, "normal", {
    onBetter: (better) => void seen.push(refereed(better, lock).steps),
  });
  assert.deepEqual([seen[0], seen.at(-1)], [solved(lock, "quick").steps, steps]);
  assert.ok(seen.slice(1).every((count, index) => count < seen[index]));
});

test("stopping at any report of progress leaves an answer", () => {
  for (const size of [7, 16, 40, 1024])
    for (const last of [1, 3]) {
      let reports = 0;
      const lock = randomLock(size, 4);
      const result = wayout.solve("lock", textOf(lock), {
        effort: "max",
        onProgress: () => ++reports < last,
      });
      assert.ok(wayout.check("lock", textOf(lock), result.answer).valid);
      assert.equal(reports, last);
    }
});

test("with too little memory to search, the answer so far stands", async () => {
  for (const megabytes of [3, 4, 8])
    for (const lock of [randomLock(6, 1), randomLock(16, 1), randomLock(24, 1)]) {
      const capped = await load({ memoryLimit: megabytes << 20 });
      const { answer, notes } = refereed(capped.solve("lock", textOf(lock)), lock);
      const wasCutShort = notes.some((note) => note.includes("cut short by memory"));
      assert.ok(wasCutShort || answer === solved(lock).answer);
    }
});

test("a hint goes on from the steps so far", () => {
  const lock = randomLock(5, 1);
  const below = randomFrom(1);
  const played = seeds(3).map(() => randomStep(5, below));
  const hint = wayout.solve("lock", textOf(lock), { after: played.join("\n") });
  const rest = { start: afterSteps(lock.start, played), target: lock.target };
  assert.equal(refereed(hint, rest).steps, solved(rest).steps);
  assert.equal(wayout.solve("lock", textOf(lock), { after: solved(lock).answer }).steps, 0);
  assert.throws(() => wayout.solve("lock", textOf(lock), { after: "spin 1,1 2,2" }), {
    code: "bad-option",
    line: 1,
    column: 1,
  });
});
