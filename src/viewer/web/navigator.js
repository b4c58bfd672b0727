// The moves that a user can make, whatever the device.

import { axisAt, groundAt, heightAt } from "./chart.js";
import { busyWith, queue } from "./latest.js";
import { viewFields } from "./link.js";
import { BOARD, holding, normalised, toCell, toPixel } from "./projection.js";

/** @import { Store } from "./store.js" */
/** @import { Point, View } from "./types.js" */

/** So many cells past its edge still count as the district. */
const OUTSKIRTS = 3;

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

/** The last turn's axis, kept so that a run of turns can't drift when a hill comes in front of it. */
let last = { view: "", axis: /** @type {Point} */ ([0, 0]), pixel: /** @type {Point} */ ([0, 0]) };

/**
 * Where the upright that the view turns about stands: in the chosen object if that shows, or else in the middle.
 * @param {Store} store
 * @returns {Point}
 */
function axisOf(store) {
  const { camera, chosen, size } = store;
  if (!chosen) return axisAt(store, store.middle);
  const [x, y] = chosen.top;
  const [[across, head], [, foot]] = [
    toPixel(camera, chosen.top),
    toPixel(camera, [x, y, heightAt(store.chart, [x, y])]),
  ];
  return across > 0 && across < size[0] && head < size[1] && foot > 0 ? [x, y] : axisAt(store, store.middle);
}

/**
 * @param {Store} store
 * @param {number} degrees
 */
export function turnTo(store, degrees) {
  const view = () => JSON.stringify([viewFields(store.view), store.chosen?.id, store.size]);
  const axis = last.view === view() ? last.axis : axisOf(store);
  const pixel = last.view === view() ? last.pixel : toPixel(store.camera, axis);
  const { az } = store.source.nearest({ ...store.view, az: normalised(Math.round(degrees * 10) / 10) });
  store.update({ az, at: holding({ ...store.camera, az }, axis, pixel) });
  last = { view: view(), axis, pixel };
}

/**
 * @param {Store} store
 * @param {Point} point On the ground.
 */
export function jumpTo(store, point) {
  store.update({ at: holding(store.camera, [...point, heightAt(store.chart, point)], store.middle) });
}

/**
 * The board that is being looked at, unless that is the district's.
 * @param {Store} store
 * @returns {Point | undefined}
 */
export function boardInSight(store) {
  const [first, last] = store.place.boards;
  if (store.view.alone) return store.view.alone === "1" ? undefined : first;
  const [x, y] = groundAt(store, store.middle);
  const isNear = (/** @type {number} */ at, /** @type {number} */ axis) =>
    at > first[axis] * BOARD - OUTSKIRTS && at < (last[axis] + 1) * BOARD + OUTSKIRTS;
  return [x, y].every(isNear) ? undefined : [Math.floor(x / BOARD), Math.floor(y / BOARD)];
}

/**
 * The value of `alone` that shows what is being looked at.
 * @param {Store} store
 */
export const aloneHere = (store) => boardInSight(store)?.join(",") ?? "1";

/** For whatever changes the place. */
export const inTurn = queue();

/**
 * Makes a change after which the district may have another name and outline. If it is refused, all stays as it was.
 * @param {Store} store
 * @param {(view: View) => Partial<View>} changed
 */
export function changeTown(store, changed, showsAll = false) {
  async function change() {
    const change = changed(store.view);
    const place = await store.source.place(store.source.nearest({ ...store.view, ...change }), store.size);
    store.place = place;
    store.update({ ...change, ...(showsAll && place.window) });
  }
  void busyWith(inTurn(change)).then((isMade) => isMade || store.dispatchEvent(new Event("refused")));
}

/**
 * Shows the whole district, of this town or of another.
 * @param {Store} store
 * @param {(view: View) => Partial<View>} changed
 */
export const goHome = (store, changed = () => ({})) =>
  changeTown(store, (view) => ({ alone: view.alone && "1", ...changed(view) }), true);
