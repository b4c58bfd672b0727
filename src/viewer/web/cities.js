// The static page's City menu: starting a city, and those that the browser keeps.

import { ask, download } from "./bridge.js";
import { boot, element, input, make } from "./dom.js";
import { adopt, exported, forget, keptCities } from "./engine.js";
import { busyWith } from "./latest.js";
import { clock, encoded, worldFields } from "./link.js";
import { boardInSight } from "./navigator.js";
import { wording } from "./notices.js";

/** @import { Store } from "./store.js" */
/** @import { Fields, Kept } from "./types.js" */

/** @param {Store} store */
export function showCities(store) {
  /** @param {Fields} fields */
  function go(fields) {
    element("cities").hidePopover();
    location.hash = encoded({ ...fields, az: `${store.view.az}`, time: clock(store.view.minute) });
  }
  const enter = (/** @type {string} */ game) => go({ game, alone: "1" });

  /** @param {string} start */
  async function found(start) {
    const [x, y] = boardInSight(store) ?? [0, 0];
    // A district that was asked for is kept. One board alone would leave no room to grow.
    const boards = (!boardInSight(store) && store.view.options.boards) || `${x},${y}:${x + 1},${y + 1}`;
    const save = await ask("/api/found", { ...worldFields(store.view), boards, start });
    enter(await adopt(new Uint8Array(await save.arrayBuffer())));
  }

  /** @param {File} file */
  async function bringIn(file) {
    if (file.size > boot.largestSave << 20)
      throw new Error(`${file.name} is over the limit of ${boot.largestSave} MiB`);
    enter(await adopt(new Uint8Array(await file.arrayBuffer())));
  }

  /** @param {Kept} city */
  function row(city) {
    const { id, name, save } = city;
    const isPlayed = id === store.view.game;
    /** @type {(label: string, act: () => unknown, disabled?: boolean) => HTMLElement} */
    const button = (label, act, disabled = false) =>
      make(
        "button",
        { ariaLabel: `${label} ${name}`, disabled, onclick: () => busyWith((async () => act())()) },
        label,
      );
    const remove = () => confirm(`Delete ${name} from this browser, for good?`) && forget(id).then(list);
    return make(
      "li",
      {},
      make("span", {}, name, make("small", {}, `Day ${JSON.parse(save).tick}`)),
      button("Open", () => enter(id), isPlayed),
      button("Export", () => exported(city).then(download)),
      button("Delete", remove, isPlayed),
    );
  }

  async function list() {
    const { cities, fault } = await keptCities();
    element("kept").replaceChildren(...cities.map(row));
    element("storage").textContent = fault
      ? wording(`${fault}, so a city lasts only as long as this tab.`)
      : "Cities are kept in this browser. An export also opens with harbour city.";
  }

  element("cities").addEventListener(
    "toggle",
    () => void (element("cities").matches(":popover-open") && busyWith(list())),
  );
  element("found-district").addEventListener("click", () => void busyWith(found("district")));
  element("found-bare").addEventListener("click", () => void busyWith(found("bare")));
  element("leave-city").addEventListener("click", () => go({ s: store.view.seed }));
  element("import").addEventListener("click", () => input("import-file").click());
  input("import-file").addEventListener("change", () => {
    const [file] = input("import-file").files ?? [];
    if (file) void busyWith(bringIn(file));
    // So that the same file can be chosen again.
    input("import-file").value = "";
  });
}
