// The builds that a benchmark compares: this one, and another checkout if BASELINE names one.
import { resolve } from "node:path";
import { ROOT } from "../../support/shell.mjs";

const { BASELINE } = process.env;

export const TREES = [
  { name: "this", root: resolve(ROOT) },
  ...(BASELINE ? [{ name: "baseline", root: resolve(BASELINE) }] : []),
];

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
