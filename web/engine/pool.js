// Workers to lend, at most one a core. They start when they are first needed.
import { Connection } from "./connection.js";

/** @import { Platform } from "./threads.js" */

// Wasm memory never shrinks, so workers that nobody needs are ended to give it back.
const IDLE_MILLISECONDS = 30_000;

export class Pool {
  /** @type {Connection[]} The last one back is the first one out, as it is the warmest. */
  #idle;
  /** @type {((worker: Connection) => void)[]} */
  #waiting = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Platform} platform */
  constructor({ spawn, cores }) {
    this.#idle = Array.from({ length: cores }, () => new Connection(spawn));
  }

  /** A worker, as soon as one is free. @returns {Promise<Connection>} */
  take() {
    return new Promise((resolve) => {
      const worker = this.takeIfFree();
      if (worker) resolve(worker);
      else this.#waiting.push(resolve);
    });
  }

  takeIfFree() {
    return this.#idle.pop();
  }

  /** @param {Connection} worker */
  giveBack(worker) {
    const next = this.#waiting.shift();
    if (next) return next(worker);
    if (worker.isStarted) this.#idle.push(worker);
    else this.#idle.unshift(worker);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#endIdle(), IDLE_MILLISECONDS);
    // In Node, a timer would keep the program running.
    this.#timer.unref?.();
  }

  #endIdle() {
    for (const worker of this.#idle) worker.close();
  }
}
