// Seeded locks for the tests and the benchmarks, made without the product.
import { afterSteps, cycledLength, needsSquare, OPERATIONS, stepText } from "./referee.mjs";

/** Returns below(n), which gives a repeatable integer from 0 to n - 1. */
export function randomFrom(seed) {
  let count = Math.imul(seed, 0x2545f491);
  return (bound) => {
    count = (count + 0x9e3779b9) | 0;
    let bits = Math.imul(count ^ (count >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return Math.floor((((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32) * bound);
  };
}

/** The seeds from 1 to `count`. */
export const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

export const matrixOf = (size, isOne) =>
  Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => Number(isOne(row, column))),
  );

/** A matrix from its rows, with spaces between. */
export const matrixFrom = (rows) => rows.split(" ").map((row) => [...row].map(Number));

export function randomMatrix(size, ones, below) {
  let [cellsLeft, onesLeft] = [size * size, ones];
  return matrixOf(size, () => below(cellsLeft--) < onesLeft && onesLeft-- > 0);
}

export function randomLock(size, seed, ones = Math.floor((size * size) / 2)) {
  const below = randomFrom(seed);
  return { start: randomMatrix(size, ones, below), target: randomMatrix(size, ones, below) };
}

export function randomStep(size, below, operation = OPERATIONS[below(OPERATIONS.length)]) {
  const height = 2 + below(size - 1);
  const width = needsSquare(operation) ? height : 2 + below(size - 1);
  const by = 1 + below(cycledLength(operation, height, width) - 1);
  return stepText(operation, below(size - height + 1), below(size - width + 1), height, width, by);
}

/** A lock that opens in at most `count` steps. */
export function scrambledLock(target, count, seed) {
  const below = randomFrom(seed);
  const steps = Array.from({ length: count }, () => randomStep(target.length, below));
  return { start: afterSteps(target, steps), target };
}

export const rowsOf = (matrix, between = " ") => matrix.map((row) => row.join(between)).join("\n");

export const textOf = ({ start, target }) => `${rowsOf(start)}\n\n${rowsOf(target)}\n`;

/** The opposite of textOf. */
export function lockFrom(text) {
  const [start, target] = text
    .trim()
    .split("\n\n")
    .map((rows) => rows.split("\n").map((row) => row.split(" ").map(Number)));
  return { start, target };
}

export const CHALLENGE = [
  { start: matrixFrom("1001 0110 0110 1001"), target: matrixFrom("0000 0000 1111 1111") },
  {
    start: matrixFrom("10101 01010 10101 01010 10101"),
    target: matrixFrom("01010 10101 01110 10101 01010"),
  },
];
