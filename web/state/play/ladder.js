// A puzzle's levels, today's puzzle, and the visitor's best at each. A level is known by its text,
// so it is still that level when it comes in a friend's link, and no longer once it is edited.
import { recall, remember } from "../storage.js";

/** @import { Tab } from "../tab.js" */

/**
 * @typedef {object} Rung A level, or today's puzzle.
 * @property {string} key What its best is stored under.
 * @property {string} title
 * @property {string} name
 * @property {string} text
 * @property {string} [teaches]
 * @property {number} [par]
 */

/** Text fields part and join a puzzle's lines in their own way. @param {string} text */
const withoutBlankLines = (text) => text.replace(/\s*\n/g, "\n").trimEnd();

// No level is nearly this long, so a longer text need not be compared.
const LONGEST_TEXT = 10_000;

export class Ladder {
  /** @type {Rung | null} */
  today = null;
  #tab;
  #storageKey;

  /** @param {Tab} tab */
  constructor(tab) {
    this.#tab = tab;
    this.#storageKey = `bests.${tab.view.name}`;
    /** @type {Rung[]} */
    this.levels = tab.textView.levels.map((level, index) => ({
      ...level,
      key: level.name,
      title: `Level ${index + 1}`,
    }));
  }

  /** Makes the puzzle of the visitor's calendar day. Its seed is the date, such as 20261226. */
  async makeToday() {
    const now = new Date();
    const seed = now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();
    const key = String(seed);
    if (this.today?.key === key) return;
    const { clerk, view, changed } = this.#tab;
    const text = await clerk.request("generate", view.name, { ...view.daily, seed });
    const name = now.toLocaleDateString("en-GB", { dateStyle: "long" });
    this.today = { key, title: "Today’s puzzle", name, text };
    changed.emit();
  }

  /** The one on show. */
  get current() {
    const { source } = this.#tab;
    if (!source || source.text.length > LONGEST_TEXT) return null;
    if (Object.values(source.options).some(Boolean)) return null;
    const text = withoutBlankLines(source.text);
    const all = this.today ? [...this.levels, this.today] : this.levels;
    return all.find((rung) => withoutBlankLines(rung.text) === text) ?? null;
  }

  /** Read afresh each time, since another browser tab may be playing too. @returns {Record<string, number>} */
  get #bests() {
    return { ...recall(this.#storageKey) };
  }

  /** @param {Rung} rung */
  bestOf({ key }) {
    const best = this.#bests[key];
    return Number.isInteger(best) ? best : null;
  }

  /**
   * @param {Rung} rung
   * @param {number} steps
   */
  record(rung, steps) {
    if (steps < (this.bestOf(rung) ?? Infinity))
      remember(this.#storageKey, { ...this.#bests, [rung.key]: steps });
  }

  /** The level that follows the one on show or, failing that, the first that is not yet won. */
  get next() {
    const { current, levels } = this;
    const following = current && levels.includes(current) && levels[levels.indexOf(current) + 1];
    return following || (levels.find((level) => this.bestOf(level) === null) ?? null);
  }

  /** Opens it in Play, where it was left unless that game is over. @param {Rung} rung */
  async play({ text, title, name }) {
    const opened = await this.#tab.navigation.open(
      { text, name: `${title}: ${name}` },
      { mode: "play" },
    );
    if (opened) this.#tab.game.restartIfOver();
  }
}

/** @type {WeakMap<Tab, Ladder>} */
const ladders = new WeakMap();

/** @param {Tab} tab */
export function ladderOf(tab) {
  const ladder = ladders.get(tab) ?? new Ladder(tab);
  ladders.set(tab, ladder);
  return ladder;
}

/**
 * The count to aim for, and whether it is proven that none is lower.
 * @param {Tab} tab
 */
export function parOf(tab) {
  const par = ladderOf(tab).current?.par;
  if (par !== undefined) return { steps: par, proven: true };
  const { result } = tab.solver;
  if (result?.status !== "solved") return null;
  return { steps: result.steps, proven: result.steps === result.lowerBound };
}
