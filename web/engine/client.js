// The page's workers.
import packedWasm from "wayout:packed-wasm";
import { Connection } from "./connection.js";
import { Pool } from "./pool.js";
import { Search } from "./search.js";
import { inBrowser } from "./threads.js";

/** @import { Source, Wishes } from "./operations.js" */
/** @import { Spawn } from "./threads.js" */

export { wasStopped } from "./error.js";

async function unpack() {
  const bytes = new Blob([packedWasm]).stream().pipeThrough(new DecompressionStream("gzip"));
  return { wasm: await new Response(bytes).arrayBuffer() };
}

/** @type {ReturnType<typeof unpack> | undefined} Once serves every worker. */
let unpacked;

const platform = inBrowser(() => {
  unpacked ??= unpack();
  return unpacked;
});

/** @type {Set<Spawn>} Each hands over a worker that is running already. */
const headStarts = new Set();

/** @type {Spawn} */
function spawn(receive) {
  const [start = platform.spawn] = headStarts;
  headStarts.delete(start);
  return start(receive);
}

/** Starts a worker before anyone has a request for it. */
export function startWorkerEarly() {
  /** @type {Parameters<Spawn>[0]} Only a failure comes unasked, and then nobody gets this worker. */
  let receive = () => headStarts.delete(handOver);
  const thread = platform.spawn((message) => receive(message));
  /** @type {Spawn} */
  function handOver(receiver) {
    receive = receiver;
    return thread;
  }
  headStarts.add(handOver);
}

/** One worker, for any request. */
export class Client extends Connection {
  constructor() {
    super(spawn);
  }
}

/** A worker a core, for one solve at a time. */
export class SolverPool {
  #pool = new Pool({ spawn, cores: platform.cores });
  /** @type {Search | undefined} */
  #search;
  #onEvent;

  /** @param {(event: any) => void} onEvent Gets each "death", "better" and "progress". */
  constructor(onEvent) {
    this.#onEvent = onEvent;
  }

  /**
   * @param {Source} source
   * @param {Wishes} wishes
   */
  solve(source, wishes) {
    this.#search = new Search(this.#pool, this.#onEvent);
    return this.#search.run(source, wishes, platform.cores);
  }

  /** Abandons the solve in hand, which then fails with the code "stopped". */
  stop() {
    this.#search?.stop();
  }
}
