// The city builder's panels, and the line to the game, which runs in the server.

import { makeBrush } from "./brush.js";
import { showCars } from "./cars.js";
import { action, overlaySwitch } from "./controls.js";
import { capitalised, element, figure, find, make, onKey, tell } from "./dom.js";
import { busyWith, pause } from "./latest.js";
import { askJson } from "./server-source.js";

/** @import { Hand } from "./gestures.js" */
/** @import { Store } from "./store.js" */
/** @import { Fields, Report, Tool } from "./types.js" */

const POLL_MS = 200;
const SPEEDS = [0, 1, 2, 3];

/**
 * @param {Store} store
 * @param {Hand} hand
 * @param {Tool[]} tools
 */
export async function playCity(store, hand, tools) {
  const steer = showCars(store);
  /** @type {Report} */
  let report = await askJson("/api/city", {});
  let [sent, shown, lastSpeed] = [0, 0, 1];

  /**
   * Answers may overtake each other, and then the older is ignored.
   * @param {Promise<Report>} asking
   */
  async function hear(asking) {
    const [number, heard] = [++sent, await asking];
    if (number < shown) return;
    [shown, report, lastSpeed] = [number, heard, heard.speed || lastSpeed];
    showFigures(report);
    steer(report);
    if (store.revision === report.revision) return;
    store.revision = report.revision;
    store.update({});
  }

  /** @type {(route: string, fields?: Fields) => Promise<void>} */
  const send = (route, fields = {}) => busyWith(hear(askJson(`/api/city/${route}`, fields, { method: "POST" })));
  const setSpeed = (/** @type {number} */ speed) => void send("speed", { speed: `${speed}` });

  SPEEDS.forEach((speed) => action(`speed-${speed}`, [], () => setSpeed(speed)));
  onKey(["p"], () => setSpeed(report.speed ? 0 : lastSpeed));
  const undo = () => report.undoable && void send("undo");
  action("undo", ["z"], undo);
  addEventListener("keydown", (event) => (event.ctrlKey || event.metaKey) && event.key === "z" && undo());
  overlaySwitch(store, "coverage", ["v"]);
  overlaySwitch(store, "zones", []);
  overlaySwitch(store, "land-value", []);
  const brushFor = makeBrush(store, (order) => send("order", { order }));
  showPalette(tools, (tool) => {
    hand.brush?.cancel();
    hand.brush = tool && brushFor(tool);
  });

  await hear(Promise.resolve(report));
  if (report.speed === null) setSpeed(1);
  if (report.status.tick === 0) tell("draw a road, paint zones beside it, and add power and water");

  async function listen() {
    for (;;) {
      await pause(POLL_MS);
      if (!document.hidden) await hear(askJson("/api/city", {}));
    }
  }
  listen().catch((error) => {
    steer({ ...report, rate: 0 });
    warn(error.message);
  });
}

/** @param {string | null} trouble It stays in sight until it is over. */
function warn(trouble) {
  element("trouble").textContent = capitalised(trouble ?? "");
}

/** @param {Report} report */
function showFigures({ status, speed, undoable, trouble }) {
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
  warn(trouble);
}

/**
 * @param {Tool[]} tools
 * @param {(tool: Tool | undefined) => void} take It is given nothing when the tool is put down.
 */
function showPalette(tools, take) {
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
}
