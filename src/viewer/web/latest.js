// Work that only the newest wish matters for.

import { element, tell } from "./dom.js";

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

let jobsInHand = 0;

/**
 * Marks the map as busy until `work` is done, and reports its failure.
 * @param {Promise<unknown>} work
 */
export async function busyWith(work) {
  element("map").ariaBusy = `${++jobsInHand > 0}`;
  try {
    await work;
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) tell(error);
  }
  element("map").ariaBusy = `${--jobsInHand > 0}`;
}

/**
 * Returns a function that runs `job` if `key` has changed. One job runs at a time, and all the calls made meanwhile
 * come to one more run, so a request that has gone stale is never sent.
 * @param {() => string} key
 * @param {() => Promise<void>} job
 */
export function whenChanged(key, job) {
  let [done, isRunning] = ["", false];
  async function catchUp() {
    isRunning = true;
    while (done !== key()) {
      done = key();
      await busyWith(job());
    }
    isRunning = false;
  }
  return () => {
    if (!isRunning && done !== key()) void busyWith(catchUp());
  };
}
