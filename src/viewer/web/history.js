// Keeps the address and the view in step. Each town is an entry of its own, so that Back returns to the last one.

import { boot } from "./dom.js";
import { busyWith, pause } from "./latest.js";
import { hashOf, only, viewOf, worldFields } from "./link.js";
import { inTurn } from "./navigator.js";
import { tell } from "./notices.js";

/** @import { Store } from "./store.js" */
/** @import { Fields, Point, Source } from "./types.js" */

/** Browsers refuse more than a few changes of address a second. */
const PAUSE_MS = 120;

/**
 * A city opens alone, which shows where one can build, and so do boards that were asked for.
 * @returns {Fields}
 */
const startFields = () => ({ ...((boot.game || boot.start.boards) && { alone: "1" }), ...boot.start });

/**
 * @param {Source} source
 * @param {Fields} given
 * @param {Point} size
 */
async function resolve(source, { id = "", game: linked, ...given }, size) {
  const game = boot.engine ? linked : boot.game;
  const { fields, faults } = await source.read({ ...given, ...(game && { game }) });
  if (faults.length > 0) tell(new Error(`part of the link is left out: ${faults.join("; ")}`));
  const view = source.nearest(viewOf({ ...fields, id, game: game ?? "" }));
  const place = await source.place(view, size, only(fields, ["zoom", "focus"]));
  return {
    view: { ...view, at: view.at.every(isFinite) ? view.at : place.window.at, px: view.px || place.window.px },
    place,
  };
}

/**
 * The view and the place that the address stands for. One that can't be followed still opens a town, and says why.
 * @param {Source} source
 * @param {Point} size
 */
export function linked(source, size) {
  const fields = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const isOfAnotherTown = boot.game && fields.s !== boot.start.s;
  return resolve(source, location.hash.length > 1 && !isOfAnotherTown ? fields : startFields(), size).catch((error) => {
    tell(error);
    return resolve(source, { ...startFields(), ...only(fields, ["s"]) }, size);
  });
}

/**
 * Returns a function that brings the address up to date at once.
 * @param {Store} store
 * @param {string} hash The one that the view came from.
 */
export function keepHistory(store, hash) {
  const town = () => JSON.stringify(worldFields(store.view));
  /** @type {{ hash: string, town: string } | undefined} The entry that the view belongs to. */
  let entry = { hash, town: town() };
  let isDue = false;

  function write() {
    // The user has gone to another entry, whose view is still to come.
    if (entry?.hash !== location.hash) return;
    history[entry.town === town() ? "replaceState" : "pushState"](null, "", hashOf(store.view));
    entry = { hash: location.hash, town: town() };
  }

  async function follow() {
    const { hash } = location;
    if (entry?.hash === hash) return;
    entry = undefined;
    const { view, place } = await linked(store.source, store.size);
    if (location.hash !== hash) return;
    store.place = place;
    store.update(view);
    entry = { hash, town: town() };
    write();
  }

  store.watch(() => {
    if (entry?.town !== town()) write();
    if (isDue || hashOf(store.view) === location.hash) return;
    isDue = true;
    void busyWith(pause(PAUSE_MS).then(() => ((isDue = false), write())));
  });
  addEventListener("hashchange", () => void busyWith(inTurn(follow)));
  // It may have changed while the page was starting.
  void busyWith(inTurn(follow));
  return write;
}
