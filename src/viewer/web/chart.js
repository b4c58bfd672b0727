// The lie of the land round the view, for the minimap and for finding the ground under a pixel.

import { whenChanged } from "./latest.js";
import { worldFields } from "./link.js";
import { BOARD, clamp, toCell } from "./projection.js";

/** @import { Store } from "./store.js" */
/** @import { Chart, Point, Point3 } from "./types.js" */

/** No ground or roof is higher, in cells. */
const HIGHEST = 12;
const STEP = 0.025;

/**
 * The circle that the minimap shows. Its radius is in cells.
 * @param {Store} store
 * @returns {{ centre: Point, radius: number }}
 */
export function surveyed({ view, place, size }) {
  const [[x0, y0], [x1, y1]] = place.boards;
  if (view.alone) {
    const radius = Math.hypot(x1 - x0 + 1, y1 - y0 + 1) * BOARD * 0.54;
    return { centre: [((x0 + x1 + 1) * BOARD) / 2, ((y0 + y1 + 1) * BOARD) / 2], radius };
  }
  const sight = Math.hypot(size[0], size[1] * 2) / Math.SQRT2 / view.px;
  return { centre: view.at, radius: clamp(sight * 1.25, 2 * BOARD, 7 * BOARD) };
}

/** @param {Store} store */
export function keepChart(store) {
  /** @returns {[Point, Point]} */
  function boards() {
    if (store.view.alone) return store.place.boards;
    const { centre, radius } = surveyed(store);
    const [x, y] = centre.map((cell) => Math.floor(cell / BOARD));
    const reach = Math.ceil(radius / BOARD);
    return [
      [x - reach, y - reach],
      [x + reach, y + reach],
    ];
  }
  const inputs = () => [worldFields(store.view), boards(), store.revision];
  store.watch(
    whenChanged(inputs, async () => {
      store.chart = await store.source.chart(store.view, boards());
      store.update({});
    }),
  );
}

/**
 * Off the chart it is sea level.
 * @param {Chart | undefined} chart
 * @param {Point} point
 */
export function heightAt(chart, [x, y]) {
  if (!chart) return 0;
  const [column, row] = [Math.floor(x) - chart.origin[0], Math.floor(y) - chart.origin[1]];
  return (column >= 0 && column < chart.size[0] && chart.heights[row * chart.size[0] + column]) || 0;
}

/**
 * Where the line of sight through a pixel first meets the ground or a terrace's wall.
 * @param {Store} store
 * @param {Point} pixel
 * @returns {Point3}
 */
export function groundAt({ camera, chart }, pixel) {
  for (let step = HIGHEST / STEP; step > 0; step--) {
    const point = toCell(camera, pixel, step * STEP);
    if (heightAt(chart, point) >= step * STEP - 1e-6) return [...point, step * STEP];
  }
  return [...toCell(camera, pixel), 0];
}

/**
 * The middle of the building that shows at a pixel, or else the ground there.
 * @param {Store} store
 * @param {Point} pixel
 * @returns {Point}
 */
export function axisAt(store, pixel) {
  const [x, y, ground] = groundAt(store, pixel);
  const { origin: [left, top] = [0, 0], buildings = [] } = store.chart ?? {};
  for (let height = HIGHEST; height > ground; height -= 4 * STEP) {
    const [across, down] = toCell(store.camera, pixel, height).map((at, axis) => at - [left, top][axis]);
    const hit = buildings.find(
      ({ area, top }) => top >= height && across > area[0] && down > area[1] && across < area[2] && down < area[3],
    );
    if (hit) return [left + (hit.area[0] + hit.area[2]) / 2, top + (hit.area[1] + hit.area[3]) / 2];
  }
  return [x, y];
}
