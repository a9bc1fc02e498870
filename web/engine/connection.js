// The near end of a worker. The worker starts when first asked, and again after it is stopped or
// fails.
import { STOPPED, WayoutError } from "./error.js";

/** @import { Fault } from "./error.js" */
/** @import { Operations } from "./operations.js" */
/** @import { Spawn, Thread } from "./threads.js" */
/** @typedef {{ resolve(reply: any): void, reject(error: Error): void }} Request */

export class Connection {
  /** @type {Thread | null} */
  #thread = null;
  /** @type {Request[]} Replies come in the order of the requests. */
  #requests = [];
  #spawn;

  /** @type {((event: any) => void) | undefined} */
  onEvent;
  /** Whether the worker has been heard from, and so will begin a request at once. */
  isStarted = false;
  /** Counts the workers lost, and with them whatever they had been told. */
  restarts = 0;

  /** @param {Spawn} spawn */
  constructor(spawn) {
    this.#spawn = spawn;
  }

  /**
   * @template {keyof Operations} Name
   * @param {Name} name
   * @param {Parameters<Operations[Name]>} values
   * @returns {Promise<Awaited<ReturnType<Operations[Name]>>>}
   */
  request(name, ...values) {
    return new Promise((resolve, reject) => {
      this.#thread ??= this.#start();
      this.#thread.post({ name, values });
      this.#requests.push({ resolve, reject });
      this.#thread.keepAlive?.(true);
    });
  }

  /** Abandons any work in hand. C cannot be interrupted, so that ends the worker. */
  stop() {
    if (this.#requests.length > 0) this.close();
  }

  /** Ends the worker, and so gives back its memory. */
  close() {
    this.#end(STOPPED);
  }

  #start() {
    const { restarts } = this;
    return this.#spawn((message) => {
      // A worker that has been ended may still have messages on their way.
      if (restarts === this.restarts) this.#receive(message);
    });
  }

  /** @param {{ event?: object, crash?: string, fault?: Fault, reply?: unknown }} message */
  #receive({ event, crash, fault, reply }) {
    this.isStarted = true;
    if (event) this.onEvent?.(event);
    else if (crash)
      this.#end({
        code: "worker-failed",
        message: `The solver failed and has been replaced, so you can try again. (${crash})`,
      });
    // Wasm memory never shrinks; only a new worker gives it back.
    else if (fault?.code === "out-of-memory") this.#end(fault);
    else if (fault) this.#requests.shift()?.reject(new WayoutError(fault));
    else this.#requests.shift()?.resolve(reply);
    if (this.#requests.length === 0) this.#thread?.keepAlive?.(false);
  }

  /** @param {Fault} fault */
  #end(fault) {
    this.#thread?.end();
    this.#thread = null;
    this.isStarted = false;
    this.restarts++;
    for (const request of this.#requests.splice(0)) request.reject(new WayoutError(fault));
  }
}
