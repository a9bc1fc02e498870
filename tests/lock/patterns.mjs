// Regular patterns, in which every block is like many others.
import { matrixOf, randomFrom } from "./locks.mjs";

const inverted = (isOne) => (row, column) => !isOne(row, column);

/** Each makes a test of whether a cell is a 1, with periods and phases drawn at random. */
export const PATTERNS = {
  stripes(below) {
    const period = 2 + below(7);
    const [width, axis] = [1 + below(period - 1), below(2)];
    return (...cell) => cell[axis] % period < width;
  },
  diagonals(below) {
    const period = 3 + below(5);
    const [width, slope] = [1 + below(period >> 1), below(2) ? 1 : period - 1];
    return (row, column) => (row + slope * column) % period < width;
  },
  checks(below) {
    const side = 1 + below(5);
    return (row, column) => (Math.floor(row / side) + Math.floor(column / side)) % 2;
  },
  lattice(below) {
    const [down, across] = [2 + below(5), 2 + below(5)];
    const isOnLine = (row, column) => row % down === 0 || column % across === 0;
    return below(2) ? isOnLine : inverted(isOnLine);
  },
  tiles(below) {
    const side = 3 + below(5);
    const tile = matrixOf(side, (row, column) => (row + column < 2 ? row : below(2)));
    return (row, column) => tile[row % side][column % side];
  },
};

export const patternOf = (name, size, seed) => matrixOf(size, PATTERNS[name](randomFrom(seed)));
