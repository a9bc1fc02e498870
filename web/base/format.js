// Numbers as people read them.

const LONGEST_PLAIN_COUNT = 15;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** Every digit, in groups of three. @param {number | bigint | string} count */
export const exactly = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/**
 * A count short enough for a heading. It is cut, never rounded up, so a lower bound stays true.
 * @param {number | bigint | string} count
 * @param {number} [longest] The most digits to write out.
 */
export function briefly(count, longest = LONGEST_PLAIN_COUNT) {
  const digits = String(count);
  if (digits.length <= longest) return exactly(count);
  const power = [...String(digits.length - 1)].map((digit) => SUPERSCRIPTS[Number(digit)]);
  return `${digits[0]}.${digits.slice(1, 3)} × 10${power.join("")}`;
}

/** The unit as it reads after a count. @type {(count: number | bigint, unit: string) => string} */
export const inflected = (count, unit) => (Number(count) === 1 ? unit : `${unit}s`);

/** @type {(count: number | bigint, unit: string) => string} */
export const counted = (count, unit) => `${briefly(count)} ${inflected(count, unit)}`;

/** @param {number} milliseconds */
export function duration(milliseconds) {
  if (milliseconds < 1) return "under 1 ms";
  return milliseconds < 1000
    ? `${Math.round(milliseconds)} ms`
    : `${(milliseconds / 1000).toFixed(1)} s`;
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const asSentence = (text) => capitalised(text).replace(/\.?$/, ".");

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
