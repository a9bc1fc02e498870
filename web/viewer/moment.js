// What a tab has on show just now: all of a scene but its board and the camera.

/** @import { Scene } from "../puzzles/types.js" */
/** @typedef {Omit<Scene, "board" | "viewport" | "dark">} Moment */

/** @type {(tab: import("../state/tab.js").Tab) => Moment} */
export function momentOf(tab) {
  const { mode, player, solver, deaths } = tab;
  const { track, frame, fraction, search } = player;
  const result = track?.kind === "solution" ? solver.result : null;
  return { mode, verdict: track?.verdict ?? null, frame, fraction, result, deaths, search };
}
