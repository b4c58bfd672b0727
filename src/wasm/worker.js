// One of the static page's workers. The other end is `src/viewer/web/workers.js`.

import { Studio, initSync } from "#core";
import * as brotli from "brotli-dec-wasm/web";
import { fromBase64 } from "../viewer/web/packing.js";

/** @import { Job, Outcome } from "../viewer/web/types.js" */

/** @type {Studio | undefined} */
let studio;
/** @type {Job["open"]} */
let opened;
let lastAsked = performance.now();

/**
 * @param {Job} job
 * @returns {Outcome}
 */
function answer({ route, fields, open }) {
  // A studio keeps the models of its last pictures, so it stays for as long as it serves.
  if (open && !(studio && open.game === opened?.game && open.save === opened.save)) {
    opened = open;
    studio?.free();
    studio = undefined;
    studio = new Studio(open.game, typeof open.save === "string" ? new TextEncoder().encode(open.save) : open.save);
  }
  if (!studio) throw new Error("the game has stopped: reload to carry on from its last save");
  // The page's polling drives the clock, so a city rests while its tab is hidden.
  const elapsed = Math.floor(performance.now() - lastAsked);
  lastAsked += elapsed;
  studio.advance(elapsed);
  const response = studio.answer(route, Object.entries(fields).flat());
  const { status, mediaType, fileName } = response;
  const body = /** @type {Uint8Array<ArrayBuffer>} */ (response.body);
  response.free();
  return { status, mediaType, fileName, body };
}

/** @param {{ packed: string, decoder: ArrayBuffer }} program In Brotli and Base64, and what undoes the first. */
function compiled({ packed, decoder }) {
  brotli.initSync({ module: decoder });
  const bytes = brotli.decompress(fromBase64(packed));
  return new WebAssembly.Module(/** @type {Uint8Array<ArrayBuffer>} */ (bytes));
}

onmessage = ({ data: { program, module, job } }) => {
  try {
    if (program) return postMessage(compiled(program));
    initSync({ module });
    postMessage(answer(job));
  } catch (error) {
    // After a trap nothing in its memory can be trusted, and the page starts another worker.
    const isRefusal = error instanceof Error && error.name === "Error";
    postMessage(isRefusal ? { status: 400, mediaType: "text/plain", body: error.message } : null);
  }
};
