// Shows the town. What is already drawn moves at once, and a sharp picture follows.

import { element, figure, find, make, pen, svgUrl } from "./dom.js";
import { isAbort, whenChanged } from "./latest.js";
import { sceneFields, viewFields } from "./link.js";
import { placement } from "./projection.js";

/** @import { Store } from "./store.js" */
/** @import { Camera, Picture, Place, Point, View } from "./types.js" */
/** @typedef {{ canvas: HTMLCanvasElement, camera: Camera, scene: string }} Layer */

/** Pictures are larger than the screen, so that a short drag uncovers nothing. */
const OVERSCAN = 1.24;
/** Browsers refuse a canvas of more pixels. */
const LARGEST_CANVAS = 16e6;

/** @param {Store} store */
export function showTown(store) {
  /** @type {Layer[]} The newest is last. The one before may still fill what the newest doesn't reach. */
  let layers = [];
  let request = { seed: "", control: new AbortController() };
  /** @type {{ view: View, place: Place } | undefined} What the newest layer shows. */
  let shown;
  const scene = () => JSON.stringify(sceneFields(store.view));

  /**
   * @param {Layer} layer
   * @param {Camera} camera
   */
  function position(layer, camera) {
    const { left, top, scale } = placement(camera, layer.camera);
    layer.canvas.style.transform = `translate(${left}px, ${top}px) scale(${scale})`;
  }

  // A picture from another azimuth can't follow the view, so it stays put until it is replaced.
  const follow = () =>
    layers.filter((layer) => layer.camera.az === store.view.az).forEach((layer) => position(layer, store.camera));

  async function redraw() {
    const [asked, { view, place, camera }] = [scene(), store];
    const size = /** @type {Point} */ (camera.size.map((side) => side + 2 * Math.round((side * (OVERSCAN - 1)) / 2)));
    request = { seed: view.seed, control: new AbortController() };
    const pictures = await store.source.pictures(view, size, request.control.signal).catch((error) => {
      // The controls go back to the picture that stays on show.
      if (shown && !isAbort(error) && scene() === asked && shown.view.game === view.game) {
        store.place = shown.place;
        store.update(shown.view);
      }
      throw error;
    });
    shown = { view, place };
    const layer = { canvas: rasterised(pictures, { ...camera, size }), camera: { ...camera, size }, scene: asked };
    // The district alone has clear sky round it, through which an older picture would show.
    const under = layers.filter((old) => old.scene === asked && !view.alone);
    layers = [...widest(under), layer];
    position(layer, camera);
    follow();
    element("town").replaceChildren(...layers.map(({ canvas }) => canvas));
    const [{ roads }] = pictures;
    if (roads) {
      store.roads = { canvas: stencil(roads), camera: { ...pictures[0].window, size, az: camera.az } };
      store.update({});
    }
    element("elements").textContent = `${figure(pictures.reduce((sum, { elements }) => sum + elements, 0))} elements`;
  }

  const refresh = whenChanged(() => [viewFields(store.view), store.size, store.revision], redraw);
  store.watch(() => {
    // A picture of the same town is still a step on the way. One of another town is of no use.
    if (request.seed !== store.view.seed) request.control.abort();
    follow();
    refresh();
  });
}

/**
 * The one layer that covers most ground. Of two as wide, the newer.
 * @param {Layer[]} layers
 */
const widest = (layers) => [...layers].sort((a, b) => b.camera.px - a.camera.px).slice(-1);

/**
 * As pixels, which unlike an SVG can be moved without being painted again.
 * @param {Picture[]} pictures
 * @param {Camera} camera
 */
function rasterised(pictures, camera) {
  const [width, height] = camera.size;
  const density = Math.min(devicePixelRatio, Math.sqrt(LARGEST_CANVAS / (width * height)));
  const canvas = make("canvas", { width: width * density, height: height * density });
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  const context = pen(canvas);
  context.scale(canvas.width / width, canvas.height / height);
  pictures.forEach((picture) => paint(context, picture, camera));
  return canvas;
}

/**
 * Opaque where an image is white, and clear where it is black.
 * @param {HTMLImageElement} image
 */
function stencil(image) {
  const canvas = make("canvas", { width: image.width, height: image.height });
  const context = pen(canvas);
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, image.width, image.height);
  const { data } = pixels;
  for (let red = 0; red < data.length; red += 4) data[red + 3] = data[red];
  context.putImageData(pixels, 0, 0);
  return canvas;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Picture} picture
 * @param {Camera} camera
 */
export function paint(context, { image, window, size }, camera) {
  const { left, top, scale } = placement(camera, { ...window, size });
  context.drawImage(image, left, top, size[0] * scale, size[1] * scale);
}

/** @param {Store} store */
export function showSky(store) {
  const draw = async () => (find("sky", HTMLImageElement).src = svgUrl(await store.source.sky(store.view, store.size)));
  store.watch(whenChanged(() => [sceneFields(store.view), store.size], draw));
}
