// The module's solveAsync: its listeners and its signal, around a search on a pool.
import { wasStopped } from "./error.js";
import { withJsonForm } from "./events.js";
import { portable } from "./input.js";
import { Search } from "./search.js";

/** @import { Pool } from "./pool.js" */
/** @import { AsyncOptions, Input, Puzzle, Result } from "./types.js" */

/**
 * Only these can be sent to a worker, and only these mean anything to it.
 * @param {unknown} value
 */
const isPlain = (value) =>
  Array.isArray(value) || !["object", "function", "symbol"].includes(typeof value);

/**
 * @param {Promise<Pool>} pool
 * @param {Puzzle} puzzle
 * @param {Input} input
 * @param {AsyncOptions} options
 * @returns {Promise<Result>}
 */
export async function solveAsync(pool, puzzle, input, options) {
  const { signal, threads, onDeath, onBetter, onProgress } = options;
  /** @type {Result | undefined} */
  let best;
  let isWanted = true;
  /** @type {unknown[]} */
  const thrown = [];

  // A search that has no answer yet goes on until its first, so that aborting always gives one.
  function stopIfUnwanted() {
    if (thrown.length > 0 || (best && (signal?.aborted || !isWanted))) search.stop();
  }

  /** @param {any} event */
  function tell(event) {
    if (event.event === "death") return void onDeath?.(event);
    if (event.event === "progress") return onProgress?.(event);
    best = withJsonForm({ ...event, event: "result" });
    return onBetter?.(event);
  }

  const search = new Search(await pool, (event) => {
    try {
      if (tell(withJsonForm(event)) === false) isWanted = false;
    } catch (error) {
      thrown.push(error);
    }
    stopIfUnwanted();
  });

  // A worker reads any input where the page would send a text.
  const text = /** @type {string} */ (portable(puzzle, input));
  const plain = Object.fromEntries(Object.entries(options).filter(([, value]) => isPlain(value)));
  signal?.addEventListener("abort", stopIfUnwanted);
  try {
    const source = { puzzle, text, options: {} };
    const { result } = await search.run(
      source,
      { ...plain, deaths: !!onDeath },
      threads ?? Infinity,
    );
    return withJsonForm(result);
  } catch (error) {
    if (thrown.length > 0) throw thrown[0];
    if (best && wasStopped(error)) return best;
    throw error;
  } finally {
    signal?.removeEventListener("abort", stopIfUnwanted);
  }
}
