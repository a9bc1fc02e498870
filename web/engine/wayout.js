// The package's entry: the solvers, with their WebAssembly inside.
import wasm from "wayout:wasm";
import { Pool } from "./pool.js";
import { solveAsync } from "./solve-async.js";
import { createSolvers } from "./solvers.js";
import { inBrowser, inNode } from "./threads.js";

/** @import { Wayout } from "./types.js" */

export { WayoutError } from "./error.js";

/** @param {import("./threads.js").Setup} setup */
const openPool = async (setup) =>
  new Pool(typeof Worker === "undefined" ? await inNode(setup) : inBrowser(async () => setup));

/** @type {typeof import("./types.js").load} */
export async function load(options) {
  /** @type {Promise<Pool> | undefined} */
  let pool;
  const memoryLimit = options?.memoryLimit;
  return Object.assign(createSolvers(await WebAssembly.compile(wasm), options), {
    /** @type {Wayout["solveAsync"]} */
    solveAsync(puzzle, input, options) {
      pool ??= openPool({ wasm, memoryLimit });
      return /** @type {any} */ (solveAsync(pool, puzzle, input, options ?? {}));
    },
  });
}
