// The one copy of the view, and the limits that keep it drawable.

import { element } from "./dom.js";
import { BOARD, clamp } from "./projection.js";

/** @import { Camera, Chart, Place, Point, Source, Thing, View } from "./types.js" */

const WIDEST_CELL = 480;
/** The most cells across the screen's diagonal, which keeps a picture within the limit of 256 boards. */
const LONGEST_SIGHT = 180;
const FARTHEST_CELL = 999_980 * BOARD;
/** The district alone may shrink to about this share of the screen. */
const LEAST_SHARE_OF_FIT = 0.22;

/**
 * A view is kept as short as its link, so that the link opens it to the pixel.
 * @param {number} value
 */
const rounded = (value) => Math.round(value * 1e4) / 1e4;

/** @returns {Point} */
export const screenSize = () => [Math.max(element("map").clientWidth, 16), Math.max(element("map").clientHeight, 16)];

export class Store extends EventTarget {
  /** @type {Chart | undefined} */
  chart;
  /** @type {{ canvas: HTMLCanvasElement, camera: Camera } | undefined} Opaque where a car would be seen. */
  roads;
  size = screenSize();
  /** It goes up when the same view would now come out differently. */
  revision = 0;
  /** @type {Thing | null} The last one that was looked up. */
  thing = null;

  /**
   * @param {Source} source
   * @param {View} view
   * @param {Place} place
   */
  constructor(source, view, place) {
    super();
    this.source = source;
    this.view = view;
    this.place = place;
    new ResizeObserver(() => {
      this.size = screenSize();
      this.update({});
    }).observe(element("map"));
  }

  /** @returns {Camera} */
  get camera() {
    return { at: this.view.at, px: this.view.px, az: this.view.az, size: this.size };
  }

  /** @returns {Point} */
  get middle() {
    return [this.size[0] / 2, this.size[1] / 2];
  }

  /** The object whose dossier is open. */
  get chosen() {
    return this.thing?.id === this.view.selected ? this.thing : null;
  }

  /** @param {Partial<View>} change */
  update(change) {
    const view = this.source.nearest({ ...this.view, ...change });
    const [x, y] = this.#allowedCentre(view);
    const at = /** @type {Point} */ ([rounded(x), rounded(y)]);
    this.view = { ...view, at, px: rounded(this.allowedWidth(view.px, view.alone)) };
    this.dispatchEvent(new Event("change"));
  }

  /** @param {() => void} listener It is called now, and after every change. */
  watch(listener) {
    this.addEventListener("change", listener);
    listener();
  }

  /** @param {(isRefusal: boolean) => void} listener It is called now, and when a change of town is made or refused. */
  watchTown(listener) {
    /** @type {Place | undefined} */
    let shown;
    this.watch(() => {
      if (shown !== this.place) listener(false);
      shown = this.place;
    });
    this.addEventListener("refused", () => listener(true));
  }

  /**
   * @param {number} px
   * @param {string} alone
   */
  allowedWidth(px, alone = this.view.alone) {
    const [width, height] = this.size;
    const [first, last] = this.place.boards;
    const span = ((last[0] - first[0] + last[1] - first[1] + 2) * BOARD) / 2;
    const least = alone
      ? (LEAST_SHARE_OF_FIT * Math.min(width, height * 2)) / span
      : (Math.SQRT2 * Math.hypot(width, height * 2)) / LONGEST_SIGHT;
    return clamp(px, least, WIDEST_CELL);
  }

  /**
   * @param {View} view
   * @returns {Point}
   */
  #allowedCentre({ at, alone }) {
    const [first, last] = this.place.boards;
    const along = (/** @type {0 | 1} */ axis) =>
      alone
        ? clamp(at[axis], (first[axis] - 0.7) * BOARD, (last[axis] + 1.7) * BOARD)
        : clamp(at[axis], -FARTHEST_CELL, FARTHEST_CELL);
    return [along(0), along(1)];
  }
}
