// Steps, CPU time and memory for random half-full locks, by size and effort, beside a cell-by-cell
// baseline. Without arguments it goes on to large locks, and to how many 5x5 locks are proven.
//
//   node tests/bench/lock.mjs [EFFORT...] [SIZE...] [all]
//
// That takes about three minutes. With "all" it takes more locks at each effort.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createSolvers } from "../../web/engine/solvers.js";
import { randomLock, textOf } from "../lock/locks.mjs";
import { applyStep, stepText } from "../lock/referee.mjs";
import { wayout } from "../support/product.mjs";

const words = process.argv.slice(2);
const SEEDS = words.includes("all")
  ? { quick: 100, normal: 100, deep: 30, max: 5 }
  : { quick: 20, normal: 20, deep: 8, max: 1 };

const orElse = (chosen, usual) => (chosen.length ? chosen : usual);
const EFFORTS = orElse(
  words.filter((word) => word in SEEDS),
  ["quick", "normal", "deep"],
);
const SIZES = orElse(words.map(Number).filter(Boolean), [8, 16, 32, 64]);

const module = await WebAssembly.compile(
  readFileSync(new URL("../../build/wayout.wasm", import.meta.url)),
);

/** The first cell after (row, column), in reading order, that holds a value. */
function nextWith(matrix, row, column, value) {
  for (let from = column + 1; ; row++, from = 0) {
    const found = matrix[row].indexOf(value, from);
    if (found >= 0) return [row, found];
  }
}

/** Fixes each wrong cell in reading order, with a flip along a row and one along a column. */
function cellByCell({ start, target }) {
  const matrix = start.map((cells) => [...cells]);
  let steps = 0;
  function flip(operation, top, left, height, width) {
    if (height * width === 1) return;
    applyStep(matrix, stepText(operation, top, left, height, width));
    steps++;
  }
  for (const [row, cells] of target.entries())
    for (const [column, wanted] of cells.entries()) {
      if (matrix[row][column] === wanted) continue;
      const [down, across] = nextWith(matrix, row, column, wanted);
      flip("flip-horizontal", down, Math.min(column, across), 1, Math.abs(across - column) + 1);
      flip("flip-vertical", row, column, down - row + 1, 1);
    }
  assert.deepEqual(matrix, target);
  return steps;
}

/** The mean steps and CPU milliseconds of `solve` on some locks. */
function measure(locks, solve) {
  const before = process.cpuUsage();
  const steps = locks.reduce((sum, lock) => sum + solve(lock), 0);
  const { user, system } = process.cpuUsage(before);
  return { steps: steps / locks.length, ms: (user + system) / 1000 / locks.length };
}

function measureModule(locks, effort) {
  const solvers = createSolvers(module);
  // The engine compiles the module anew for speed once it has run for a while.
  solvers.solve("lock", locks[0].text, { effort: effort === "quick" ? effort : "normal" });
  const answers = [];
  const figures = measure(locks, ({ text }) => {
    const { steps, answer } = solvers.solve("lock", text, { effort });
    answers.push([text, answer]);
    return steps;
  });
  const megabytes = solvers.memoryBytes / 2 ** 20;
  for (const [text, answer] of answers) assert.ok(solvers.check("lock", text, answer).valid);
  return { ...figures, megabytes };
}

function locksOf(size, count) {
  const locks = Array.from({ length: count }, (_, index) => randomLock(size, index + 1));
  return locks.map((lock) => ({ ...lock, text: textOf(lock) }));
}

const rounded = (number) => Number(number.toPrecision(number < 1000 ? 4 : 6));

function rowFor(size, effort, count) {
  const locks = locksOf(size, count);
  const { steps, ms, megabytes } = measureModule(locks, effort);
  return {
    locks: count,
    steps: rounded(steps),
    "CPU ms": rounded(ms),
    MB: Math.ceil(megabytes),
  };
}

const table = {};
for (const size of SIZES) {
  const { steps, ms } = measure(locksOf(size, SEEDS.quick), cellByCell);
  table[`${size} cell by cell`] = {
    locks: SEEDS.quick,
    steps: rounded(steps),
    "CPU ms": rounded(ms),
  };
  for (const effort of EFFORTS) table[`${size} ${effort}`] = rowFor(size, effort, SEEDS[effort]);
}
console.table(table);

/** How many random 5x5 locks come back in each number of steps, and how many are not proven. */
function tallySmallLocks(count) {
  const tally = { unproven: 0 };
  for (const { text } of locksOf(5, count)) {
    const { steps, lowerBound } = wayout.solve("lock", text);
    tally[`${steps} steps`] = (tally[`${steps} steps`] ?? 0) + 1;
    tally.unproven += Number(lowerBound < steps);
  }
  return tally;
}

if (words.length === 0) {
  console.log("Random half-full 5x5 locks at normal:", tallySmallLocks(1000));
  console.log("Large locks. The second has ten times the cells of the first.");
  const large = {};
  for (const size of [324, 1024])
    for (const effort of EFFORTS)
      large[`${size} ${effort}`] = rowFor(size, effort, effort === "quick" ? 3 : 1);
  console.table(large);
}
