// The city builder's panels, and the line to the game, which runs in the server or in a worker.

import { askJson } from "./bridge.js";
import { makeBrush } from "./brush.js";
import { showCars } from "./cars.js";
import { action, overlaySwitch } from "./controls.js";
import { boot, capitalised, element, figure, find, make, onKey } from "./dom.js";
import { busyWith, isAbort, pause } from "./latest.js";
import { warn, wording } from "./notices.js";

/** @import { Hand } from "./gestures.js" */
/** @import { Store } from "./store.js" */
/** @import { Fields, Report, Tool } from "./types.js" */

const POLL_MS = 200;
const SPEEDS = [0, 1, 2, 3];

/**
 * It plays whichever city the view is of, and rests while that is none.
 * @param {Store} store
 * @param {Hand} hand
 */
export async function playCity(store, hand) {
  const steer = showCars(store);
  /** @type {Report | undefined} */
  let report;
  let [sent, shown, lastSpeed] = [0, 0, 1];

  /**
   * Answers may overtake each other, and then the older is ignored.
   * @param {string} route
   * @param {Fields} fields
   * @param {"POST"} [method]
   */
  async function hear(route, fields, method) {
    const [number, { game }] = [++sent, store.view];
    /** @type {Report} */
    const heard = await askJson(route, { ...fields, game }, { method, isUrgent: true });
    if (number < shown || game !== store.view.game) return;
    const before = report;
    [shown, report, lastSpeed] = [number, heard, heard.speed || lastSpeed];
    showFigures(report);
    steer(report);
    // A game that has just started, or started again, has no speed.
    if (heard.speed === null && !method) void setSpeed(before?.speed ?? 1);
    if (before?.revision === heard.revision) return;
    store.revision++;
    store.update({});
  }

  /** @type {(route: string, fields?: Fields) => Promise<unknown>} */
  const send = async (route, fields = {}) => store.view.game && busyWith(hear(`/api/city/${route}`, fields, "POST"));
  const setSpeed = (/** @type {number} */ speed) => send("speed", { speed: `${speed}` });

  async function poll() {
    try {
      await hear("/api/city", {});
    } catch (error) {
      if (report) steer({ ...report, rate: 0 });
      // An outage has its own warning.
      if (!isAbort(error) && !document.body.classList.contains("stalled")) warn("city", wording(error));
    }
  }

  SPEEDS.forEach((speed) => action(`speed-${speed}`, [], () => void setSpeed(speed)));
  onKey(["p"], () => void setSpeed(report?.speed ? 0 : lastSpeed));
  const undo = () => report?.undoable && void send("undo");
  action("undo", ["z"], undo);
  addEventListener("keydown", ({ ctrlKey, metaKey, key, target }) => {
    if ((ctrlKey || metaKey) && key === "z" && !(target instanceof HTMLInputElement)) undo();
  });
  ["coverage", "zones", "land-value"].forEach((name) => overlaySwitch(store, name, []));
  onKey(["v"], () => store.view.game && element("coverage").click());
  element("advice-close").addEventListener("click", () => {
    dismissed = gist(element("advice-text").textContent);
    element("advice").hidden = true;
  });
  const brushFor = makeBrush(store, (order) => send("order", { order }));
  const putDown = showPalette(store, (tool) => {
    hand.brush?.cancel();
    hand.brush = tool && brushFor(tool);
  });

  let { game } = store.view;
  store.watch(() => {
    if (game === store.view.game) return;
    [game, report] = [store.view.game, undefined];
    putDown();
    warn("city", null);
    if (game) void busyWith(poll());
  });
  if (game) await poll();
  void (async () => {
    for (;;) {
      await pause(POLL_MS);
      if (game && !document.hidden) await poll();
    }
  })();
}

/** Advice that was closed stays closed, however its figures change. */
let dismissed = "";
const gist = (/** @type {string | null} */ advice) => advice?.replace(/\d+|s\b/g, "").toLowerCase() ?? "";

/** @param {Report} report */
function showFigures({ status, speed, undoable, trouble, advice }) {
  const income = status.taxes - status.upkeep;
  element("money").textContent = figure(status.money);
  element("income").textContent = `${income < 0 ? "−" : "+"}${figure(Math.abs(income))} a day`;
  element("population").textContent = figure(status.population);
  element("jobs").textContent = figure(status.jobs);
  element("day").textContent = `Day ${figure(status.tick)}`;
  for (const [zone, demand] of Object.entries(status.demand)) {
    const bar = element(`demand-${zone}`);
    bar.ariaValueNow = `${Math.round(demand)}`;
    bar.style.setProperty("--demand", `${demand / 100}`);
  }
  SPEEDS.forEach((it) => (element(`speed-${it}`).ariaPressed = `${it === (speed ?? 0)}`));
  find("undo", HTMLButtonElement).disabled = !undoable;
  element("key-badge").hidden = status.blocked === 0;
  element("advice").hidden = !advice || gist(advice) === dismissed;
  element("advice-text").textContent = capitalised(advice ?? "");
  warn("city", trouble);
}

/**
 * Returns a function that puts the tool down.
 * @param {Store} store
 * @param {(tool: Tool | undefined) => void} take It is given nothing when the tool is put down.
 */
function showPalette(store, take) {
  const { tools } = boot;
  /** @type {Tool | undefined} */
  let held;
  const buttons = tools.map((tool, index) => {
    const icon = /** @type {SVGElement} */ (find("undo", HTMLElement).firstElementChild?.cloneNode(true));
    icon.firstElementChild?.setAttribute("href", `#i-${tool.name}`);
    const cost = make("small", {}, tool.cost ? figure(tool.cost) : "free");
    const properties = { title: `${tool.summary} (${index + 1})`, ariaPressed: "false" };
    const button = make("button", properties, icon, make("span", {}, capitalised(tool.name)), cost);
    button.style.setProperty("--tint", `var(--${tool.name})`);
    function toggle() {
      if (!store.view.game) return;
      hold(held === tool ? undefined : tool);
      // So that Enter paints, and doesn't press the button again.
      element("map").focus();
    }
    button.addEventListener("click", toggle);
    onKey([`${index + 1}`], toggle);
    return button;
  });

  /** @param {Tool | undefined} tool */
  function hold(tool) {
    held = tool;
    buttons.forEach((button, index) => (button.ariaPressed = `${tools[index] === tool}`));
    element("look").ariaPressed = `${!tool}`;
    element("map").classList.toggle("painting", Boolean(tool));
    take(tool);
  }
  element("look").after(...buttons);
  action("look", ["Escape", "0"], () => hold(undefined));
  return () => hold(undefined);
}
