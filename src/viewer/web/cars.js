// Moves cars between ticks. harbour draws the cars, says where they go, and marks where they would be hidden.

import { askJson } from "./bridge.js";
import { decoded, make, pen, wiped } from "./dom.js";
import { whenChanged } from "./latest.js";
import { sceneFields } from "./link.js";
import { placement, toPixel } from "./projection.js";

/** @import { Store } from "./store.js" */
/** @import { CarSheet, Point3, Report } from "./types.js" */
/** @typedef {{ since: number, path: Point3[] }} Way A car's place at each tick from `since` on. */

/** How many ticks of a way are remembered, since a curve needs the point before. */
const HINDSIGHT = 3;
/** The share of the gap to the game's clock that is closed each frame. */
const EASING = 0.08;

/**
 * Where a car is at a time between ticks, on a curve that rounds the corners.
 * @param {Way} way
 * @param {number} time
 */
function poseAt({ since, path }, time) {
  const [along, last] = [time - since, path.length - 1];
  if (along < 0 || along > last) return undefined;
  const nearest = Math.round(along);
  const t = along - nearest + 0.5;
  const [a, b, c] = [-1, 0, 1].map((step) => path[Math.min(Math.max(nearest + step, 0), last)]);
  const [at, ahead] = [
    b.map((_, axis) => ((1 - t) ** 2 * a[axis] + t ** 2 * c[axis]) / 2 + (0.5 + t * (1 - t)) * b[axis]),
    b.map((_, axis) => (1 - t) * (b[axis] - a[axis]) + t * (c[axis] - b[axis])),
  ];
  const turns = Math.atan2(ahead[1], ahead[0]) / (2 * Math.PI);
  return { at: /** @type {Point3} */ (at), turns, opacity: Math.min(1, 3 * along, 3 * (last - along)) };
}

/**
 * Returns what to do with each report.
 * @param {Store} store
 * @returns {(report: Report) => void}
 */
export function showCars(store) {
  /** @type {Map<number, Way>} */
  let ways = new Map();
  /** @type {(CarSheet & { image: HTMLCanvasElement, az: number }) | undefined} */
  let sheet;
  let clock = { time: 0, rate: 0, heard: 0 };
  let [time, lastFrame, isAwake] = [0, 0, false];

  async function fetchSheet() {
    const { az, game } = store.view;
    if (!game) return;
    /** @type {CarSheet} */
    const drawn = await askJson("/api/cars", sceneFields(store.view));
    const image = make("canvas", { width: drawn.headings * drawn.side, height: drawn.liveries * drawn.side });
    pen(image).drawImage(await decoded(drawn.svg), 0, 0);
    sheet = { ...drawn, image, az };
    wake();
  }

  function draw() {
    const [context, { camera, roads }] = [wiped("cars", store.size), store];
    if (sheet?.az !== camera.az || roads?.camera.az !== camera.az) return;
    const { image, side, headings, liveries } = sheet;
    const width = (side * camera.px) / sheet.px;
    const cars = [...ways].flatMap(([number, way]) => {
      const pose = poseAt(way, time);
      return pose ? [{ ...pose, number, pixel: toPixel(camera, pose.at) }] : [];
    });
    context.fillStyle = "#1c244038";
    for (const { number, turns, opacity, pixel } of cars.sort((a, b) => a.pixel[1] - b.pixel[1])) {
      const [[x, y], column] = [pixel, (Math.round(turns * headings) + headings) % headings];
      context.globalAlpha = opacity;
      context.beginPath();
      context.ellipse(x, y, camera.px * 0.2, camera.px * 0.1, 0, 0, 2 * Math.PI);
      context.fill();
      const row = number % liveries;
      context.drawImage(image, column * side, row * side, side, side, x - width / 2, y - width / 2, width, width);
    }
    if (cars.length === 0) return;
    const { left, top, scale } = placement(camera, roads.camera);
    Object.assign(context, { globalAlpha: 1, globalCompositeOperation: "destination-in" });
    context.drawImage(roads.canvas, left, top, roads.camera.size[0] * scale, roads.camera.size[1] * scale);
  }

  /** @param {number} now */
  function frame(now) {
    const wanted = clock.time + ((now - clock.heard) / 1000) * clock.rate;
    const coasting = time + ((now - lastFrame) / 1000) * clock.rate;
    const isAdrift = Math.abs(wanted - coasting) > HINDSIGHT || clock.rate === 0;
    [time, lastFrame] = [isAdrift ? wanted : coasting + (wanted - coasting) * EASING, now];
    draw();
    isAwake = false;
    if (clock.rate > 0 && ways.size > 0 && store.view.game) wake();
  }

  function wake() {
    if (!isAwake) requestAnimationFrame(frame);
    isAwake = true;
  }

  store.watch(whenChanged(() => sceneFields(store.view), fetchSheet));
  store.watch(() => store.view.game && wake());

  return ({ status: { tick }, phase, rate, cars }) => {
    const isStill = rate === 0 && clock.time === tick + phase && cars.length === ways.size;
    /** @type {(car: Report["cars"][number]) => [number, Way]} */
    const extended = ({ number, path }) => {
      const known = ways.get(number);
      const isUnbroken = known && known.since <= tick && tick - known.since <= known.path.length;
      const behind = isUnbroken ? known.path.slice(0, tick - known.since).slice(-HINDSIGHT) : [];
      return [number, { since: tick - behind.length, path: [...behind, ...path] }];
    };
    ways = new Map(cars.map(extended));
    clock = { time: tick + phase, rate, heard: performance.now() };
    if (!isStill) wake();
  };
}
