// How the built module reads seeded mazes: right, asked (with the right one among the choices),
// refused or misread. Usage: node tests/maze/fit/tally.mjs [FIRST_SEED [COUNT]] [--show]
import { fileURLToPath } from "node:url";
import { wayout } from "../../support/product.mjs";
import { conventionalMaze, isRight } from "./conventions.mjs";

function attempt(text, options) {
  try {
    return wayout.solve("maze", text, options);
  } catch (error) {
    if (error.name !== "WayoutError") throw error;
    return error;
  }
}

function verdictOn(maze) {
  const reply = attempt(maze.text);
  if (reply.status) return isRight(maze, reply) ? "right" : "misread";
  const isOffered = reply.choices?.some(({ options }) =>
    isRight(maze, attempt(maze.text, options)),
  );
  return isOffered ? "asked" : "refused";
}

/** The counts for each kind of text, and for "all". `onMiss` sees each maze that is not right. */
export function tally(first, count, onMiss) {
  const counts = {};
  for (let seed = first; seed < first + count; seed++) {
    const maze = conventionalMaze(seed);
    const verdict = verdictOn(maze);
    for (const kind of ["all", maze.kind]) {
      counts[kind] ??= { right: 0, asked: 0, refused: 0, misread: 0 };
      counts[kind][verdict]++;
    }
    if (verdict !== "right") onMiss?.({ seed, verdict, ...maze });
  }
  return counts;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [first = 0, count = 4000] = process.argv
    .slice(2)
    .filter((word) => /^\d+$/.test(word))
    .map(Number);
  const show = ({ seed, verdict, steps, text }) => {
    const { reading, guess, message, steps: found } = attempt(text);
    console.log(
      `${verdict}: seed ${seed}, ${steps} steps; ${message ?? `${found}: ${reading} ${guess}`}\n${text}`,
    );
  };
  console.table(tally(first, count, process.argv.includes("--show") ? show : undefined));
}
