// The lock beside the last release, by the clock, which needs two idle cores: random locks at
// `normal` in the command and in the module, and the start of `quick` beside an empty program.
//
//   node tests/bench/lock-release.mjs [locks=N]
//
// BASELINE names the release, built. Without it, only this tree is measured. The builds take each
// lock in turn, so that the machine's moods fall on all alike.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { matrixOf, randomLock, seeds, textOf } from "../lock/locks.mjs";
import { ROOT, scratchFile, scratchFolder } from "../support/shell.mjs";
import { mean } from "./lock/batch.mjs";

const words = process.argv.slice(2);
const release = process.env.BASELINE;
const count = Number(words.find((word) => word.startsWith("locks="))?.slice(6) ?? 20);

const commandOf = (tree) => resolve(tree, "build/wayout");
const moduleOf = async (tree) =>
  (await import(pathToFileURL(resolve(tree, "dist/wayout.mjs")))).load();

const byCommand =
  (tree, flags = [], env = {}) =>
  ({ file }) => {
    const options = { env, maxBuffer: 2 ** 28 };
    return JSON.parse(execFileSync(commandOf(tree), ["lock", file, "--json", ...flags], options));
  };

async function byModule(tree, method) {
  const wayout = await moduleOf(tree);
  return ({ text }) => wayout[method]("lock", text);
}

const savedAs = (lock) => ({ text: textOf(lock), file: scratchFile(textOf(lock)) });

/** Prints a row for each way of solving, of which the first may be the release's. */
async function compare(title, locks, ways) {
  const rows = Object.entries(ways)
    .filter(([, solve]) => solve)
    .map(([name, solve]) => ({ name, solve, results: [], times: [] }));
  for (const { solve } of rows) await solve(locks[0]); // Warms up the engine and its workers.
  for (const lock of locks)
    for (const { solve, results, times } of rows) {
      const before = performance.now();
      results.push(await solve(lock));
      times.push(performance.now() - before);
    }
  const answersOf = ({ results }) => results.map(({ answer }) => answer);
  for (const row of rows) {
    if (row.name !== "release") assert.deepEqual(answersOf(row), answersOf(rows.at(-1)));
    const steps = mean(row.results.map(({ steps }) => steps)).toFixed(2);
    const ratio = (mean(rows[0].times) / mean(row.times)).toFixed(2);
    console.log(`| ${title} | ${row.name} | ${steps} | ${mean(row.times).toFixed(1)} | ${ratio} |`);
  }
}

console.log("| Locks | Build | Steps | ms | Times as fast |");
const native = {
  release: release && byCommand(release),
  "128 bits, one core": byCommand(ROOT, ["--threads=1"], {
    GLIBC_TUNABLES: "glibc.cpu.hwcaps=-AVX2",
  }),
  "one core": byCommand(ROOT, ["--threads=1"]),
  "two cores": byCommand(ROOT, ["--threads=2"]),
};
const wasm = {
  release: release && (await byModule(release, "solve")),
  "one core": await byModule(ROOT, "solve"),
  "every core": await byModule(ROOT, "solveAsync"),
};
for (const size of [16, 32]) {
  const locks = seeds(count).map((seed) => savedAs(randomLock(size, seed)));
  await compare(`${size}x${size}, command`, locks, native);
  await compare(`${size}x${size}, module`, locks, wasm);
}

const stripes = {
  start: matrixOf(1024, (row) => row % 2),
  target: matrixOf(1024, (row) => row < 512),
};
for (const [name, lock] of Object.entries({ random: randomLock(1024, 1), stripes }))
  await compare(`1024x1024, ${name}`, [savedAs(lock)], {
    release: native.release,
    "two cores": native["two cores"],
  });

/** Node takes longer to start a program than `quick` runs, so a shell starts it many times. */
function millisecondsToRun(...command) {
  const runs = 100;
  const script = `for run in $(seq ${runs}); do "$@"; done`;
  const before = performance.now();
  execFileSync("sh", ["-c", script, "sh", ...command], { stdio: "ignore" });
  return (performance.now() - before) / runs;
}

const empty = join(scratchFolder(), "empty");
execFileSync("cc", ["-O2", "-static", "-x", "c", scratchFile("int main(void) {}"), "-o", empty]);
const quick = ["lock", savedAs(randomLock(16, 1)).file, "--effort=quick"];
const programs = [
  ["an empty program", empty],
  ["quick", commandOf(ROOT), ...quick],
  ...(release ? [["the release's quick", commandOf(release), ...quick]] : []),
];
const batches = seeds(9).map(() => programs.map(([, ...command]) => millisecondsToRun(...command)));
const least = programs.map((_, index) => Math.min(...batches.map((batch) => batch[index])));
for (const [index, [name]] of programs.entries())
  console.log(
    `${name}: ${least[index].toFixed(3)} ms, ${(least[index] / least[0]).toFixed(2)} times`,
  );
