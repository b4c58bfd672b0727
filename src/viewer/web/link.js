// A view as the fields of a link, which are also those of a request.

import { boot } from "./dom.js";
import { normalised } from "./projection.js";

/** @import { Fields, Point, View } from "./types.js" */

/** The options that the page has controls for, or works out itself. The rest are passed on as they are. */
const CONTROLLED = ["s", "theme", "blank", "az", "time", "overlay", "zoom", "focus", "size"];
const PASSED_ON = boot.options.filter((name) => !CONTROLLED.includes(name));
export const MINUTES_A_DAY = 24 * 60;

/** @param {number} minute */
export const clock = (minute) => [minute / 60, minute % 60].map((n) => `${Math.floor(n)}`.padStart(2, "0")).join(":");

/** @param {string | undefined} text */
const number = (text) => (text?.trim() && Number.isFinite(Number(text)) ? Number(text) : undefined);

/** @param {string} time A named time, `HH:MM`, or decimal hours. */
function minuteOf(time) {
  if (Object.hasOwn(boot.times, time)) return boot.times[time];
  const [, hours, minutes = "0"] = time.match(/^(\d+|\d*\.\d+)$/) ?? time.match(/^(\d+):([0-5]\d)$/) ?? [];
  const minute = Math.round(Number(hours) * 60 + Number(minutes));
  return minute <= MINUTES_A_DAY ? minute % MINUTES_A_DAY : boot.times.afternoon;
}

/**
 * A field that is absent or makes no sense has its default. Without a window, `px` is 0.
 * @param {Fields} fields
 * @returns {View}
 */
export function viewOf(fields) {
  const [x, y] = (fields.at ?? "").split(",").map(number);
  const hasWindow = x !== undefined && y !== undefined;
  return {
    seed: fields.s?.trim() ? fields.s : "harbour",
    theme: boot.themes.includes(fields.theme) ? fields.theme : "auto",
    az: normalised(number(fields.az) ?? 180),
    minute: minuteOf(fields.time ?? ""),
    at: hasWindow ? [x, y] : [0, 0],
    px: hasWindow ? Math.max(number(fields.px) ?? 0, 0) : 0,
    alone: fields.alone === "1",
    blank: fields.blank === "1",
    overlays: (fields.overlay ?? "").split(",").filter((name) => name && name !== "none"),
    selected: fields.id ?? "",
    options: only(fields, PASSED_ON),
  };
}

/**
 * @param {Fields} fields
 * @param {string[]} names
 */
export const only = (fields, names) =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => names.includes(name)));

/**
 * Which town it is.
 * @param {View} view
 * @returns {Fields}
 */
export function worldFields({ seed, theme, blank, options }) {
  return { s: seed, ...(theme !== "auto" && { theme }), ...(blank && { blank: "1" }), ...options };
}

/**
 * How it looks, wherever the window is.
 * @param {View} view
 * @returns {Fields}
 */
export function sceneFields(view) {
  return {
    ...worldFields(view),
    az: `${view.az}`,
    time: clock(view.minute),
    ...(view.alone && { alone: "1" }),
    ...(view.overlays.length > 0 && { overlay: view.overlays.join(",") }),
  };
}

/**
 * @param {View} view
 * @returns {Fields}
 */
export function viewFields(view) {
  return { ...sceneFields(view), at: view.at.join(","), px: `${view.px}` };
}

/**
 * For a picture of the view.
 * @param {View} view
 * @param {Point} size
 * @returns {Fields}
 */
export const pictureFields = (view, size) => ({ ...viewFields(view), size: size.join("x") });

/**
 * Commas and colons are left readable.
 * @param {Fields} fields
 */
export const encoded = (fields) => `${new URLSearchParams(fields)}`.replace(/%2C|%3A/g, decodeURIComponent);

/** @param {View} view */
export const hashOf = (view) => `#${encoded({ ...viewFields(view), ...(view.selected && { id: view.selected }) })}`;

/**
 * A city opens alone, which shows where one can build, and so do boards that were asked for.
 * @returns {Fields}
 */
export const startFields = () => ({ ...((boot.tools || boot.start.boards) && { alone: "1" }), ...boot.start });

/** @returns {Fields} */
export function fieldsInHash() {
  const fields = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const isOfAnotherTown = boot.tools && fields.s !== boot.start.s;
  return location.hash.length > 1 && !isOfAnotherTown ? fields : startFields();
}
