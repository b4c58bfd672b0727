// The page that `harbour batch` writes.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { boxOf, harbour, newPage, scratch } from "./harness.js";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions, Page } from "playwright-core" */

const LONG = "a very long seed ".repeat(12).trim();
const folder = scratch("gallery");
const seeds = ["Tromsø", LONG, "1", "8", "18"].flatMap((seed) => ["--seed", seed]);
harbour("batch", ...seeds, "--time", "noon,afternoon", "--format", "svg,png", "--size", "800", "--lod", "far", folder);
const FROM_DISK = pathToFileURL(join(folder, "index.html")).href;
const SERVED = "http://localhost/index.html";

/**
 * @param {TestContext} context
 * @param {BrowserContextOptions} [options]
 */
async function fromDisk(context, options) {
  const page = await newPage(context, options);
  await page.goto(FROM_DISK);
  return page;
}

/**
 * The browser's requests are answered from the folder, and reach no network.
 * @param {TestContext} context
 * @param {RegExp} [expected]
 */
async function served(context, expected) {
  const page = await newPage(context, {}, expected);
  await page.route("**/*", (route) => route.fulfill({ path: join(folder, new URL(route.request().url()).pathname) }));
  await page.goto(SERVED);
  return page;
}

/** @param {Page} page */
const shownSeeds = (page) => page.locator("li:not([hidden]) .seed").allTextContents();
/** @param {Page} page */
const isOpen = (page) => page.locator("dialog").isVisible();
/** @param {Page} page */
const closed = (page) => page.waitForFunction(() => !document.querySelector("dialog[open]") && !/picture/.test(location.hash));
/** @param {Page} page */
const frame = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/**
 * Waits for the large picture, and gives its width in the window.
 * @param {Page} page
 */
async function largeWidth(page) {
  await page.locator("#large-picture").evaluate((image) => /** @type {HTMLImageElement} */ (image).decode());
  const { width, height } = await boxOf(page.locator("#large-picture"));
  return Math.min(width, (height * 4) / 3);
}

test("the filter matches whole numbers, the starts of times, and letters as they are typed", async (context) => {
  const page = await fromDisk(context);
  /** @type {[string, string[]][]} */
  const cases = [
    ["1", ["1", "1"]],
    ["8 noon", ["8"]],
    ["18 180° after", ["18"]],
    ["180 tromso", ["Tromsø", "Tromsø"]],
    ["(", []],
  ];
  for (const [text, expected] of cases) {
    await page.fill("#filter", text);
    assert.deepEqual(await shownSeeds(page), expected, text);
  }
  assert.ok(await page.locator("#nothing").isVisible());
});

test("the filter still filters after Back", async (context) => {
  const page = await fromDisk(context);
  await page.fill("#filter", "troms");
  await page.locator(".files a").first().click();
  await page.waitForURL(/\.svg$/);
  await page.goBack();
  await frame(page);
  assert.equal(await page.inputValue("#filter"), "troms");
  assert.deepEqual(await shownSeeds(page), ["Tromsø", "Tromsø"]);
  assert.match(page.url(), /#filter=troms$/);
});

test("the address holds the open picture, Back closes it and Forward opens it again", async (context) => {
  const page = await fromDisk(context);
  await page.fill("#filter", "noon");
  await page.locator("li:not([hidden]) .open").nth(2).click();
  await page.keyboard.press("ArrowRight");
  const link = page.url();
  assert.match(link, /#filter=noon&picture=8-az180-noon.svg$/);
  await page.goBack();
  await closed(page);
  assert.equal((await shownSeeds(page)).length, 5);
  await page.goForward();
  assert.ok(await isOpen(page));

  const other = await newPage(context);
  await other.goto(link);
  assert.equal(await other.textContent("#large-seed"), "8");
  await other.click("#close");
  await closed(other);
  assert.equal(other.url(), `${FROM_DISK}#filter=noon`);
});

test("a slow picture never shows the last town, and one that fails says so", async (context) => {
  const page = await served(context, /ERR_FAILED/);
  await page.locator(".open").nth(5).click();
  await largeWidth(page);
  /** @type {Promise<import("playwright-core").Route>} */
  const held = new Promise((hold) => void page.route("**/8-az180-noon.svg", hold));
  await page.keyboard.press("ArrowRight");
  const request = await held;
  const shows = await page.locator("#large-picture").evaluate((image) => ({
    width: /** @type {HTMLImageElement} */ (image).naturalWidth,
    behind: image.parentElement?.style.backgroundImage,
  }));
  assert.deepEqual(shows, { width: 0, behind: 'url("http://localhost/thumbs/8-az180-noon.jpg")' });
  assert.ok(await page.getByText("Loading…").isVisible());
  await request.abort();
  await page.getByText("Can't load 8-az180-noon.svg").waitFor();
  await page.keyboard.press("ArrowRight");
  await page.locator("#large-status:empty").waitFor({ state: "attached" });
});

test("a file is saved from a server, and from disk opens without leaving the page", async (context) => {
  const online = await served(context);
  await online.locator(".open").nth(4).click();
  const [download] = await Promise.all([online.waitForEvent("download"), online.click("text=Save PNG")]);
  assert.equal(download.suggestedFilename(), "1-az180-noon.png");

  const page = await fromDisk(context);
  await page.locator(".open").nth(4).click();
  const [tab] = await Promise.all([page.waitForEvent("popup"), page.locator("#commands a").first().click()]);
  await tab.waitForURL(/1-az180-noon.svg$/);
  assert.ok(await isOpen(page));
});

test("a long seed is shown whole in the dialog", async (context) => {
  const page = await fromDisk(context, { viewport: { width: 390, height: 800 } });
  await page.locator(".open").nth(2).click();
  assert.equal(await page.textContent("#large-seed"), LONG);
  const hidden = await page.locator("#large-seed").evaluate((seed) => [seed.scrollWidth - seed.clientWidth, seed.scrollHeight - seed.clientHeight]);
  assert.deepEqual(hidden, [0, 0]);
});

test("on a phone held sideways the large picture is larger than its thumbnail", async (context) => {
  const page = await fromDisk(context, { viewport: { width: 844, height: 340 }, isMobile: true, hasTouch: true });
  const thumbnail = await boxOf(page.locator(".open img").first());
  await page.locator(".open").first().tap();
  assert.ok((await largeWidth(page)) > thumbnail.width);
  for (const control of ["#close", "#next", "#commands button"]) {
    const { y, height } = await boxOf(page.locator(control).first());
    assert.ok(y >= 0 && y + height <= 340, control);
  }
});

test("arrow keys leave the focus on Copy", async (context) => {
  const page = await fromDisk(context);
  await page.locator(".open").first().click();
  await page.locator("#commands button").last().focus();
  await page.keyboard.press("ArrowRight");
  assert.match(`${await page.textContent("#large-view")}`, /afternoon/);
  assert.ok(await page.locator("#commands button").last().evaluate((copy) => copy === document.activeElement));
});

test("Escape returns to the card that was last shown", async (context) => {
  const page = await fromDisk(context);
  await page.locator(".open").first().click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Escape");
  await closed(page);
  await frame(page);
  const last = page.locator(".open").last();
  assert.ok(await last.evaluate((card) => card === document.activeElement));
  const { y } = await boxOf(last);
  assert.ok(y >= 0 && y < 700, `it is at ${y}`);
});

test("a double click opens a picture and leaves it open, and a click outside closes it", async (context) => {
  const page = await fromDisk(context);
  const { x, y } = await boxOf(page.locator(".open").first());
  await page.mouse.dblclick(x + 10, y + 10);
  assert.ok(await isOpen(page));
  await page.mouse.click(x + 10, y + 10);
  await closed(page);
});

test("the page doesn't scroll behind the dialog", async (context) => {
  const page = await fromDisk(context);
  await page.locator(".open").first().click();
  await page.mouse.move(5, 300);
  await page.mouse.wheel(0, 400);
  await page.screenshot();
  await frame(page);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.keyboard.press("Escape");
  await closed(page);
  await frame(page);
  await page.mouse.wheel(0, 400);
  await page.waitForFunction(() => scrollY > 0);
});
