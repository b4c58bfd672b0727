// The buttons, sliders and switches, each with its key.

import { boot, element, input, onKey } from "./dom.js";
import { clock } from "./link.js";
import { aloneHere, carry, changeTown, goHome, turnTo } from "./navigator.js";

/** @import { Store } from "./store.js" */

const ZOOM_STEP = 1.5;

/**
 * @param {string} id A button.
 * @param {string[]} keys
 * @param {() => void} act
 */
export function action(id, keys, act) {
  element(id).addEventListener("click", act);
  onKey(keys, act);
}

/**
 * @param {Store} store
 * @param {string} name An overlay, which is also the id of its switch.
 * @param {string[]} keys
 */
export function overlaySwitch(store, name, keys) {
  action(name, keys, () => {
    const { overlays } = store.view;
    store.update({ overlays: overlays.includes(name) ? overlays.filter((it) => it !== name) : [...overlays, name] });
  });
  store.watch(() => (input(name).checked = store.view.overlays.includes(name)));
}

/** @param {Store} store */
export function showControls(store) {
  action("zoom-in", ["+", "="], () => carry(store, store.middle, store.middle, ZOOM_STEP));
  action("zoom-out", ["-", "_"], () => carry(store, store.middle, store.middle, 1 / ZOOM_STEP));
  action("home", ["h", "Home"], () => goHome(store));
  overlaySwitch(store, "grid", ["g"]);
  action("alone", ["d"], () => changeTown(store, ({ alone }) => ({ alone: alone ? "" : aloneHere(store) })));
  action("blank", [], () => store.update({ blank: !store.view.blank }));
  store.watch(() => {
    input("alone").checked = Boolean(store.view.alone);
    input("blank").checked = store.view.blank;
    input("blank").disabled = Boolean(store.view.alone);
  });
  showCompass(store);
  showHour(store);
}

/** @param {Store} store */
function showCompass(store) {
  const slider = input("az");
  action("turn-left", ["q"], () => turnTo(store, store.view.az - 90));
  action("turn-right", ["e"], () => turnTo(store, store.view.az + 90));
  if (store.source.azimuths) Object.assign(slider, { min: store.view.az % 90, step: 90 });
  slider.addEventListener("input", () => turnTo(store, slider.valueAsNumber));
  store.watch(() => {
    slider.valueAsNumber = store.view.az;
    element("az-value").textContent = slider.ariaValueText = `${Math.round(store.view.az) % 360}°`;
  });
}

/** @param {Store} store */
function showHour(store) {
  const slider = input("hour");
  // With only a few times to show, the slider steps from one to the next.
  const { minutes } = store.source;
  if (minutes) Object.assign(slider, { max: minutes.length - 1, step: 1, className: "few" });
  slider.addEventListener("input", () =>
    store.update({ minute: minutes?.[slider.valueAsNumber] ?? slider.valueAsNumber }),
  );
  store.watch(() => {
    const { minute } = store.view;
    slider.valueAsNumber = minutes?.indexOf(minute) ?? minute;
    element("hour-value").textContent = slider.ariaValueText = clock(minute);
    document.body.classList.toggle("dark", minute < boot.times.dawn - 20 || minute >= boot.times.dusk);
  });
}
