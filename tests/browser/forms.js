// The viewer's two live forms, the server's and the static page, so that one test serves for both.

import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inRepository } from "../program.js";
import { open, scratch, serve, settled } from "./harness.js";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions, Page } from "playwright-core" */

/**
 * @typedef {object} Game
 * @property {Page} page
 * @property {() => Promise<string>} saved The path of the city as it has been saved.
 * @property {(more: string) => Promise<unknown>} restart Opens it afresh, with more fields in the link.
 */
/** @typedef {(t: TestContext, save: string, hash: string, options?: BrowserContextOptions) => Promise<Game>} Play */

export const STATIC = pathToFileURL(inRepository("dist/harbour.html")).href;

/** @type {Play} */
export async function playServed(t, save, hash, options) {
  const first = await serve("--city", save);
  const page = await open(t, first.url + hash, options);
  t.after(first.stop);
  async function restart(/** @type {string} */ more) {
    await page.goto("about:blank");
    await first.stop();
    await page.goto((await serve("--city", save)).url + hash + more);
  }
  return { page, saved: async () => save, restart };
}

/**
 * The saves in the browser's storage.
 * @param {Page} page
 * @returns {Promise<string[]>}
 */
export const stored = (page) =>
  page.evaluate(async () => {
    const done = (/** @type {IDBRequest} */ request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("harbour"));
    const cities = await done(database.transaction("cities").objectStore("cities").getAll());
    return cities.map((/** @type {{ save: string }} */ { save }) => save);
  });

/** @type {Play} */
export async function playStatic(t, save, hash, options) {
  const page = await open(t, `${STATIC}#alone=1&lod=far`, options);
  await page.locator("#import-file").setInputFiles(save);
  await page.waitForURL(/game=.*px=/);
  const link = `${STATIC}${hash}&game=${(await settled(page)).game}`;
  await page.goto(link);
  await page.waitForURL(/time=/);
  await settled(page);
  async function saved() {
    const path = scratch("stored.json");
    writeFileSync(path, (await stored(page))[0]);
    return path;
  }
  return { page, saved, restart: (more) => page.goto("about:blank").then(() => page.goto(link + more)) };
}

/** @type {Promise<{ url: string }> | undefined} */
let server;

/**
 * @param {string} name
 * @param {(t: TestContext, form: { url: string, play: Play }) => Promise<void>} body
 */
export function both(name, body) {
  test(`served: ${name}`, async (t) => body(t, { url: (await (server ??= serve())).url, play: playServed }));
  test(`static: ${name}`, (t) => body(t, { url: STATIC, play: playStatic }));
}
