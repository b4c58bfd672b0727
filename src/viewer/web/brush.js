// Painting with a tool: the cells under a stroke, and their price, before it is an order.

import { groundAt, heightAt } from "./chart.js";
import { capitalised, element, figure, tell, wiped } from "./dom.js";
import { busyWith, whenChanged } from "./latest.js";
import { BOARD, CORNERS, toPixel } from "./projection.js";
import { askJson } from "./server-source.js";

/** @import { Brush } from "./gestures.js" */
/** @import { Store } from "./store.js" */
/** @import { Point, Quote, Tool } from "./types.js" */
/** @typedef {{ tool: Tool, from: Point, to: Point, isPressed: boolean }} Stroke */

const REFUSED = "#e8281e";

/**
 * Returns the brush for any tool.
 * @param {Store} store
 * @param {(order: string) => Promise<void>} give
 * @returns {(tool: Tool) => Brush}
 */
export function makeBrush(store, give) {
  /** @type {Stroke | undefined} */
  let stroke;
  /** @type {Quote | undefined} */
  let quote;
  const order = () => (stroke ? `${stroke.tool.name} ${stroke.from} ${stroke.to}` : "");
  /** @type {(order: string) => Promise<Quote>} */
  const price = (order) => askJson("/api/city/quote", { order });

  const requote = whenChanged(
    () => `${order()}/${store.revision}`,
    async () => {
      quote = stroke && (await price(order()));
      show();
    },
  );

  function show() {
    const [context, tag] = [wiped("preview", store.size), element("price")];
    tag.hidden = !(stroke && quote);
    if (!stroke || !quote) return;
    const { tool, to } = stroke;
    const tint = quote.refusal ? REFUSED : getComputedStyle(document.body).getPropertyValue(`--${tool.name}`);
    if (tool.radius !== null && !quote.refusal) {
      fill(context, store, reach(to, tool.radius, store.place.boards), `${tint}38`, "#0000");
    }
    fill(
      context,
      store,
      quote.cells.length ? quote.cells : [to],
      quote.cells.length ? `${tint}b0` : "#0000",
      "#fffaf0",
    );

    const count = `${figure(quote.cells.length)} ${quote.cells.length === 1 ? "cell" : "cells"}`;
    tag.textContent = capitalised(quote.refusal ?? `${count} for ${figure(quote.cost)}`);
    tag.classList.toggle("bad", Boolean(quote.refusal));
    const [x, y] = toPixel(store.camera, [to[0] + 0.5, to[1] + 0.5, heightAt(store.chart, to)]);
    tag.style.translate = `clamp(4px, ${x}px - 50%, 100vw - 100% - 4px) calc(${y - store.view.px / 4 - 22}px - 100%)`;
  }

  /** @param {Stroke | undefined} next */
  function draw(next) {
    stroke = next;
    requote();
    if (!stroke) show();
  }

  /** @param {string} order */
  async function commit(order) {
    const { refusal } = await price(order);
    await (refusal ? tell(new Error(refusal)) : give(order));
  }

  /** @param {Point} pixel */
  const cellAt = (pixel) => /** @type {Point} */ (groundAt(store, pixel).slice(0, 2).map(Math.floor));

  store.watch(() => {
    requote();
    if (stroke) show();
  });
  element("map").addEventListener("pointerleave", () => stroke?.isPressed || draw(undefined));

  return (tool) => ({
    hover(pixel) {
      const [to, isPressed] = [cellAt(pixel), Boolean(stroke?.isPressed)];
      // A slip of the hand should not buy a field of power plants.
      draw({ tool, from: stroke?.isPressed && tool.radius === null ? stroke.from : to, to, isPressed });
    },
    press: (pixel) => draw({ tool, from: cellAt(pixel), to: cellAt(pixel), isPressed: true }),
    release() {
      if (stroke?.isPressed) void busyWith(commit(order()));
      draw(undefined);
    },
    cancel: () => draw(undefined),
  });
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
function fill(context, { camera, chart }, cells, fillStyle, strokeStyle) {
  context.beginPath();
  for (const [x, y] of cells) {
    const height = heightAt(chart, [x, y]);
    const corners = CORNERS.map(([across, down]) => toPixel(camera, [x + across, y + down, height]));
    context.moveTo(...corners[3]);
    corners.forEach((corner) => context.lineTo(...corner));
  }
  Object.assign(context, { fillStyle, strokeStyle, lineWidth: 1.5, lineJoin: "round" });
  context.fill();
  context.stroke();
}
