// A real harbour in a real Chromium. Any error in the page's console fails the test.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { HARBOUR, scratch } from "../program.js";

export { harbour, scratch, statusOf } from "../program.js";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions, Locator, Page } from "playwright-core" */

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
/** Only a hang should run out of time, however busy the machine is. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

export const [WIDTH, HEIGHT] = [1100, 700];
export const MIDDLE = /** @type {const} */ ([WIDTH / 2, HEIGHT / 2]);

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/** @type {Set<() => Promise<unknown>>} */
const servers = new Set();
after(() => Promise.all([...servers].map((stop) => stop())));

/** @param {string[]} flags */
export async function serve(...flags) {
  const port = flags.includes("--port") ? [] : ["--port", "0"];
  const child = spawn(HARBOUR, ["view", ...port, "--no-open", "--quiet", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  const stop = () => (child.kill("SIGINT"), ended);
  servers.add(stop);
  const [url] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  assert.match(`${url}`, /^http:/);
  return { url: `${url}`, stop };
}

/**
 * A page that shows nothing yet.
 * @param {TestContext} test
 * @param {BrowserContextOptions} [options]
 * @param {RegExp} [expected] an error that the test brings about itself
 */
export async function newPage(test, options, expected) {
  const context = await browser.newContext({ viewport: { width: WIDTH, height: HEIGHT }, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  /** @type {string[]} */
  const errors = [];
  context.on("weberror", (error) => errors.push(`${error.error().stack}`));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(
      errors.filter((error) => !expected?.test(error)),
      [],
    );
  });
  return context.newPage();
}

/**
 * The viewer, once it is ready.
 * @param {TestContext} test
 * @param {string} url
 * @param {BrowserContextOptions} [options]
 */
export async function open(test, url, options) {
  // A browser logs each refusal and each outage, which the page itself deals with.
  const page = await newPage(test, options, /Failed to load resource/);
  await page.goto(url);
  await settled(page);
  return page;
}

/**
 * Waits until the picture is sharp and the address is up to date, and gives the address's fields.
 * @param {Page} page
 */
export async function settled(page) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.waitForSelector('body.ready #map[aria-busy="false"]');
  const hash = await page.evaluate(() => location.hash);
  return Object.fromEntries(new URLSearchParams(hash.slice(1)));
}

/**
 * The newest picture's pixels.
 * @param {Page} page
 */
export async function picture(page) {
  await settled(page);
  return page
    .locator("#town canvas:last-child")
    .evaluate((canvas) => /** @type {HTMLCanvasElement} */ (canvas).toDataURL());
}

/**
 * The tip of the pin in the chosen object, which moves as the town does.
 * @param {Page} page
 */
export async function pin(page) {
  await page.waitForSelector("#pin:not([hidden])", { state: "attached" });
  const { x, y } = await page.locator("#pin").evaluate((element) => element.getBoundingClientRect().toJSON());
  return /** @type {[number, number]} */ ([x, y]);
}

/**
 * @param {Page} page
 * @param {readonly [number, number]} from
 * @param {readonly [number, number]} to
 */
export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

/**
 * @param {readonly number[]} actual
 * @param {readonly number[]} expected
 * @param {number} tolerance
 */
export function assertNear(actual, expected, tolerance) {
  const gap = Math.hypot(...actual.map((value, index) => value - expected[index]));
  assert.ok(gap <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

/**
 * Where an element lies in the window.
 * @param {Locator} element
 */
export async function boxOf(element) {
  const box = await element.boundingBox();
  assert.ok(box, "it isn't shown");
  return box;
}

/**
 * The point in the middle, in cells.
 * @param {Page} page
 */
export const centre = async (page) => (await settled(page)).at.split(",").map(Number);

/**
 * @param {Page} page
 * @param {string} name
 */
export const press = (page, name) => page.getByRole("button", { name }).first().click();

/**
 * The path of what a button downloads, under its own name.
 * @param {Page} page
 * @param {Locator} button
 */
export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  const path = scratch(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}
