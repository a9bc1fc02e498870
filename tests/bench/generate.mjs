// The time that a graded puzzle takes to make.
import { wayout } from "../support/product.mjs";

const SEEDS = 100;
const FIRST_SEED = Number(process.argv[2] ?? 1000);
const KINDS = {
  desert: ["desert"],
  "non-trivial desert": ["desert", { nontrivial: true }],
  maze: ["maze"],
  lock: ["lock"],
};

const rows = {};
for (const [name, [puzzle, options]] of Object.entries(KINDS)) {
  rows[name] = {};
  for (let difficulty = 1; difficulty <= 5; difficulty++) {
    const times = Array.from({ length: SEEDS }, (_, index) => {
      const started = performance.now();
      wayout.generate(puzzle, { ...options, difficulty, seed: FIRST_SEED + index });
      return performance.now() - started;
    });
    const mean = times.reduce((sum, time) => sum + time) / SEEDS;
    rows[name][`grade ${difficulty}`] = `${mean.toFixed(1)}, ${Math.round(Math.max(...times))}`;
  }
}
console.log(`Milliseconds for a puzzle: the mean and the most of ${SEEDS} seeds`);
console.table(rows);
