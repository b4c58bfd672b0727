// The moves that a user can make, whatever the device.

import { groundAt, heightAt } from "./chart.js";
import { only, viewOf } from "./link.js";
import { holding, normalised, toCell } from "./projection.js";

/** @import { Store } from "./store.js" */
/** @import { Fields, Point, Point3, Source, View } from "./types.js" */

/**
 * Pans and zooms in one move: what was at `from` comes to `to`, larger by `factor`.
 * @param {Store} store
 * @param {Point} from
 * @param {Point} to
 */
export function carry(store, from, to, factor = 1) {
  const px = store.allowedWidth(store.view.px * factor);
  store.update({ px, at: holding({ ...store.camera, px }, toCell(store.camera, from), to) });
}

/** The last turn's pivot, kept so that a run of turns can't drift when a hill comes in front of it. */
let last = { at: "", pivot: /** @type {Point3} */ ([0, 0, 0]) };

/**
 * Turns about the ground in the middle of the screen.
 * @param {Store} store
 * @param {number} degrees
 */
export function turnTo(store, degrees) {
  const pivot = last.at === `${store.view.at}` ? last.pivot : groundAt(store, store.middle);
  const { az } = store.source.nearest({ ...store.view, az: normalised(Math.round(degrees * 10) / 10) });
  store.update({ az, at: holding({ ...store.camera, az }, pivot, store.middle) });
  last = { at: `${store.view.at}`, pivot };
}

/**
 * @param {Store} store
 * @param {Point} point On the ground.
 */
export function jumpTo(store, point) {
  store.update({ at: holding(store.camera, [...point, heightAt(store.chart, point)], store.middle) });
}

let changesOfTown = 0;

/**
 * Makes a change after which the district may have another name and outline. Of two at once, the later holds.
 * @param {Store} store
 * @param {Partial<View>} change
 */
export async function changeTown(store, change, showsAll = false) {
  const number = ++changesOfTown;
  const place = await store.source.place({ ...store.view, ...change }, store.size);
  if (number !== changesOfTown) return;
  store.place = place;
  store.update({ ...change, ...(showsAll && place.window) });
}

/**
 * Shows the whole district, of this town or of another.
 * @param {Store} store
 * @param {Partial<View>} change
 */
export const goHome = (store, change = {}) => changeTown(store, change, true);

/**
 * The view and the place that a link stands for.
 * @param {Source} source
 * @param {Fields} fields
 * @param {Point} size
 */
export async function resolve(source, fields, size) {
  const view = source.nearest(viewOf(fields));
  const place = await source.place(view, size, view.px ? {} : only(fields, ["zoom", "focus"]));
  return { view: view.px ? view : { ...view, ...place.window }, place };
}
