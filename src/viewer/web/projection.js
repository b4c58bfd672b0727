// Between cells and pixels. It mirrors the renderer's camera, to place pictures and never to draw them.

/** @import { Camera, Point, Point3 } from "./types.js" */

export const BOARD = 18;
/** How many cell widths a point rises on screen for each cell of height. */
const RISE = 22 / 0.6 / 60;
/** Of a square of side 1, in order round it. */
export const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/**
 * @param {Point} point
 * @param {number} degrees
 * @returns {Point}
 */
export function turned([x, y], degrees) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/**
 * @param {Camera} camera
 * @param {Point | Point3} point
 * @returns {Point}
 */
export function toPixel({ at, px, az, size }, [x, y, z = 0]) {
  const [rx, ry] = turned([x - at[0], y - at[1]], az);
  return [size[0] / 2 + ((rx - ry) / 2) * px, size[1] / 2 + ((rx + ry) / 4 - z * RISE) * px];
}

/**
 * The point at `height` that shows at a pixel.
 * @param {Camera} camera
 * @param {Point} pixel
 * @returns {Point}
 */
export function toCell({ at, px, az, size }, [left, top], height = 0) {
  const [across, down] = [(left - size[0] / 2) / px, (top - size[1] / 2) / px + height * RISE];
  const [x, y] = turned([2 * down + across, 2 * down - across], -az);
  return [at[0] + x, at[1] + y];
}

/**
 * Where the camera must look for `point` to show at `pixel`.
 * @param {Camera} camera
 * @param {Point | Point3} point
 * @param {Point} pixel
 * @returns {Point}
 */
export function holding(camera, [x, y, z = 0], pixel) {
  const [offsetX, offsetY] = toCell({ ...camera, at: [0, 0] }, pixel, z);
  return [x - offsetX, y - offsetY];
}

/**
 * Where a picture made for one camera lies before another of the same azimuth.
 * @param {Camera} camera
 * @param {Omit<Camera, "az">} picture
 */
export function placement(camera, { at, px, size }) {
  const scale = camera.px / px;
  const [x, y] = toPixel(camera, at);
  return { left: x - (size[0] * scale) / 2, top: y - (size[1] * scale) / 2, scale };
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {number} degrees */
export const normalised = (degrees) => ((degrees % 360) + 360) % 360;
