// Mouse, touch, wheel and keys on the map.

import { element, onKey } from "./dom.js";
import { carry, turnTo } from "./navigator.js";
import { clamp } from "./projection.js";

/** @import { Store } from "./store.js" */
/** @import { Point } from "./types.js" */

/**
 * @typedef {object} Brush Takes over one finger, or the first button, from panning.
 * @property {(pixel: Point) => void} hover
 * @property {(pixel: Point) => void} press
 * @property {() => void} release
 * @property {() => void} cancel
 */

/** @typedef {{ tap: (pixel: Point) => void, brush?: Brush }} Hand What the pointer does, besides moving the view. */

/** A press that moves fewer pixels than this is a tap. */
const SLOP = 5;
const KEY_STEP = 80;
const DEGREES_A_PIXEL = 0.35;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * @param {MouseEvent} event
 * @returns {Point}
 */
const pixelOf = (event) => [event.clientX, event.clientY];

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(a: Point, b: Point) => Point} */
const between = (a, b) => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

/**
 * @param {Store} store
 * @param {Hand} hand
 */
export function followGestures(store, hand) {
  followPointers(store, hand);
  followKeys(store, hand);
  element("map").addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    // A pinch on a touchpad comes as a wheel with Ctrl, in much smaller steps.
    const factor = Math.exp(clamp(-pixels * (event.ctrlKey ? 0.01 : 0.002), -0.7, 0.7));
    carry(store, pixelOf(event), pixelOf(event), factor);
  });
}

/**
 * @param {Store} store
 * @param {Hand} hand
 */
function followPointers(store, hand) {
  const map = element("map");
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {"tap" | "pan" | "turn" | "paint"} */
  let gesture = "tap";
  let turned = 0;

  map.addEventListener("contextmenu", (event) => event.preventDefault());
  map.addEventListener("pointerdown", (event) => {
    map.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    if (gesture === "paint") hand.brush?.cancel();
    turned = store.view.az;
    if (pointers.size > 1) gesture = "pan";
    else if (event.shiftKey) gesture = "turn";
    // A click beside a menu only closes it.
    else if (event.button !== 0 || document.querySelector(":popover-open")) gesture = "pan";
    else gesture = hand.brush ? "paint" : "tap";
    if (gesture === "paint") hand.brush?.press(pixelOf(event));
  });

  map.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), pixelOf(event)];
    // A second button comes as a move.
    if (from && gesture === "paint" && event.buttons > 1) {
      hand.brush?.cancel();
      pointers.set(event.pointerId, to);
      gesture = "pan";
      return;
    }
    if (!from || gesture === "paint") return hand.brush?.hover(to);
    if (gesture === "tap" && distance(from, to) < SLOP) return;
    if (gesture === "tap") gesture = "pan";
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, to);
    map.classList.add("dragged");
    if (gesture === "turn") turnTo(store, (turned -= (to[0] - from[0]) * DEGREES_A_PIXEL));
    else if (!other) carry(store, from, to);
    else
      carry(store, between(from, other), between(to, other), (distance(to, other) || 1) / (distance(from, other) || 1));
  });

  /** @param {PointerEvent} event */
  function lift(event) {
    if (!pointers.delete(event.pointerId)) return;
    const isMeant = event.type === "pointerup";
    if (gesture === "tap" && isMeant) hand.tap(pixelOf(event));
    if (gesture === "paint") hand.brush?.[isMeant ? "release" : "cancel"]();
    gesture = "pan";
    map.classList.remove("dragged");
  }
  map.addEventListener("pointerup", lift);
  map.addEventListener("pointercancel", lift);
}

/**
 * @param {Store} store
 * @param {Hand} hand
 */
function followKeys(store, hand) {
  /** @type {Brush | undefined} The one that Enter has pressed. Taking another tool ends its stroke. */
  let pressed;
  onKey(Object.keys(ARROWS), ({ key }) => {
    const [[x, y], [across, down]] = [store.middle, ARROWS[key]];
    // With a brush, a step is short enough to reach every cell.
    const step = hand.brush ? store.view.px / 4 : KEY_STEP;
    carry(store, [x, y], [x + across * step, y + down * step]);
    hand.brush?.hover(store.middle);
  });
  addEventListener("keydown", ({ key, target }) => {
    if (key !== "Enter" || (target !== document.body && target !== element("map"))) return;
    if (!hand.brush) hand.tap(store.middle);
    else if (pressed === hand.brush) hand.brush.release();
    else hand.brush.press(store.middle);
    pressed = pressed === hand.brush ? undefined : hand.brush;
  });
}
