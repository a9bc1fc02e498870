// What solveAsync costs beside the solve itself, and what it gains from the cores.
import { median, TREES } from "./support/trees.mjs";

async function time(times, call) {
  const each = [];
  for (let turn = 0; turn < times; turn++) {
    const started = performance.now();
    await call(turn);
    each.push(performance.now() - started);
  }
  return Number(median(each).toPrecision(3));
}

const rows = {};
for (const { name, root } of TREES) {
  const wayout = await (await import(`${root}/dist/wayout.mjs`)).load();
  const maze = wayout.generate("maze", { size: 10 });
  const lock = (size, seed) => wayout.generate("lock", { size, seed });
  const hundred = () => Array.from({ length: 100 }, () => wayout.solveAsync("maze", maze));
  rows[name] = {
    "small maze": await time(41, () => wayout.solveAsync("maze", maze)),
    "100 at once": await time(1, () => Promise.all(hundred())),
    "peak MB": Math.round(process.resourceUsage().maxRSS / 1024),
  };
  for (const size of [16, 32])
    for (const threads of [1, 2])
      rows[name][`lock ${size}, ${threads} core`] = await time(7, (seed) =>
        wayout.solveAsync("lock", lock(size, seed), { threads }),
      );
}
console.log("Median milliseconds for solveAsync");
console.table(rows);
