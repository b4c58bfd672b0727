// Requests to harbour itself, which is a server, or WebAssembly in this page.

import { boot, make } from "./dom.js";
import { respond } from "./engine.js";
import { pause } from "./latest.js";
import { encoded } from "./link.js";
import { warn } from "./notices.js";

/** @import { Fields } from "./types.js" */
/** @typedef {{ method?: "POST", signal?: AbortSignal, isUrgent?: boolean }} Options What is urgent is tried once. */

const RETRY_MS = 700;
/** What a tunnel or a proxy answers while the server behind it is down. */
const GATEWAY_FAILURES = [502, 503, 504];
const OUTAGE = `harbour doesn't answer, and this page will carry on when it does. If it has stopped, run: ${boot.restart}`;

/**
 * It waits out an outage, unless what it asks for would then come as a surprise.
 * @param {string} route
 * @param {Fields} fields
 * @param {Options} options
 */
async function fromServer(route, fields, { method, signal, isUrgent }) {
  for (;;) {
    const whole = async (/** @type {Response} */ response) => new Response(await response.blob(), response);
    const response = await fetch(`${route}?${encoded(fields)}`, { method, signal })
      .then(whole)
      .catch(() => undefined);
    signal?.throwIfAborted();
    const isDown = !response || GATEWAY_FAILURES.includes(response.status);
    warn("outage", isDown ? OUTAGE : null);
    document.body.classList.toggle("stalled", isDown);
    if (!isDown) return response;
    if (method || isUrgent) throw new Error("that wasn't done, since harbour doesn't answer");
    await pause(RETRY_MS);
  }
}

/**
 * A refusal is thrown in harbour's own words.
 * @param {string} route
 * @param {Fields} fields
 * @param {Options} [options]
 */
export async function ask(route, fields, options = {}) {
  const response = await (boot.engine ? respond : fromServer)(route, fields, options);
  if (!response.ok) throw new Error((await response.text()) || response.statusText);
  return response;
}

/** @type {(route: string, fields: Fields, options?: Options) => Promise<any>} */
export const askJson = async (route, fields, options) => (await ask(route, fields, options)).json();

/** @param {Response} response It goes under the name that it came with. */
export async function download(response) {
  const name = response.headers.get("content-disposition")?.split('"')[1];
  const href = URL.createObjectURL(await response.blob());
  make("a", { href, download: name }).click();
  // A browser may begin to read it only once its user has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
