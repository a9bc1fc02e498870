// Solving through the module, with every answer refereed.
import { wayout } from "../support/product.mjs";
import { textOf } from "./locks.mjs";
import { refereed } from "./referee.mjs";

export { seeds } from "./locks.mjs";

export const solved = (lock, effort = "normal", options = {}) =>
  refereed(wayout.solve("lock", textOf(lock), { effort, ...options }), lock);
