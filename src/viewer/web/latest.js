// Work that only the newest wish matters for.

import { element } from "./dom.js";
import { tell } from "./notices.js";

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {unknown} error */
export const isAbort = (error) => error instanceof DOMException && error.name === "AbortError";

let jobsInHand = 0;

/**
 * Marks the map as busy until `work` is done, and reports its failure. It gives whether the work succeeded.
 * @param {Promise<unknown>} work
 */
export async function busyWith(work) {
  element("map").ariaBusy = `${++jobsInHand > 0}`;
  try {
    await work;
    return true;
  } catch (error) {
    if (!isAbort(error)) tell(error);
    return false;
  } finally {
    element("map").ariaBusy = `${--jobsInHand > 0}`;
  }
}

/**
 * Returns a function that runs `job` if its `inputs` have changed, or if it last failed. One job runs at a time, and
 * all the calls made meanwhile come to one more run, so a request that has gone stale is never sent.
 * @param {() => unknown} inputs Plain data.
 * @param {() => Promise<unknown>} job
 */
export function whenChanged(inputs, job) {
  const key = () => JSON.stringify([inputs()]);
  let [done, isRunning] = ["", false];
  async function catchUp() {
    isRunning = true;
    for (let tried = ""; tried !== key();) {
      tried = key();
      done = (await busyWith(job())) ? tried : "";
    }
    isRunning = false;
  }
  return () => {
    if (!isRunning && done !== key()) void busyWith(catchUp());
  };
}

/**
 * Returns a function that runs jobs one after another, so that each sees what the last has done.
 * @returns {<T>(job: () => Promise<T>) => Promise<T>}
 */
export function queue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (job) => (last = last.then(job, job));
}
