// Starting worker.js, in a browser and in Node.
import source from "wayout:worker";

/**
 * @typedef {object} Thread
 * @property {(message: unknown) => void} post
 * @property {() => void} end
 * @property {(isBusy: boolean) => void} [keepAlive] Whether a Node program must wait for it.
 */
/** @typedef {(receive: (message: any) => void) => Thread} Spawn A failure arrives as `{ crash }`. */
/** @typedef {{ spawn: Spawn, cores: number }} Platform */
/** @typedef {{ wasm: BufferSource, memoryLimit?: number }} Setup */

const UNREADABLE = { crash: "Its reply did not fit in memory." };

/** @type {string | undefined} */
let address;

/**
 * The worker is a classic one from a Blob, because nothing else also runs from file://.
 * @param {() => Promise<Setup>} getSetup
 * @returns {Platform}
 */
export const inBrowser = (getSetup) => ({
  cores: navigator.hardwareConcurrency,
  spawn(receive) {
    address ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const worker = new Worker(address);
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = (event) => receive({ crash: event.message || "It did not start." });
    worker.onmessageerror = () => receive(UNREADABLE);
    // The worker starts while its setup is made. Requests wait behind that, in their order.
    const ready = getSetup().then((setup) => worker.postMessage(setup));
    return {
      post: (message) =>
        void ready
          .then(() => worker.postMessage(message))
          .catch((error) => receive({ crash: String(error) })),
      end: () => worker.terminate(),
    };
  },
});

/**
 * Names one of Node's modules in such a way that a bundler for browsers leaves it alone.
 * @param {string} name
 */
const builtIn = (name) => import(/* webpackIgnore: true */ /* @vite-ignore */ `node:${name}`);

/**
 * @param {Setup} setup
 * @returns {Promise<Platform>}
 */
export async function inNode(setup) {
  /** @type {[typeof import("node:worker_threads"), typeof import("node:os")]} */
  const [threads, system] = await Promise.all([builtIn("worker_threads"), builtIn("os")]);
  const script = `const self = require("node:worker_threads").parentPort;\n${source}`;
  return {
    cores: system.availableParallelism(),
    spawn(receive) {
      // The program's own flags, such as --input-type, are not meant for this script.
      const worker = new threads.Worker(script, { eval: true, execArgv: [] });
      worker.on("message", receive);
      worker.on("error", (error) => receive({ crash: String(error) }));
      worker.on("messageerror", () => receive(UNREADABLE));
      worker.postMessage(setup);
      // It is kept alive only by its requests, of which the first may fail to be sent.
      worker.unref();
      return {
        post: (message) => worker.postMessage(message),
        end: () => void worker.terminate(),
        keepAlive: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      };
    },
  };
}
