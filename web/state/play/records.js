// The visitor's wins at one kind of puzzle. Each table is read afresh, since another browser tab
// may be playing too.
import { recall, remember } from "../storage.js";
import { dailyRound, daysAfter, today } from "./rounds.js";

/**
 * @typedef {object} Score
 * @property {"perfect" | "won" | "hinted" | "earlier" | "open"} standing
 * @property {number | null} steps The best or, where every win took hints, the fewest with them.
 * @property {number | null} par
 */

export class Records {
  #key;

  /** @param {string} puzzle */
  constructor(puzzle) {
    this.#key = `bests.${puzzle}`;
  }

  /** The fewest steps of a win without hints. @param {string} key */
  bestOf(key) {
    return this.#read("", key);
  }

  /** @param {{ key: string, par?: number | null }} rung @returns {Score} */
  scoreOf({ key, par: known }) {
    const par = known ?? this.#read(".pars", key);
    const best = this.bestOf(key);
    if (best !== null) return { standing: best === par ? "perfect" : "won", steps: best, par };
    const steps = this.#read(".hinted", key);
    if (steps !== null) return { standing: "hinted", steps, par };
    // The first release's daily puzzles were others, and their bests are stored under their seeds.
    const earlier = this.bestOf(key.replaceAll("-", ""));
    return { standing: earlier === null ? "open" : "earlier", steps: earlier, par };
  }

  /** @param {{ key: string }} rung */
  isWon(rung) {
    return this.scoreOf(rung).standing !== "open";
  }

  /** @type {(rung: { key: string, par: number | null }, steps: number, hinted: boolean) => void} */
  add({ key, par }, steps, hinted) {
    this.#lower(hinted ? ".hinted" : "", key, steps);
    if (par !== null) this.#lower(".pars", key, par);
  }

  /** The days in a row, up to this one, whose puzzles are won. @param {Date} day */
  streakTo(day) {
    let streak = 0;
    while (this.isWon(dailyRound(daysAfter(day, -streak)))) streak++;
    return streak;
  }

  /** Today does not break it until today is over. */
  get streak() {
    return this.streakTo(today()) || this.streakTo(daysAfter(today(), -1));
  }

  /** @type {(table: string, key: string) => number | null} */
  #read(table, key) {
    const count = recall(this.#key + table)?.[key];
    return Number.isInteger(count) ? count : null;
  }

  /** @type {(table: string, key: string, count: number) => void} */
  #lower(table, key, count) {
    if (count < (this.#read(table, key) ?? Infinity))
      remember(this.#key + table, { ...recall(this.#key + table), [key]: count });
  }
}
