// Pictures and facts that were packed into the page, for the single file.

import { boot, element, load, make, pen } from "./dom.js";
import { MINUTES_A_DAY, clock, viewOf } from "./link.js";
import { inflated } from "./packing.js";
import { paint } from "./stage.js";

/** @import { Pack, Picture, Point, Sheet, Source, Thing, View, Window } from "./types.js" */

/** Each level serves until it would be enlarged past the size that it was drawn for. */
const LEVELS = ["far", "mid", "near"];
/** A loaded picture takes far more memory than a packed one. */
const MOST_LOADED = 6;

/**
 * The file has no harbour to read its links, so this knows the forms that `--time` takes.
 * @param {string} time
 */
function minuteOf(time) {
  if (Object.hasOwn(boot.times, time)) return boot.times[time];
  const [, hours, minutes = "0", half] = time.match(/^(\d+|\d*\.\d+)(?::([0-5]\d))? ?([ap]m)?$/) ?? [];
  const hour = half ? (Number(hours) % 12) + (half === "pm" ? 12 : 0) : Number(hours);
  return Math.round(hour * 60 + Number(minutes));
}

/**
 * @param {number[]} choices
 * @param {number} wanted
 * @param {number} period
 */
function closest(choices, wanted, period) {
  const gap = (/** @type {number} */ choice) => Math.min(Math.abs(choice - wanted), period - Math.abs(choice - wanted));
  return choices.reduce((best, choice) => (gap(choice) < gap(best) ? choice : best));
}

/**
 * A sheet's window, for a screen of another size.
 * @param {Sheet} sheet
 * @param {Point} size
 * @returns {Window}
 */
const fitted = ({ window, size: [width, height] }, size) => ({
  at: window.at,
  px: window.px * Math.min(size[0] / width, size[1] / height),
});

/**
 * @param {Pack} pack
 * @returns {Source}
 */
export function fileSource({ place, chart, objects, sheets }) {
  const skies = sheets.filter(({ layer }) => layer === "sky");
  const distinct = (/** @type {number[]} */ values) => [...new Set(values)].sort((a, b) => a - b);
  const [azimuths, minutes] = [distinct(skies.map(({ az }) => az)), distinct(skies.map(({ minute }) => minute ?? 0))];
  const { seed, theme, blank, options } = viewOf(boot.start);
  const fixed = { seed, theme, blank, options, alone: "1" };
  /** @type {Promise<Thing[]>} */
  const things = inflated(objects).json();
  /** @type {Map<Sheet, Promise<Picture>>} */
  const loaded = new Map();

  const finest = LEVELS.findLast((level) => sheets.some(({ layer }) => layer === level));
  if (finest !== "near") element("detail").textContent = `This file holds no finer detail than ${finest}.`;

  /** @type {(layers: string[], view: View) => Sheet[]} */
  const sheetsOf = (layers, { az, minute }) =>
    sheets.filter((sheet) => layers.includes(sheet.layer) && sheet.az === az && (sheet.minute ?? minute) === minute);

  /** @param {Sheet} sheet */
  function picture(sheet) {
    const loading =
      loaded.get(sheet) ??
      inflated(sheet.svg)
        .text()
        .then((svg) => load({ ...sheet, svg }));
    loaded.delete(sheet);
    loaded.set(sheet, loading);
    [...loaded.keys()].slice(0, -MOST_LOADED).forEach((oldest) => loaded.delete(oldest));
    return loading;
  }

  return {
    azimuths,
    minutes,
    async read({ time = "afternoon", ...fields }) {
      const minute = minuteOf(time.trim().toLowerCase());
      if (minute <= MINUTES_A_DAY) return { fields: { ...fields, time: clock(minute % MINUTES_A_DAY) }, faults: [] };
      return { fields, faults: [`there is no time "${time}"`] };
    },
    nearest: (view) => ({
      ...view,
      ...fixed,
      az: closest(azimuths, view.az, 360),
      minute: closest(minutes, view.minute, MINUTES_A_DAY),
    }),
    async place(view, size, framing = {}) {
      const [sky] = sheetsOf(["sky"], view);
      const isFramed = Object.keys(framing).length > 0;
      return { ...place, window: fitted(isFramed ? { ...sky, window: place.window } : sky, size) };
    },
    pictures(view) {
      const levels = sheetsOf(LEVELS, view);
      const town = levels.find(({ window }) => view.px < window.px) ?? levels[levels.length - 1];
      return Promise.all([town, ...sheetsOf(view.overlays.includes("grid") ? ["grid"] : [], view)].map(picture));
    },
    sky: (view) => inflated(sheetsOf(["sky"], view)[0].svg).text(),
    chart: async () => chart,
    async thingAt(view, _size, point) {
      const context = pen(make("canvas", { width: 1, height: 1 }));
      paint(context, await picture(sheetsOf(["mask"], view)[0]), { ...view, at: point, size: [1, 1] });
      const channels = [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
      const colour = `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
      return (await things).find(({ mask }) => mask === colour) ?? null;
    },
    thingNamed: async (_view, _size, id) => (await things).find((thing) => thing.id === id) ?? null,
  };
}
