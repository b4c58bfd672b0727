// Painting with a tool: the cells under a stroke, and their price, before it is an order.

import { askJson } from "./bridge.js";
import { groundAt, heightAt } from "./chart.js";
import { capitalised, element, figure, wiped } from "./dom.js";
import { busyWith, queue, whenChanged } from "./latest.js";
import { tell } from "./notices.js";
import { BOARD, CORNERS, clamp, toCell, toPixel } from "./projection.js";

/** @import { Brush } from "./gestures.js" */
/** @import { Store } from "./store.js" */
/** @import { Point, Quote, Tool } from "./types.js" */
/** @typedef {{ key: string, cell: () => Promise<Point> }} Aim Where a tool points. Equal keys give equal cells. */
/** @typedef {{ tool: Tool, from: Aim, to: Aim, isPressed: boolean }} Stroke */
/** @typedef {Quote & { order: string, to: Point }} Offer */

const REFUSED = "#e8281e";
const EDGE = "#fffaf0";

/**
 * A tool that clears is aimed at what shows under a pixel, and any other at the ground behind that.
 * @param {Store} store
 * @param {Tool} tool
 * @param {Point} pixel
 * @returns {Aim}
 */
function aim(store, tool, pixel) {
  const ground = /** @type {Point} */ (groundAt(store, pixel).slice(0, 2).map(Math.floor));
  if (!tool.clears) return { key: `${ground}`, cell: async () => ground };
  const [{ view, size, source }, point] = [store, toCell(store.camera, pixel)];
  /** @returns {Promise<Point>} */
  async function find() {
    const area = (await source.thingAt(view, size, point))?.footprint;
    return area ? [Math.floor((area[0] + area[2]) / 2), Math.floor((area[1] + area[3]) / 2)] : ground;
  }
  /** @type {Promise<Point> | undefined} */
  let found;
  return { key: `${point}`, cell: () => (found ??= find()) };
}

/**
 * Returns the brush for any tool.
 * @param {Store} store
 * @param {(order: string) => Promise<unknown>} give It says whether the order was carried out.
 * @returns {(tool: Tool) => Brush}
 */
export function makeBrush(store, give) {
  /** @type {Stroke | undefined} */
  let stroke;
  /** @type {Offer | undefined} */
  let offer;
  const inTurn = queue();

  /**
   * @param {Stroke} stroke
   * @param {boolean} isUrgent
   * @returns {Promise<Offer>}
   */
  async function price({ tool, from, to }, isUrgent) {
    const ends = [await from.cell(), await to.cell()];
    const order = `${tool.name} ${ends.join(" ")}`;
    return {
      ...(await askJson("/api/city/quote", { order, game: store.view.game }, { isUrgent })),
      order,
      to: ends[1],
    };
  }

  const requote = whenChanged(
    () => stroke && [stroke.tool.name, stroke.from.key, stroke.to.key, store.revision],
    async () => {
      offer = stroke && (await price(stroke, false));
      show(store, stroke?.tool, offer);
    },
  );

  /** @param {Stroke | undefined} next */
  function draw(next) {
    stroke = next;
    requote();
    if (!stroke) show(store, undefined, undefined);
  }

  /** @param {Stroke} stroke */
  async function commit(stroke) {
    const { refusal, warning, order } = await price(stroke, true);
    if (refusal) throw new Error(refusal);
    // A finger has no hover to have been warned by.
    if ((await give(order)) && warning) tell(`${warning}. Undo takes it back`);
  }

  store.watch(() => {
    requote();
    if (stroke) show(store, stroke.tool, offer);
  });
  element("map").addEventListener("pointerleave", () => stroke?.isPressed || draw(undefined));

  return (tool) => ({
    hover(pixel) {
      const [to, isPressed] = [aim(store, tool, pixel), Boolean(stroke?.isPressed)];
      // A slip of the hand should not buy a field of power plants.
      draw({ tool, from: stroke?.isPressed && tool.radius === null ? stroke.from : to, to, isPressed });
    },
    press(pixel) {
      const at = aim(store, tool, pixel);
      draw({ tool, from: at, to: at, isPressed: true });
    },
    release() {
      const given = stroke;
      if (given?.isPressed) void busyWith(inTurn(() => commit(given)));
      draw(undefined);
    },
    cancel: () => draw(undefined),
  });
}

/**
 * @param {Store} store
 * @param {Tool | undefined} tool
 * @param {Offer | undefined} offer
 */
function show(store, tool, offer) {
  const [context, tag] = [wiped("preview", store.size), element("price")];
  tag.hidden = !(tool && offer);
  if (!tool || !offer) return;
  const { cells, cost, refusal, warning, obstacle, to } = offer;
  const tint = refusal ? REFUSED : getComputedStyle(document.body).getPropertyValue(`--${tool.name}`);
  if (tool.radius !== null && !refusal) {
    fill(context, store, reach(to, tool.radius, store.place.boards), `${tint}38`, "#0000");
  }
  fill(context, store, cells.length ? cells : [to], cells.length ? `${tint}${obstacle ? "50" : "b0"}` : "#0000", EDGE);
  if (obstacle) fill(context, store, [obstacle], REFUSED, EDGE, 4);

  const bill = `${figure(cells.length)} ${cells.length === 1 ? "cell" : "cells"} for ${figure(cost)}`;
  tag.textContent = capitalised(refusal ?? (warning ? `${bill}: ${warning}` : bill));
  tag.className = refusal ? "bad" : warning ? "doubtful" : "";
  // It points out the obstacle if there is one, and keeps clear of the panels.
  const at = obstacle ?? to;
  const [x, y] = toPixel(store.camera, [at[0] + 0.5, at[1] + 0.5, heightAt(store.chart, at)]);
  const [free, { offsetWidth: width, offsetHeight: height }] = [element("free").getBoundingClientRect(), tag];
  const left = clamp(x - width / 2, free.left, free.right - width);
  const above = ["place", "menus"].map((id) => element(id).getBoundingClientRect());
  const highest = Math.max(
    0,
    ...above.filter((it) => it.left < left + width && left < it.right).map((it) => it.bottom),
  );
  tag.style.translate = `${left}px ${clamp(y - store.view.px / 4 - 22 - height, highest, free.bottom - height)}px`;
}

/**
 * The square that a utility covers, as far as it lies on the boards.
 * @param {Point} middle
 * @param {number} radius
 * @param {[Point, Point]} boards
 * @returns {Point[]}
 */
function reach(middle, radius, [first, last]) {
  const [columns, rows] = middle.map((centre, axis) => {
    const cells = Array.from({ length: 2 * radius + 1 }, (_, step) => centre - radius + step);
    return cells.filter((cell) => cell >= first[axis] * BOARD && cell < (last[axis] + 1) * BOARD);
  });
  return rows.flatMap((y) => columns.map((x) => /** @type {Point} */ ([x, y])));
}

/**
 * Each cell at its own height.
 * @param {CanvasRenderingContext2D} context
 * @param {Store} store
 * @param {Point[]} cells
 * @param {string} fillStyle
 * @param {string} strokeStyle
 */
function fill(context, { camera, chart }, cells, fillStyle, strokeStyle, lineWidth = 1.5) {
  context.beginPath();
  for (const [x, y] of cells) {
    const height = heightAt(chart, [x, y]);
    const corners = CORNERS.map(([across, down]) => toPixel(camera, [x + across, y + down, height]));
    context.moveTo(...corners[3]);
    corners.forEach((corner) => context.lineTo(...corner));
  }
  Object.assign(context, { fillStyle, strokeStyle, lineWidth, lineJoin: "round" });
  context.fill();
  context.stroke();
}
