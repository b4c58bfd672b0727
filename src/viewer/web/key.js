// Says what a city's overlays and badges mean, and marks the utility that a cell is missing.

import { heightAt } from "./chart.js";
import { boot, capitalised, element, find, make, wiped } from "./dom.js";
import { toPixel } from "./projection.js";

/** @import { Store } from "./store.js" */

/** @type {Record<string, string>} */
const HEADINGS = { zones: "Zones", coverage: "Power and water", "land-value": "Land value" };
/** In pixels. In a narrower cell, a mark can't be made out. */
const NARROWEST_MARKED = 16;
/** The side of an icon's own drawing. */
const ICON = 24;

/** @param {Store} store */
export function showKey(store) {
  const sections = Object.entries(boot.key).map(([overlay, colours]) => {
    const entries = colours.map(([meaning, colour]) => {
      const swatch = make("i");
      swatch.style.background = colour;
      return make("span", {}, swatch, capitalised(meaning));
    });
    const more = overlay === "coverage" ? [element("key-marks")] : [];
    return { overlay, section: make("p", {}, make("b", {}, HEADINGS[overlay]), ...entries, ...more) };
  });
  element("key").prepend(...sections.map(({ section }) => section));
  store.watch(() => {
    sections.forEach(({ overlay, section }) => (section.hidden = !store.view.overlays.includes(overlay)));
    element("lacks").hidden = !(store.view.game && store.view.overlays.includes("coverage"));
    if (!element("lacks").hidden) markLacks(store);
  });
}

/** @param {Store} store */
function markLacks({ camera, chart, size }) {
  const context = wiped("lacks", size);
  if (camera.px < NARROWEST_MARKED) return;
  const side = Math.min(camera.px * 0.3, 28);
  for (const [utility, cells] of Object.entries(chart?.lacking ?? {})) {
    const icon = new Path2D(find(`i-${utility}`, SVGSymbolElement).firstElementChild?.getAttribute("d") ?? "");
    const marks = new Path2D();
    for (const [x, y] of cells) {
      const [left, top] = toPixel(camera, [x + 0.5, y + 0.5, heightAt(chart, [x, y])]);
      marks.addPath(icon, new DOMMatrix().translate(left - side / 2, top - side / 2).scale(side / ICON));
    }
    context.fillStyle = "#1c2440b0";
    context.fill(marks);
  }
}
