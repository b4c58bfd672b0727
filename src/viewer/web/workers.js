// Runs the static page's WebAssembly off the main thread. The other end is `src/wasm/worker.js`.

import { boot } from "./dom.js";
import { queue } from "./latest.js";
import { inflated } from "./packing.js";

/** @import { Job, Outcome } from "./types.js" */

/** @type {Promise<{ module: WebAssembly.Module, script: string }> | undefined} */
let program;

/**
 * @param {Worker} worker
 * @param {unknown} message
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
function call(worker, message, signal) {
  const listening = new AbortController();
  return new Promise((resolve, reject) => {
    const fault = "harbour failed on this view, for want of memory or by a bug: please report it with the link";
    worker.onmessage = ({ data }) => (data ? resolve(data) : reject(new Error(fault)));
    worker.onerror = () => reject(new Error("this browser, or the page's host, doesn't let it start a worker"));
    signal?.addEventListener("abort", () => reject(signal.reason), { signal: listening.signal });
    worker.postMessage(message);
  }).finally(() => listening.abort());
}

/** It is compiled once, for all the workers. */
async function compiled() {
  const { wasm = "", decoder = "", worker = "" } = boot.engine ?? {};
  const script = URL.createObjectURL(new Blob([worker], { type: "text/javascript" }));
  const unpacker = new Worker(script);
  const program = { packed: wasm, decoder: await inflated(decoder).arrayBuffer() };
  return { module: await call(unpacker, { program }).finally(() => unpacker.terminate()), script };
}

/** One worker, which is started when it is first needed, and again after work that failed or was given up. */
export class Lane {
  /** @type {Worker | undefined} */
  #worker;
  #inTurn = queue();

  /**
   * @param {Job} job
   * @param {AbortSignal} [signal]
   */
  ask(job, signal) {
    return this.#inTurn(async () => {
      const { module, script } = await (program ??= compiled());
      signal?.throwIfAborted();
      try {
        /** @type {Outcome} */
        const { status, mediaType, fileName, body } = await call(
          (this.#worker ??= new Worker(script)),
          { module, job },
          signal,
        );
        const disposition = fileName && { "content-disposition": `attachment; filename="${fileName}"` };
        return new Response(body, { status, headers: { "content-type": mediaType, ...disposition } });
      } catch (error) {
        this.stop();
        throw error;
      }
    });
  }

  /** This is also the one way to get its memory back. */
  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** Stops it once the work that is waiting is done. */
  rest() {
    void this.#inTurn(async () => this.stop());
  }
}
