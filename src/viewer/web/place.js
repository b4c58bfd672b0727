// The card that names the place, and the form that goes to another.

import { boot, capitalised, element, find, input, make } from "./dom.js";
import { whenChanged } from "./latest.js";
import { worldFields } from "./link.js";
import { aloneHere, changeTown, goHome } from "./navigator.js";

/** @import { Store } from "./store.js" */

const SURPRISES = [
  "amber briny calm dawn ebbing foggy gilded hidden idle jolly lucky misty north old pearl quiet rusty salt tidal windy",
  "anchor beacon cove dory eel ferry gull herring inlet jetty keel lantern mast net oyster puffin quay reef sail wharf",
].map((words) => words.split(" "));

/** @param {Store} store */
export function showHeading(store) {
  async function name() {
    const { view, size, source, place } = store;
    const alone = aloneHere(store);
    const { name, description } = view.alone || alone === "1" ? place : await source.place({ ...view, alone }, size);
    document.title = `${name} · harbour`;
    element("name").textContent = name;
    element("description").textContent = capitalised(description.replace(`${name}, `, ""));
  }
  store.watch(whenChanged(() => [worldFields(store.view), aloneHere(store)], name));
}

/** @param {Store} store */
export function showSeedForm(store) {
  const [seed, theme] = [input("seed"), find("theme", HTMLSelectElement)];
  theme.append(...boot.themes.map((name) => make("option", { value: name }, capitalised(name))));
  theme.addEventListener("change", () => {
    const change = { theme: theme.value, selected: "" };
    changeTown(store, () => change);
  });
  element("seed-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const change = { seed: seed.value, selected: "" };
    goHome(store, () => change);
  });
  element("surprise").addEventListener("click", () => {
    const words = SURPRISES.map((choices) => choices[Math.floor(Math.random() * choices.length)]);
    const seed = [...words, Math.floor(Math.random() * 100)].join("-");
    goHome(store, ({ options }) => ({ seed, selected: "", options: { ...options, series: "2" } }));
  });
  seed.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    seed.value = store.view.seed;
    element("map").focus();
  });

  // What is being typed stays until another seed is shown.
  let shown = "";
  store.watchTown(() => {
    if (shown !== store.view.seed) seed.value = shown = store.view.seed;
    theme.value = store.view.theme;
  });
}
