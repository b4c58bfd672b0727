// What only the static page does: it stands alone, and keeps cities in the browser.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { inRepository } from "../program.js";
import { found, statusOf } from "./cities.js";
import { STATIC, playStatic, stored } from "./forms.js";
import { MIDDLE, downloaded, harbour, newPage, open, press, scratch, settled } from "./harness.js";

/** @import { Page } from "playwright-core" */

const IN_THE_MIDDLE = "#alone=1&at=9,9&px=40";
const money = async (/** @type {Page} */ page) => Number((await page.locator("#money").innerText()).replace(/\D/g, ""));

/** @param {Page} page */
async function exported(page) {
  await press(page, "City");
  const file = await downloaded(page, page.getByRole("button", { name: /^Export / }));
  await page.keyboard.press("Escape");
  return file;
}

/** @param {Page} page */
async function buyPower(page) {
  await press(page, "Pause");
  await press(page, "Power");
  await page.mouse.click(...MIDDLE);
  await settled(page);
}

test("it is at most 3 MB, and from a static host makes no request, as the package there draws", async (t) => {
  assert.ok(statSync(inRepository("dist/harbour.html")).size <= 3_000_000);
  /** @type {Record<string, string>} */
  const types = {
    "/harbour.html": "text/html",
    "/npm/browser.js": "text/javascript",
    "/npm/harbour.wasm": "application/wasm",
  };
  /** @type {string[]} */
  const requests = [];
  const host = createServer(({ url = "" }, response) => {
    requests.push(url);
    response.writeHead(200, { "content-type": types[url] ?? "text/html" });
    response.end(url in types ? readFileSync(inRepository(`dist${url}`)) : "");
  }).listen(0, "127.0.0.1");
  t.after(() => host.close().closeAllConnections());
  await once(host, "listening");
  const origin = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (host.address()).port}`;

  const page = await open(t, `${origin}/harbour.html#alone=1`);
  await press(page, "Surprise me");
  await settled(page);
  assert.deepEqual(requests, ["/harbour.html"]);

  await page.goto(`${origin}/blank`);
  const svg = await page.evaluate(async (module) => (await import(module)).render({ seed: "foo" }), "/npm/browser.js");
  assert.ok(svg === harbour("render", "--seed", "foo", "-"));
});

test("a city starts from the town on screen, survives a reload, and its export is the program's save", async (t) => {
  const page = await open(t, `${STATIC}#s=tern&series=2&season=autumn&alone=1&lod=far`, { offline: true });
  const name = await page.locator("h1").innerText();
  await press(page, "City");
  await press(page, "Build a city on this town");
  await page.locator("#day", { hasText: /Day [1-9]/ }).waitFor();
  await press(page, "Pause");
  await settled(page);
  const { tick, money: kept } = statusOf(await exported(page));
  assert.equal(await money(page), kept);

  const same = scratch("same.json");
  harbour("city", "new", same, "--seed", "tern", "--series", "2", "--season", "autumn", "--from-district");
  harbour("city", "run", same, "--ticks", `${tick}`);
  assert.ok((await stored(page))[0] === readFileSync(same, "utf8"));

  await page.reload();
  await settled(page);
  assert.equal(await page.locator("h1").innerText(), name);
  assert.ok(statusOf(await exported(page)).tick >= tick);
  await page.goBack();
  assert.equal((await settled(page)).game, undefined);
  assert.ok(await page.getByRole("textbox", { name: "Seed" }).isVisible());

  await press(page, "City");
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, `Delete ${name}`);
  await page.locator("#kept li").waitFor({ state: "detached" });
  await page.goForward();
  await page.getByText("a city that this browser doesn't hold").waitFor();
  assert.equal((await settled(page)).s, "tern");
});

test("a save is imported as editors leave it, and a damaged one is refused", async (t) => {
  const [released, file] = [readFileSync(inRepository("tests/city/version-1.json"), "utf8"), scratch("edited.json")];
  const page = await open(t, `${STATIC}#alone=1&lod=far`);
  writeFileSync(file, released.slice(0, 500));
  await page.locator("#import-file").setInputFiles(file);
  await page.getByText("it is cut short").waitFor();
  writeFileSync(file, `\ufeff${released.replaceAll("\n", "\r\n")}`, "utf16le");
  await page.locator("#import-file").setInputFiles(file);
  await page.locator("#population", { hasText: /\d/ }).waitFor();
  assert.deepEqual(
    (await stored(page)).map((save) => JSON.parse(save).seed),
    [JSON.parse(released).seed],
  );
});

test("a city that the first version of the storage holds is listed, and opens", async (t) => {
  const save = readFileSync(inRepository("tests/city/version-2.json"), "utf8");
  const page = await open(t, `${STATIC}#alone=1&lod=far`);
  await page.evaluate(
    (kept) =>
      new Promise((resolve) => {
        indexedDB.deleteDatabase("harbour");
        const opening = indexedDB.open("harbour", 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore("cities", { keyPath: "id" }).put(kept);
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    { id: "stored", name: "Port Margaret", save, owner: "a closed tab", when: 1_800_000_000_000 },
  );
  await page.keyboard.press("v");
  assert.equal((await settled(page)).overlay, undefined, "coverage is shown with no city");
  await press(page, "City");
  await press(page, "Open Port Margaret");
  await page.locator("#population", { hasText: /\d/ }).waitFor();
  assert.equal(JSON.parse(readFileSync(await exported(page), "utf8")).seed, JSON.parse(save).seed);
});

test("of two tabs only the later saves, and the other says so", async (t) => {
  const { page: first, saved } = await playStatic(t, found("--flat"), IN_THE_MIDDLE);
  await press(first, "Pause");
  await settled(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await settled(second);
  await buyPower(second);
  const bought = readFileSync(await saved(), "utf8");
  assert.equal(JSON.parse(bought).money, await money(second));

  await first.bringToFront();
  await press(first, "Water");
  await first.mouse.click(...MIDDLE);
  await first.locator("#trouble").getByText("Another tab has opened").waitFor();
  await settled(first);
  assert.ok(readFileSync(await saved(), "utf8") === bought);
});

test("a full storage is said so, and the city is saved when there is room again", async (t) => {
  const { page, saved } = await playStatic(t, found("--flat"), IN_THE_MIDDLE);
  const put = await page.evaluateHandle(() => IDBObjectStore.prototype.put);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await buyPower(page);
  await page.locator("#trouble").getByText("storage is full").waitFor();
  assert.ok(statusOf(await saved()).money > (await money(page)));
  assert.equal(statusOf(await exported(page)).money, await money(page));

  await page.evaluate((put) => void (IDBObjectStore.prototype.put = put), put);
  await page.locator("#trouble").waitFor({ state: "hidden" });
  assert.equal(statusOf(await saved()).money, await money(page));
});

test("with its storage refused, a city can still be played and exported", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await page.goto(`${STATIC}#alone=1&lod=far`);
  await settled(page);
  await press(page, "City");
  await press(page, "Start from its bare coast");
  await page.locator("#trouble").getByText("refuses this page its storage").waitFor();
  assert.ok(statusOf(await exported(page)).money > 0);
});
