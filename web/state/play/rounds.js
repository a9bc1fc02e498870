// The puzzles that the graded generator makes for play. Each is a round, known by a key: a day's is
// its date, as in 2027-01-04, and an endless one's is its difficulty and its number, as in 3.17.

/**
 * @typedef {object} Round
 * @property {string} key
 * @property {number} difficulty
 * @property {number} seed
 * @property {Date} [day]
 */

export const DIFFICULTIES = [1, 2, 3, 4, 5];
/** From Monday to Sunday. */
const DIFFICULTY_OF_WEEKDAY = [1, 2, 2, 3, 4, 4, 5];

/** 0 for Monday. @param {Date} day */
const weekdayOf = (day) => (day.getDay() + 6) % 7;

/** @type {(day: Date, days: number) => Date} */
export const daysAfter = (day, days) =>
  new Date(day.getFullYear(), day.getMonth(), day.getDate() + days);

/** The visitor's own calendar day. */
export const today = () => daysAfter(new Date(), 0);

/** The days from Monday to Sunday. @param {Date} day */
export const weekOf = (day) =>
  DIFFICULTY_OF_WEEKDAY.map((_, weekday) => daysAfter(day, weekday - weekdayOf(day)));

/** Its seed is the date, such as 20270104. @param {Date} day @returns {Round} */
export function dailyRound(day) {
  const seed = day.getFullYear() * 10_000 + (day.getMonth() + 1) * 100 + day.getDate();
  const key = String(seed).replace(/(\d\d)(\d\d)$/, "-$1-$2");
  return { key, seed, day, difficulty: DIFFICULTY_OF_WEEKDAY[weekdayOf(day)] };
}

/** @type {(difficulty: number, number: number) => Round} */
export const endlessRound = (difficulty, number) => ({
  key: `${difficulty}.${number}`,
  seed: number,
  difficulty,
});

/** Null for a key that names no round. @param {string} key */
export function roundOf(key) {
  const [, difficulty, number] = /^([1-5])\.([1-9]\d{0,6})$/.exec(key) ?? [];
  if (number) return endlessRound(Number(difficulty), Number(number));
  const [year, month, date] = key.split("-").map(Number);
  const round = dailyRound(new Date(year, month - 1, date));
  return /^\d{4}-/.test(key) && round.key === key ? round : null;
}

/** @type {(day: Date, weekday?: "short" | "long") => string} */
export const sayDay = (day, weekday = "long") =>
  day
    .toLocaleDateString("en-GB", { weekday, day: "numeric", month: weekday, year: "numeric" })
    .replace(",", "");
