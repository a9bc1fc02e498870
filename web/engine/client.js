// The page's workers.
import packedWasm from "wayout:packed-wasm";
import { Connection } from "./connection.js";
import { Pool } from "./pool.js";
import { inBrowser } from "./threads.js";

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

/** One worker, for any request. */
export class Client extends Connection {
  /** @param {(event: any) => void} [onEvent] */
  constructor(onEvent) {
    super(platform.spawn, onEvent);
  }
}

/** A worker a core, for solving. */
export class SolverPool extends Pool {
  /** @param {(event: any) => void} onEvent */
  constructor(onEvent) {
    super(platform, onEvent);
  }
}
