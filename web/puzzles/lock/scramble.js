// A scramble of a lock's target, with the way back, which the solver may not find by itself.
import { counted } from "../../base/format.js";

/** @import { Opening } from "../../state/kept/types.js" */
/** @import { Tab } from "../../state/tab.js" */

export const MOST_STEPS = 50;

/** @type {(tab: Tab, steps: number, seed: number) => Promise<Opening>} */
export async function scrambled({ clerk, draftSource }, steps, seed) {
  const options = { from: draftSource.text, scramble: steps, seed };
  const { text, ...way } = await clerk.request("puzzle", "lock", options);
  const known = { steps: way.steps ?? 0, answer: way.answer ?? "", isGiven: true };
  return {
    text,
    name: `Scrambled by ${counted(steps, "step")}`,
    listed: true,
    best: {
      result: { status: "solved", lowerBound: 0, notes: [], ...known },
      effort: "quick",
      milliseconds: 0,
    },
  };
}
