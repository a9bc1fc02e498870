// Solving many locks with one run of a command.
import { spawnSync } from "node:child_process";
import { textOf } from "../../lock/locks.mjs";
import { scratchFile } from "../../support/shell.mjs";

export const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** The results, and the processor's milliseconds for each lock, which a busy machine moves little. */
export function solveAll(command, locks, effort = "normal") {
  const script = '"$@"; times >&2';
  const words = ["lock", "--json", "--threads=1", `--effort=${effort}`];
  const files = locks.map((lock) => scratchFile(textOf(lock)));
  const { stdout, stderr } = spawnSync("sh", ["-c", script, "sh", command, ...words, ...files], {
    encoding: "utf8",
    maxBuffer: 2 ** 29,
  });
  const seconds = [...stderr.matchAll(/(\d+)m([\d.]+)s/g)]
    .slice(-2)
    .reduce((sum, [, minutes, rest]) => sum + 60 * minutes + Number(rest), 0);
  const results = stdout.trimEnd().split("\n").map(JSON.parse);
  return { results, milliseconds: (1000 * seconds) / locks.length };
}
