// Small helpers for the page. Text always goes in as text.

/** @import { Boot, Drawing, Picture, Point } from "./types.js" */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

/** @param {string} id */
export const element = (id) => find(id, HTMLElement);

/** @param {string} id */
export const input = (id) => find(id, HTMLInputElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/** @param {HTMLCanvasElement} canvas */
export function pen(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser has no canvas to draw on");
  return context;
}

/**
 * A canvas that covers the screen, cleared and ready to be drawn on in the page's pixels.
 * @param {string} id
 * @param {Point} size
 */
export function wiped(id, size) {
  const canvas = find(id, HTMLCanvasElement);
  const [width, height] = size.map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = pen(canvas);
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

/** @type {Boot} */
export const boot = JSON.parse(element("boot").textContent ?? "");

/** @param {string} svg */
export const svgUrl = (svg) => `data:image/svg+xml,${svg.replace(/[%#]/g, encodeURIComponent)}`;

/** @param {string} svg */
export async function decoded(svg) {
  const image = make("img", { src: svgUrl(svg) });
  await image.decode();
  return image;
}

/**
 * @param {Drawing} drawing
 * @returns {Promise<Picture>}
 */
export async function load({ svg, roads, window, size }) {
  const elements = svg.match(/<[a-z]/g)?.length ?? 0;
  return { image: await decoded(svg), roads: roads ? await decoded(roads) : undefined, window, size, elements };
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} number */
export const figure = (number) => Math.round(number).toLocaleString("en");

/**
 * Calls `act` for a bare key, unless it is being typed into a field or is meant for a menu.
 * @param {string[]} keys
 * @param {(event: KeyboardEvent) => void} act
 */
export function onKey(keys, act) {
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    const isTyped = target instanceof Element && target.matches("input[type=text], textarea, select");
    const isSlid = target instanceof HTMLInputElement && /^(Arrow|Home$)/.test(key);
    const isForAMenu = document.querySelector(key === "Escape" ? ":popover-open, :modal" : ":modal");
    if (isTyped || isSlid || isForAMenu || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!keys.includes(key.length === 1 ? key.toLowerCase() : key)) return;
    event.preventDefault();
    act(event);
  });
}
