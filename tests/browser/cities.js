// Cities to play, and the command line's reckoning of them, which the page is checked against.

import { MIDDLE, harbour, scratch } from "./harness.js";

/** @typedef {{ x: number, y: number, height: number, road: boolean, terrain: string, zone: string, objects: string[] }} Cell */
/** @typedef {{ id: string, level?: number, floors?: number, blocked?: boolean, footprint: number[] }} Lot */

/** @param {string[]} flags */
export function found(...flags) {
  const save = scratch("town.json");
  harbour("city", "new", save, "--boards", "0,0", ...flags);
  return save;
}

/**
 * @param {string} save
 * @returns {{ cells: Cell[], objects: Lot[] }}
 */
export const scene = (save) => JSON.parse(harbour("render", "--city", save, "--format", "json", "-"));

/** @param {string} save */
export const statusOf = (save) => JSON.parse(harbour("city", "status", save, "--json"));

/**
 * A view with the middle of one cell in the middle of the screen, and the pixel of any other cell at its height.
 * @param {Pick<Cell, "x" | "y" | "height">} cell
 * @param {number} az
 */
export function lookingAt({ x, y, height }, az) {
  const [cos, sin] = [Math.cos((az * Math.PI) / 180), Math.sin((az * Math.PI) / 180)];
  const back = (height * 22) / 30;
  const at = [x + 0.5 - back * (cos + sin), y + 0.5 - back * (cos - sin)];
  /** @type {(east: number, inland: number) => [number, number]} */
  const pixel = (east, inland) => {
    const [rx, ry] = [east * cos - inland * sin, east * sin + inland * cos];
    return [MIDDLE[0] + (rx - ry) * 30, MIDDLE[1] + (rx + ry) * 15];
  };
  return { hash: `#s=harbour&alone=1&az=${az}&at=${at}&px=60`, pixel };
}
