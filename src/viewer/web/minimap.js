// The ground from above, turned to match the view, with the screen's outline on it and a mark for home.

import { surveyed } from "./chart.js";
import { element, find, make, pen } from "./dom.js";
import { boardInSight, goHome, jumpTo } from "./navigator.js";
import { BOARD, CORNERS, toCell, turned } from "./projection.js";

/** @import { Store } from "./store.js" */
/** @import { Chart, Point } from "./types.js" */

/** With this much more than the azimuth, up on the map is up on the screen. */
const ISOMETRIC_TURN = 45;
const PIXELS_A_CELL = 6;
/** How far from the middle the mark for home may go, as a share of the width. */
const RIM = 0.41;

/** @param {number} colour */
const hex = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

/** @param {Chart} chart */
function painted({ size: [columns, rows], colours, buildings }) {
  const canvas = make("canvas", { width: columns * PIXELS_A_CELL, height: rows * PIXELS_A_CELL });
  const context = pen(canvas);
  context.scale(PIXELS_A_CELL, PIXELS_A_CELL);
  colours.forEach((colour, index) => {
    context.fillStyle = hex(colour);
    context.fillRect(index % columns, Math.floor(index / columns), 1, 1);
  });
  for (const { area, colour } of buildings) {
    context.fillStyle = hex(colour);
    context.fillRect(area[0], area[1], area[2] - area[0], area[3] - area[1]);
  }
  return canvas;
}

/**
 * From far away it stays on the rim, and shows the way.
 * @param {Store} store
 */
function markHome(store) {
  const [{ centre, radius }, [first, last]] = [surveyed(store), store.place.boards];
  const [x, y] = centre.map((at, axis) => (((first[axis] + last[axis] + 1) * BOARD) / 2 - at) / (2 * radius));
  const share = Math.min(1, RIM / Math.hypot(x, y));
  const [left, top] = turned([x, y], store.view.az + ISOMETRIC_TURN).map((at) => `${50 + 100 * at * share}%`);
  Object.assign(element("home-mark").style, { left, top });
  element("home-mark").hidden = Boolean(store.view.alone) || !boardInSight(store);
}

/** @param {Store} store */
export function showMinimap(store) {
  const canvas = find("minimap", HTMLCanvasElement);
  /** @type {{ chart: Chart, image: HTMLCanvasElement } | undefined} */
  let ground;

  store.watch(() => {
    const { chart, camera } = store;
    if (!chart) return;
    if (ground?.chart !== chart) ground = { chart, image: painted(chart) };
    const { centre, radius } = surveyed(store);
    const side = (canvas.width = canvas.height = Math.round(canvas.clientWidth * devicePixelRatio));
    const scale = side / 2 / radius;
    const context = pen(canvas);
    context.translate(side / 2, side / 2);
    context.rotate(((camera.az + ISOMETRIC_TURN) * Math.PI) / 180);
    context.scale(scale, scale);
    context.imageSmoothingQuality = "high";
    context.drawImage(ground.image, chart.origin[0] - centre[0], chart.origin[1] - centre[1], ...chart.size);

    const [width, height] = camera.size;
    const outline = new Path2D();
    for (const [across, down] of CORNERS) {
      const [x, y] = toCell(camera, [across * width, down * height]);
      outline.lineTo(x - centre[0], y - centre[1]);
    }
    outline.closePath();
    const outside = new Path2D(outline);
    outside.rect(-radius, -radius, radius * 2, radius * 2);
    Object.assign(context, { fillStyle: "#1c244040", strokeStyle: "#fffaf0", lineJoin: "round" });
    context.lineWidth = (2 * devicePixelRatio) / scale;
    context.globalCompositeOperation = "source-atop";
    context.fill(outside, "evenodd");
    context.globalCompositeOperation = "source-over";
    context.stroke(outline);
    markHome(store);
  });

  element("minimap-button").addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("#home-mark")) return goHome(store);
    const { centre, radius } = surveyed(store);
    const { left, top, width } = canvas.getBoundingClientRect();
    /** @type {Point} */
    const offset = [(event.clientX - left) / width - 0.5, (event.clientY - top) / width - 0.5];
    // A click by keyboard has no place, and goes to the middle.
    const [x, y] = event.detail === 0 ? [0, 0] : turned(offset, -store.view.az - ISOMETRIC_TURN);
    jumpTo(store, [centre[0] + x * 2 * radius, centre[1] + y * 2 * radius]);
  });
}
