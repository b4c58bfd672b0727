// The card for the chosen object, and the pin that marks it.

import { capitalised, element, make, onKey } from "./dom.js";
import { busyWith, whenChanged } from "./latest.js";
import { worldFields } from "./link.js";
import { toCell, toPixel } from "./projection.js";

/** @import { Store } from "./store.js" */
/** @import { Point, Thing } from "./types.js" */

const IN_THE_ADDRESS = ["street", "number"];

/** @param {Thing} thing */
function fill({ id, kind, want, dossier: { name, history, ...facts } }) {
  element("dossier-kind").textContent = kind;
  element("dossier-name").textContent = `${name}`;
  element("dossier-history").textContent = `${history ?? ""}`;
  element("dossier-want").textContent = want ? `${capitalised(want)}.` : "";
  element("dossier-id").textContent = id;
  const row = (/** @type {[string, string | number]} */ [key, value]) => [
    make("dt", {}, capitalised(key.replaceAll("_", " "))),
    make("dd", {}, capitalised(`${value}`)),
  ];
  const news = Object.entries(facts).filter(([key, value]) => value !== name && !IN_THE_ADDRESS.includes(key));
  element("dossier-facts").replaceChildren(...news.flatMap(row));
}

/**
 * Returns what to do with a tap on the map.
 * @param {Store} store
 * @returns {(pixel: Point) => void}
 */
export function showDossiers(store) {
  let taps = 0;

  /** @param {Thing | null} found */
  function choose(found) {
    store.thing = found;
    if (found) fill(found);
    store.update({ selected: found?.id ?? "" });
  }

  const inputs = () => [store.view.selected, worldFields(store.view), store.revision];
  const lookUp = whenChanged(inputs, async () => {
    const { selected } = store.view;
    if (!selected) return;
    const found = await store.source.thingNamed(store.view, store.size, selected);
    if (store.view.selected === selected) choose(found);
  });
  store.watch(() => {
    lookUp();
    const shown = store.chosen;
    element("dossier").hidden = element("pin").hidden = !shown;
    if (shown) element("pin").style.translate = toPixel(store.camera, shown.top).join("px ") + "px";
  });
  element("dossier-close").addEventListener("click", () => choose(null));
  onKey(["Escape"], () => choose(null));

  return (pixel) => {
    const tap = ++taps;
    const finding = store.source.thingAt(store.view, store.size, toCell(store.camera, pixel));
    void busyWith(finding.then((found) => tap === taps && choose(found)));
  };
}
