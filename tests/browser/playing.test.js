// A city's tools do what the hand meant, and say what is wrong.

import assert from "node:assert/strict";
import { found, lookingAt, scene, statusOf } from "./cities.js";
import { both } from "./forms.js";
import { MIDDLE, boxOf, drag, harbour, press, settled } from "./harness.js";

/** @import { Page } from "playwright-core" */

/** @param {string[]} orders */
function flat(...orders) {
  const save = found("--flat");
  orders.forEach((order) => harbour("city", "build", save, ...order.split(" ")));
  return { save, ...lookingAt({ ...scene(save).cells[0], x: 8, y: 8 }, 0) };
}

/** @param {Page} page */
const pause = (page) => press(page, "Pause").then(() => settled(page));

/** @param {string} save */
const roads = (save) => scene(save).cells.filter(({ road }) => road).length;

both("neither the click that closes a menu nor a drag that a right-click ends gives an order", async (t, { play }) => {
  const { save, hash, pixel } = flat();
  const { page, saved } = await play(t, save, hash);
  await press(page, "Road");
  await press(page, "Layers");
  await page.mouse.click(...MIDDLE);
  assert.equal(await page.locator("#layers").isVisible(), false);

  await page.mouse.down();
  await page.mouse.move(...pixel(3, 0));
  await page.getByText("4 cells for").waitFor();
  await page.mouse.down({ button: "right" });
  await page.mouse.up({ button: "right" });
  await page.mouse.up();
  await settled(page);
  assert.equal(roads(await saved()), 0);
  await page.mouse.click(...MIDDLE);
  await settled(page);
  assert.equal(roads(await saved()), 1);
});

both("the bulldozer takes the building that is clicked, and not the road behind it", async (t, { play }) => {
  const { save, hash, pixel } = flat(
    "road 0,7 17,7",
    "residential 6,8 11,8",
    "commercial 0,6 17,6",
    "power 0,8",
    "water 9,12",
    "power 17,8",
  );
  harbour("city", "run", save, "--ticks", "300");
  const { page, saved } = await play(t, save, hash);
  await pause(page);
  const homes = async () =>
    scene(await saved()).objects.filter(({ level, footprint }) => level !== undefined && footprint[1] >= 8);
  assert.equal((await homes()).length, 6);
  await press(page, "Bulldoze");
  for (let east = 3; east >= -2; east--) {
    // At this height the ground that lies behind is the road.
    const [x, y] = pixel(east, 0);
    await page.mouse.click(x + 6, y - 20);
    await settled(page);
  }
  assert.deepEqual([await homes(), roads(await saved())], [[], 18]);
});

both("a zone stops at the edge, says that it has no road, and many orders can be undone", async (t, { play }) => {
  const { save, hash, pixel } = flat();
  const { page, saved } = await play(t, save, hash);
  await pause(page);
  const { money } = statusOf(await saved());
  await press(page, "Residential");
  await page.mouse.move(...pixel(7, 0));
  await page.mouse.down();
  await page.mouse.move(...pixel(12, 1.5));
  await page.getByText("6 plots would have no road in reach").waitFor();
  await page.mouse.up();
  await page.getByText("6 plots will stay empty until a road comes near").waitFor();
  await press(page, "Look");
  await page.mouse.click(...pixel(7, 0));
  await page.locator("#dossier").getByText("No road is within 8 cells").waitFor();

  await press(page, "Road");
  for (let east = 0; east < 3; east++) await page.mouse.click(...pixel(east, 3));
  await settled(page);
  for (let order = 0; order < 4; order++) await page.keyboard.press("z");
  await settled(page);
  const after = statusOf(await saved());
  assert.deepEqual(
    [after.money, after.plots, await page.getByRole("button", { name: "Undo" }).isDisabled()],
    [money, 0, true],
  );
});

both("ruin is foretold, an obstacle is marked, and the key names what is missing", async (t, { play }) => {
  const { save, hash, pixel } = flat("road 0,7 17,7", "residential 6,8 11,8", "commercial 0,6 5,6", "power 8,12");
  harbour("city", "run", save, "--ticks", "300");
  const { page } = await play(t, save, `${hash}&overlay=coverage`);
  await pause(page);
  assert.match(await page.locator("#advice").innerText(), /Wanted: water for \d+ buildings/);
  assert.match(await page.locator("#key").innerText(), /Neither.*Just one.*Both.*Needs water.*Held back/s);
  await page.mouse.click(...pixel(2.8, -0.2));
  await page.getByText("It needs water to grow").waitFor();

  await press(page, "Industrial");
  await page.mouse.move(...pixel(-2, 0));
  await page.mouse.down();
  await page.mouse.move(...pixel(3, 0));
  await page.getByText("this ruins 6 buildings").waitFor();
  await page.keyboard.press("1");
  await page.mouse.up();

  await page.mouse.move(...pixel(-3, 4));
  await page.mouse.down();
  await page.mouse.move(...pixel(3, 4));
  await page.getByText("A power plant is in the way: bulldoze it first").waitFor();
  const opacity = (/** @type {[number, number]} */ at) =>
    page.locator("#preview").evaluate((canvas, [x, y]) => {
      const context = /** @type {HTMLCanvasElement} */ (canvas).getContext("2d");
      return context?.getImageData(x, y, 1, 1).data[3] ?? 0;
    }, at);
  assert.ok((await opacity(pixel(0, 4))) === 255 && (await opacity(pixel(2, 4))) < 128);
});

both("a new player's hint stays until it is followed", async (t, { play }) => {
  const { save, hash, pixel } = flat("road 0,7 17,7");
  const { page } = await play(t, save, hash);
  await press(page, "Fast");
  await page.locator("#day", { hasText: /[5-9]\d/ }).waitFor();
  assert.ok(await page.getByText("Draw a road, paint zones").isVisible());
  await press(page, "Residential");
  await drag(page, pixel(0, 0), pixel(3, 0));
  await page.getByText("Draw a road, paint zones").waitFor({ state: "hidden" });
});

both("at any size nothing covers a panel, and on a phone the town shows and a finger fits", async (t, { play }) => {
  const { save, hash } = flat("power 8,8");
  const { page } = await play(t, save, `${hash}&overlay=zones`, { hasTouch: true, isMobile: true });
  await press(page, "Road");
  for (const [width, height] of [
    [1100, 700],
    [820, 1100],
    [390, 844],
    [360, 640],
    [844, 390],
    [667, 375],
  ]) {
    await page.setViewportSize({ width, height });
    await settled(page);
    const palette = await boxOf(page.locator("#palette"));
    // A tag beside the palette, and both kinds of banner.
    await page.mouse.move(Math.min(palette.x + palette.width + 4, width / 2), palette.y - 4);
    await page.locator("#price").waitFor();
    await page
      .locator("#trouble, #notice")
      .evaluateAll((all) => all.forEach((it) => (it.textContent = "Words. ".repeat(20))));
    const covered = await page.evaluate(() => {
      const boxes = (/** @type {string} */ ids) =>
        [...document.querySelectorAll(ids)].map((it) => ({ id: it.id, box: it.getBoundingClientRect() }));
      const panels = boxes("#place, #palette, #dock");
      const meet = (/** @type {DOMRect} */ a, /** @type {DOMRect} */ b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      return [...panels, ...boxes("#trouble, #notice, #advice, #key, #minimap-button"), ...boxes("#price")].flatMap(
        (one) =>
          panels.filter(({ id, box }) => id !== one.id && meet(box, one.box)).map(({ id }) => `${one.id} over ${id}`),
      );
    });
    assert.deepEqual(covered, [], `${width} × ${height}`);

    for (const control of await page.locator("#hud :is(button, input, select)").filter({ visible: true }).all()) {
      const box = await boxOf(control);
      assert.ok(
        Math.min(box.width, box.height) >= 44 && box.x + box.width <= width,
        `${await control.ariaSnapshot()} at ${width}`,
      );
    }
    const free = await boxOf(page.locator("#free"));
    assert.ok(free.height > height / 2, `${free.height} of ${height} is free`);
  }
});
