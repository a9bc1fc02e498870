// The solver's runs on one puzzle, and the best that they have found. A later run never makes the
// answer worse, whatever its effort.
import { SolverPool, wasStopped } from "../engine/client.js";
import { EFFORTS, isDeeper } from "./effort.js";

/** @import { WayoutError } from "../engine/error.js" */
/** @import { Source } from "../engine/operations.js" */
/** @import { Death, Effort, Progress, Result } from "../engine/types.js" */
/** @import { LoggedDeath } from "../puzzles/types.js" */
/** @import { Best } from "./kept/types.js" */
/** @import { Signal } from "./signal.js" */

// A run's events are told together, since redrawing for each would hold up the answer behind them.
const NEWS_MILLISECONDS = 100;

/** The shorter answer, with the higher bound. @type {(old: Result | null, fresh: Result) => Result} */
function betterOf(old, fresh) {
  if (old?.status !== "solved" || fresh.status !== "solved") return fresh;
  const { lowerBound } = old.lowerBound > fresh.lowerBound ? old : fresh;
  return /** @type {Result} */ ({ ...(old.steps < fresh.steps ? old : fresh), lowerBound });
}

export class Solver {
  /** @type {"idle" | "working" | "done" | "stopped" | "failed"} */
  status = "idle";
  /** @type {Best["result"] | null} The best so far. */
  result = null;
  /** @type {Progress | null} */
  progress = null;
  /** @type {LoggedDeath[]} */
  deaths = [];
  /** @type {WayoutError | null} */
  error = null;
  /** @type {Effort} The highest that has run to its end, and how long that took. */
  effort = "quick";
  milliseconds = 0;

  #run = 0;
  /** @type {LoggedDeath[]} Those of the run in hand. */
  #fresh = [];
  #changed;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #telling;
  /** @type {((best: Best) => void) | undefined} */
  #onBest;
  #pool = new SolverPool((event) => {
    if (event.event === "death") this.#log(event);
    else if (event.event === "better") this.#take(event);
    else this.progress = event;
    this.#telling ??= setTimeout(() => this.#tell(), NEWS_MILLISECONDS);
  });

  /** @param {Signal} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** The effort to try next, if a shorter answer may exist and there is one left. */
  get deeper() {
    const { result } = this;
    if (!result || result.steps === result.lowerBound) return undefined;
    return EFFORTS.find((effort) => isDeeper(effort, this.effort));
  }

  /** Turns to another puzzle. @param {Best} [best] What is known of it. */
  reset(best) {
    this.#abandon();
    this.deaths = [];
    this.result = best?.result ?? null;
    this.effort = best?.effort ?? "quick";
    this.milliseconds = best?.milliseconds ?? 0;
  }

  /** Ends the run, and keeps its best answer. */
  stop() {
    this.#pool.stop();
  }

  /**
   * @param {Source} source
   * @param {Effort} effort
   * @param {(best: Best) => void} [onBest] Told of each answer that this run finds.
   * @returns {Promise<boolean>} False if a later run took its place.
   */
  async solve(source, effort, onBest) {
    this.#abandon();
    const run = this.#run;
    this.#onBest = onBest;
    this.status = "working";
    this.#changed.emit();
    try {
      const reply = await this.#pool.solve(source, { effort, picture: true });
      if (run !== this.#run) return false;
      if (!isDeeper(this.effort, effort))
        [this.effort, this.milliseconds] = [effort, reply.milliseconds];
      this.#take(reply.result);
      this.deaths = this.#fresh;
      this.status = "done";
    } catch (error) {
      if (run !== this.#run) return false;
      this.status = wasStopped(error) ? "stopped" : "failed";
      if (!wasStopped(error)) this.error = /** @type {WayoutError} */ (error);
    }
    this.#tell();
    return true;
  }

  /** Whatever the run in hand still sends is dropped. */
  #abandon() {
    this.#run++;
    this.#pool.stop();
    this.status = "idle";
    this.progress = this.error = null;
    this.#fresh = [];
  }

  /** An earlier run's log stays until this one's has caught up, so stopping loses none. @param {Death} death */
  #log(death) {
    this.#fresh.push({ ...death, title: `Death ${this.#fresh.length + 1}` });
    if (this.#fresh.length >= this.deaths.length) this.deaths = this.#fresh;
  }

  /** @param {Result} result */
  #take(result) {
    this.result = betterOf(this.result, result);
    this.#onBest?.({ result: this.result, effort: this.effort, milliseconds: this.milliseconds });
  }

  #tell() {
    clearTimeout(this.#telling);
    this.#telling = undefined;
    this.#changed.emit();
  }
}
