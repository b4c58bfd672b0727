// What the server does, for the static page: it hands requests to workers, and keeps the city that is being played.

import { queue } from "./latest.js";
import * as shelf from "./shelf.js";
import { Lane } from "./workers.js";

/** @import { Fields, Kept, Report } from "./types.js" */

/**
 * @typedef {object} Played
 * @property {Kept} city
 * @property {boolean} isNew Whether it has never been stored.
 * @property {boolean} isTaken Whether it is now another tab's.
 * @property {string | null} trouble Why it isn't stored as it stands.
 */

/** Growth is stored this often. Orders are at once. */
const KEEP_EVERY_MS = 2000;
const TAKEN =
  "another tab has opened or deleted this city, so here it is paused and isn't saved: reload to carry on in this tab";

/** The game has a worker to itself, so that no picture holds up an order. Nor does a download hold up the view. */
const [games, views, files] = [new Lane(), new Lane(), new Lane()];
const inTurn = queue();
const newId = () => crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), "");
const thisTab = newId();
/** @type {Played | undefined} */
let played;
/** @type {Map<string, Played>} Those that the storage failed, which last as long as the tab does. */
const unstored = new Map();

addEventListener("visibilitychange", () => void (document.hidden && inTurn(keepPlayed)));
addEventListener("beforeunload", (event) => unstored.size > 0 && event.preventDefault());

/**
 * @param {string} route
 * @param {Fields} fields
 * @param {{ method?: string, signal?: AbortSignal }} options
 * @returns {Promise<Response>}
 */
export async function respond(route, fields, { method, signal }) {
  const { game = "" } = fields;
  if (route === "/api/link") await inTurn(() => open(game));
  if (route.startsWith("/api/city")) return inTurn(() => play(route, fields, method === "POST"));
  const save = game ? await (await inTurn(() => play("/api/city/save", fields, false))).text() : undefined;
  const isLong = route.startsWith("/picture") || route === "/api/command";
  const answer = (isLong ? files : views).ask({ route, fields, open: { game, save } }, signal);
  if (isLong) files.rest();
  return answer;
}

/** @param {Response} response */
async function accepted(response) {
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/**
 * A link decides which city is played, if any.
 * @param {string} id
 */
async function open(id) {
  if (id === (played?.city.id ?? "")) return;
  await keepPlayed();
  played = undefined;
  if (!id) return;
  const refused = (/** @type {unknown} */ error) => Promise.reject(new Error(shelf.storageFault(error)));
  const city = unstored.get(id)?.city ?? (await shelf.take(id, thisTab).catch(refused));
  if (!city) throw new Error("the link is to a city that this browser doesn't hold: import its save, under City");
  await accepted(await games.ask({ route: "/api/city", fields: {}, open: { game: id, save: city.save } }));
  played = unstored.get(id) ?? { city, isNew: false, isTaken: false, trouble: null };
}

/**
 * @param {string} route
 * @param {Fields} fields
 * @param {boolean} isMove
 */
async function play(route, fields, isMove) {
  if (!played || fields.game !== played.city.id) throw new DOMException("that city was left", "AbortError");
  // Only an attempt to store it shows whether it is still ours.
  if (isMove) await keepPlayed();
  if (isMove && played.isTaken) return new Response(TAKEN, { status: 409 });
  const response = await accepted(await games.ask({ route, fields }));
  if (!isMove && route !== "/api/city") return response;
  /** @type {Report} */
  const report = await response.json();
  const isDue = (report.rate > 0 || played.trouble) && Math.abs(Date.now() - played.city.when) > KEEP_EVERY_MS;
  if (isMove || isDue) await keepPlayed();
  return Response.json({ ...report, trouble: played.trouble });
}

async function keepPlayed() {
  if (!played || played.isTaken) return;
  const save = await (await accepted(await games.ask({ route: "/api/city/save", fields: {} }))).text();
  played.city = { ...played.city, save, when: Date.now() };
  await keep(played);
  if (played.isTaken) await games.ask({ route: "/api/city/speed", fields: { speed: "0" } });
}

/** @param {Played} it */
async function keep(it) {
  try {
    it.isTaken = !(await shelf.keep(it.city, it.isNew));
    [it.isNew, it.trouble] = [false, it.isTaken ? TAKEN : null];
    unstored.delete(it.city.id);
  } catch (error) {
    it.trouble = `${shelf.storageFault(error)}, so this city isn't saved: export it, under City, before you leave`;
    unstored.set(it.city.id, it);
  }
}

/**
 * Adds a city to those that are kept, and gives its id.
 * @param {Uint8Array} file Its save.
 */
export async function adopt(file) {
  const id = newId();
  const read = async (/** @type {string} */ route) =>
    accepted(await views.ask({ route, fields: {}, open: { game: id, save: file } }));
  const [save, { name }] = [await (await read("/api/city/save")).text(), await (await read("/api/place")).json()];
  await keep({
    city: { id, name, save, owner: thisTab, when: Date.now() },
    isNew: true,
    isTaken: false,
    trouble: null,
  });
  return id;
}

/** The latest first, and what is wrong with the storage. */
export async function keptCities() {
  const [stored, fault] = await shelf.list().then(
    (all) => /** @type {const} */ ([all, ""]),
    (error) => /** @type {const} */ ([[], shelf.storageFault(error)]),
  );
  const cities = [...stored.filter(({ id }) => !unstored.has(id)), ...[...unstored.values()].map(({ city }) => city)];
  return { cities: cities.sort((a, b) => b.when - a.when), fault };
}

/**
 * Its save as a download: as it stands, if it is being played.
 * @param {Kept} city
 */
export const exported = async ({ id, save }) =>
  id === played?.city.id
    ? respond("/api/city/save", { game: id }, {})
    : accepted(await views.ask({ route: "/api/city/save", fields: {}, open: { game: id, save } }));

/** @param {string} id Not that of the city that is being played. */
export async function forget(id) {
  if (!unstored.get(id)?.isNew) await shelf.remove(id);
  unstored.delete(id);
}
