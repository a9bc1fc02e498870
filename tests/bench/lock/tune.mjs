// Tunes the constants in one of the solver's files on random half-full locks.
//
//   node tests/bench/lock/tune.mjs FILE SIZE LOCKS [NAME | NAME=VALUE,...]...
//   node tests/bench/lock/tune.mjs hull/hull.c 16 400 SCORE_PER_BOX_CELL SCORE_PER_PRICE=110,160
//
// Each constant in turn is tried a third lower and higher, or at the values given, and keeps a
// value that is clearly better. Without names, it takes all the file's weights.
//
// Twice the time saves about 1.7% of the steps, so the cost is the steps, scaled to the first
// build's time at that rate. Confirm what it finds on more locks: the best of many tries flatters.
import { randomLock } from "../../lock/locks.mjs";
import { mean, solveAll } from "./batch.mjs";
import { buildVariant, sourceOf } from "./variants.mjs";

const SAVING_PER_DOUBLING = 0.017;
const FIRST_SEED = 10_000; // past those of the tests and the benchmarks

const [file, size, count, ...wishes] = process.argv.slice(2);
const locks = Array.from({ length: count }, (_, seed) => randomLock(+size, FIRST_SEED + seed));
const source = sourceOf(file);
const definitionOf = (name) => new RegExp(`(?<=[ .]${name} = )-?\\d+`);

function measure(values, baseline) {
  const edits = Object.entries(values).map(([name, value]) => [file, definitionOf(name), value]);
  const { results, milliseconds } = solveAll(buildVariant(edits), locks);
  const counts = results.map(({ steps }) => steps);
  const steps = mean(counts);
  const error = Math.sqrt(mean(counts.map((each) => (each - steps) ** 2)) / locks.length);
  const doublings = Math.log2(milliseconds / (baseline?.milliseconds ?? milliseconds));
  const cost = steps * (1 + SAVING_PER_DOUBLING * doublings);
  const figures = `${steps.toFixed(2)} ± ${error.toFixed(2)} steps, ${milliseconds.toFixed(1)} ms`;
  console.log(`cost ${cost.toFixed(2)}: ${figures}`, JSON.stringify(values));
  return { values, cost, error, milliseconds };
}

const baseline = measure({});
let best = baseline;
for (const wish of wishes.length ? wishes : source.match(/\w*(SCORE_PER_\w+|_PRICE)(?= = )/g)) {
  const [name, given] = wish.split("=");
  const usual = Number(source.match(definitionOf(name)));
  const values = given?.split(",") ?? [2 / 3, 4 / 3].map((ratio) => Math.round(usual * ratio));
  for (const value of values) {
    const tried = measure({ ...best.values, [name]: value }, baseline);
    if (tried.cost < best.cost - best.error) best = tried;
  }
}
console.log("Best:", best.values);
