/**
 * @typedef {object} Fault
 * @property {string} code
 * @property {string} message
 * @property {number | null} [line]
 * @property {number | null} [column]
 * @property {import("./types.js").Choice[]} [choices]
 */

/** @type {Fault} */
export const STOPPED = { code: "stopped", message: "Stopped." };

/** Bad input, with a stable code and, where it has one, its place in the text. */
export class WayoutError extends Error {
  /** @param {Fault} fault */
  constructor({ code, message, line, column, choices }) {
    super(message);
    this.name = "WayoutError";
    this.code = code;
    this.line = line ?? undefined;
    this.column = column ?? undefined;
    this.choices = choices;
  }
}

/** Whether a request failed only because its worker was stopped. @param {unknown} error */
export const wasStopped = (error) => error instanceof WayoutError && error.code === "stopped";
