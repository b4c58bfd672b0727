// The page that `--report` writes.

import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertNear, boxOf, harbour, newPage, scratch, statusOf } from "./harness.js";

/** @import { TestContext } from "node:test" */

const LOOK = ["--size", "1600", "--lod", "far"];
const SEED = "<b>St Ives";

/** A gallery with nine pixels changed at 1000,300 in one picture, another missing, and an orphan. */
function spoiltGallery() {
  const folder = scratch("my gallery");
  harbour("batch", "--seed", SEED, "--seed", "lost", ...LOOK, "--no-index", folder);
  const [changed, lost] = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8")).pictures;
  const svg = readFileSync(join(folder, changed.file), "utf8");
  const unit = Number(svg.match(/viewBox="0 0 (\d+)/)?.[1]) / 1600;
  const spot = `<path fill="#0f0" transform="scale(${unit})" d="M1000 300h3v3h-3z"/>`;
  writeFileSync(join(folder, changed.file), svg.replace("</svg>", `${spot}</svg>`));
  rmSync(join(folder, lost.file));
  harbour("render", "--seed", "stray", ...LOOK, join(folder, "stray.svg"));
  return folder;
}

/**
 * @param {TestContext} context
 * @param {number} status
 * @param {string[]} flags
 */
async function report(context, status, ...flags) {
  const folder = scratch("report");
  assert.equal(statusOf(...flags, "--report", folder), status);
  const page = await newPage(context);
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  return page;
}

const spoilt = spoiltGallery();

test("a change of nine pixels is boxed where it lies, and shown close up", async (context) => {
  const page = await report(context, 1, "check", spoilt);
  const whole = page.locator("figure").first();
  await whole.locator("img").evaluate((image) => /** @type {HTMLImageElement} */ (image).decode());
  const [picture, box] = [await boxOf(whole.locator("img")), await boxOf(whole.locator(".box"))];
  assertNear([box.x - picture.x, box.y - picture.y].map((offset) => (offset * 1600) / picture.width), [1000, 300], 1);

  const crop = page.locator(".crops figure").first();
  const [frame, image, spot] = await Promise.all([".frame", "img", ".box"].map((part) => boxOf(crop.locator(part))));
  const scale = image.width / 1600;
  assert.ok(scale >= 4, `each pixel is ${scale} wide`);
  assertNear([(spot.x - image.x) / scale, (spot.y - image.y) / scale, spot.width / scale], [1000, 300, 3], 0.1);
  assertNear([spot.x + spot.width / 2, spot.y + spot.height / 2], [frame.x + frame.width / 2, frame.y + frame.height / 2], scale);

  await page.setViewportSize({ width: 390, height: 800 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("a missing picture and an orphan are called what they are", async (context) => {
  const page = await report(context, 1, "check", spoilt);
  /** @param {string} status */
  const captions = (status) => page.locator(`section:has(.status:text-is("${status}")) figcaption`).allTextContents();
  assert.deepEqual(await captions("missing"), ["Missing: this is what its recipe draws"]);
  assert.deepEqual(await captions("orphaned"), ["Found in the folder, and not in the manifest"]);
});

test("it names each seed, the tolerance and the next step", async (context) => {
  const page = await report(context, 1, "check", spoilt, "--tolerance", "8");
  assert.deepEqual(await page.locator(".seed code").allTextContents(), [SEED, "lost", "stray"]);
  assert.match(`${await page.textContent("header")}`, /Tolerance 8: no pixel may be off by more than 8/);
  const update = `harbour check '${spoilt}' --tolerance 8 --update`;
  const steps = [update, update, `harbour batch --add '${spoilt}' --no-index`, `harbour check '${spoilt}' --prune`];
  assert.deepEqual(await page.locator(".step code").allTextContents(), steps);
});

test("once all is put right, it says so and asks for nothing more", async (context) => {
  const page = await report(context, 0, "check", spoiltGallery(), "--update", "--prune");
  assert.deepEqual([await page.title(), await page.textContent("h1")], ["All put right", "All put right"]);
  assert.deepEqual([await page.locator(".resolved").count(), await page.locator(".step").count()], [3, 0]);
});
