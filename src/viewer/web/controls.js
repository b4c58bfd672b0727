// The buttons, sliders and switches, each with its key.

import { boot, capitalised, element, find, input, make, onKey } from "./dom.js";
import { busyWith } from "./latest.js";
import { clock } from "./link.js";
import { carry, changeTown, goHome, turnTo } from "./navigator.js";

/** @import { Store } from "./store.js" */

const ZOOM_STEP = 1.5;
const SURPRISES = [
  "amber briny calm dawn ebbing foggy gilded hidden idle jolly lucky misty north old pearl quiet rusty salt tidal windy",
  "anchor beacon cove dory eel ferry gull herring inlet jetty keel lantern mast net oyster puffin quay reef sail wharf",
].map((words) => words.split(" "));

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
  action("home", ["h", "Home"], () => void busyWith(goHome(store)));
  overlaySwitch(store, "grid", ["g"]);
  action("alone", ["d"], () => store.update({ alone: !store.view.alone }));
  action("blank", [], () => store.update({ blank: !store.view.blank }));
  store.watch(() => {
    input("alone").checked = store.view.alone;
    input("blank").checked = store.view.blank;
    input("blank").disabled = store.view.alone;
  });
  showCompass(store);
  showHour(store);
  showPlace(store);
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

/** @param {Store} store */
function showPlace(store) {
  const [seed, theme] = [input("seed"), find("theme", HTMLSelectElement)];
  const visit = (/** @type {string} */ text) => void busyWith(goHome(store, { seed: text, selected: "" }));
  theme.append(...boot.themes.map((name) => make("option", { value: name }, capitalised(name))));
  theme.addEventListener("change", () => void busyWith(changeTown(store, { theme: theme.value, selected: "" })));
  element("seed-form").addEventListener("submit", (event) => {
    event.preventDefault();
    visit(seed.value);
  });
  element("surprise").addEventListener("click", () => {
    const words = SURPRISES.map((choices) => choices[Math.floor(Math.random() * choices.length)]);
    visit([...words, Math.floor(Math.random() * 100)].join("-"));
  });

  /** @type {unknown} */
  let shown;
  store.watch(() => {
    const { place, view } = store;
    if (shown === place) return;
    shown = place;
    document.title = `${place.name} · harbour`;
    element("name").textContent = place.name;
    element("description").textContent = capitalised(place.description.replace(`${place.name}, `, ""));
    seed.value = view.seed;
    theme.value = view.theme;
  });
}
