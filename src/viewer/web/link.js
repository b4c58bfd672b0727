// A view as the fields of a link, which are also those of a request.

import { boot } from "./dom.js";
import { normalised } from "./projection.js";

/** @import { Fields, Point, View } from "./types.js" */

/** The options that a view has fields for, or that the page works out itself. The rest are passed on as they are. */
const CONTROLLED = ["s", "theme", "blank", "az", "time", "overlay", "zoom", "focus", "size"];
const PASSED_ON = boot.options.filter((name) => !CONTROLLED.includes(name));
export const MINUTES_A_DAY = 24 * 60;

/** @param {number} minute */
export const clock = (minute) => [minute / 60, minute % 60].map((n) => `${Math.floor(n)}`.padStart(2, "0")).join(":");

/** @param {string | undefined} text */
const number = (text) => (text?.trim() && Number.isFinite(Number(text)) ? Number(text) : undefined);

/**
 * A field that is absent has its default. Without a window, `px` is 0 and `at` is no numbers.
 * @param {Fields} fields As a source has read them.
 * @returns {View}
 */
export function viewOf(fields) {
  const [x = NaN, y = NaN] = (fields.at ?? "").split(",").map(number);
  const { time = "afternoon" } = fields;
  const [hours, minutes] = time.split(":").map(Number);
  return {
    seed: fields.s,
    game: fields.game ?? "",
    theme: fields.theme ?? "auto",
    az: normalised(number(fields.az) ?? 180),
    minute: boot.times[time] ?? hours * 60 + minutes,
    at: [x, y],
    px: Math.max(number(fields.px) ?? 0, 0),
    alone: fields.alone === "0" ? "" : (fields.alone ?? ""),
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
export function worldFields({ seed, game, theme, blank, options }) {
  return {
    s: seed,
    ...(game && { game }),
    ...(theme !== "auto" && { theme }),
    ...(blank && { blank: "1" }),
    ...options,
  };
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
    ...(view.alone && { alone: view.alone }),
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

/**
 * Only the static page has more than one city to tell apart.
 * @param {View} view
 */
export function hashOf(view) {
  const fields = viewFields({ ...view, game: boot.engine ? view.game : "" });
  return `#${encoded({ ...fields, ...(view.selected && { id: view.selected }) })}`;
}
