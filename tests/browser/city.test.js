import assert from "node:assert/strict";
import { test } from "node:test";
import { MIDDLE, drag, harbour, open, picture, scratch, serve, settled } from "./harness.js";

/** @import { Page } from "playwright-core" */

/** @param {string[]} flags */
function found(...flags) {
  const save = scratch("town.json");
  harbour("city", "new", save, "--boards", "0,0", ...flags);
  return save;
}

/** @typedef {{ x: number, y: number, height: number, road: boolean, terrain: string, objects: string[] }} Cell */

/**
 * What the command line makes of a save, so that the page is checked against another reckoning.
 * @param {string} save
 * @returns {{ cells: Cell[], objects: { id: string, level?: number, footprint: number[] }[] }}
 */
const scene = (save) => JSON.parse(harbour("render", "--city", save, "--format", "json", "-"));

/**
 * @param {Page} page
 * @param {string} name
 */
const press = (page, name) => page.getByRole("button", { name }).first().click();

/**
 * A view with the middle of one cell in the middle of the screen, and the pixel of any other cell at its height.
 * @param {Pick<Cell, "x" | "y" | "height">} cell
 * @param {number} az
 */
function lookingAt({ x, y, height }, az) {
  const [cos, sin] = [Math.cos((az * Math.PI) / 180), Math.sin((az * Math.PI) / 180)];
  const back = (height * 22) / 30;
  const at = [x + 0.5 - back * (cos + sin), y + 0.5 - back * (cos - sin)];
  /** @type {(east: number, inland: number) => [number, number]} */
  const pixel = (east, inland) => {
    const [rx, ry] = [east * cos - inland * sin, east * sin + inland * cos];
    return [MIDDLE[0] + (rx - ry) * 30, MIDDLE[1] + (rx + ry) * 15];
  };
  return { hash: `#s=harbour&alone=1&az=${az}&at=${at}&px=60`, pixel };
}

test("a house grows by a painted road and zone, and is there after a restart", async (t) => {
  const save = found("--flat");
  const { hash, pixel } = lookingAt({ ...scene(save).cells[0], x: 8, y: 8 }, 37);
  const first = await serve("--city", save);
  const page = await open(t, first.url + hash);

  await press(page, "Road");
  await page.mouse.move(...pixel(-2, 0));
  await page.mouse.down();
  await page.mouse.move(...pixel(3, 0));
  await page.getByText("6 cells for").waitFor();
  await page.mouse.up();
  await settled(page);
  await press(page, "Residential");
  await drag(page, pixel(-2, 1), pixel(3, 2));
  const bare = await picture(page);
  const roads = scene(save).cells.filter(({ road }) => road);
  assert.deepEqual(
    roads.map(({ x, y }) => `${x},${y}`),
    ["6,8", "7,8", "8,8", "9,8", "10,8", "11,8"],
  );

  await press(page, "Fast");
  await page.locator("#population", { hasText: /[1-9]/ }).waitFor();
  await press(page, "Pause");
  assert.ok((await picture(page)) !== bare);
  await page.goto("about:blank");
  await first.stop();

  const house = scene(save).objects.find(({ level }) => level !== undefined);
  assert.ok(house);
  await page.goto(`${(await serve("--city", save)).url}${hash}&id=${house.id}`);
  assert.equal(await page.locator("#dossier:visible #dossier-id").textContent(), house.id);
});

test("the keyboard paints the highest terrace's own cell, undoes it, and shows coverage", async (t) => {
  const save = found();
  const free = scene(save).cells.filter((cell) => cell.terrain === "grass" && !cell.road && cell.objects.length === 0);
  const top = free.reduce((highest, cell) => (cell.height > highest.height ? cell : highest));
  const page = await open(t, (await serve("--city", save)).url + lookingAt(top, 250).hash);
  const plots = () => scene(save).cells.filter(({ objects }) => objects.some((id) => /^(plot|house)/.test(id)));
  await page.keyboard.press("p");
  await settled(page);
  const before = plots();

  await page.locator("#map").focus();
  // The road is begun and given up, which must not leave Enter half way through a stroke.
  for (const key of ["1", "Enter", "2", "Enter", "Enter"]) await page.keyboard.press(key);
  await settled(page);
  const added = plots().filter(({ x, y }) => !before.some((old) => old.x === x && old.y === y));
  assert.deepEqual(
    added.map(({ x, y }) => [x, y]),
    [[top.x, top.y]],
  );

  await page.keyboard.press("z");
  await settled(page);
  assert.deepEqual(plots(), before);
  await page.keyboard.press("v");
  assert.equal((await settled(page)).overlay, "coverage");
});

test("a utility's reach is shown only as far as the city goes", async (t) => {
  const save = found("--flat");
  const { hash, pixel } = lookingAt(scene(save).cells[0], 180);
  const page = await open(t, (await serve("--city", save)).url + hash);
  await press(page, "Power");
  await page.mouse.move(...MIDDLE);
  await page.getByText("1 cell for").waitFor();
  const isTinted = (/** @type {[number, number]} */ at) =>
    page.locator("#preview").evaluate((canvas, [x, y]) => {
      const context = /** @type {HTMLCanvasElement} */ (canvas).getContext("2d");
      return context?.getImageData(x, y, 1, 1).data[3] !== 0;
    }, at);
  assert.deepEqual([await isTinted(pixel(3, 3)), await isTinted(pixel(-3, -3))], [true, false]);
});

test("cars move between ticks", async (t) => {
  const save = found("--flat");
  harbour("city", "run", save, "--ticks", "150", "--auto");
  const page = await open(t, (await serve("--city", save)).url);
  const mostFramesInADay = await page.evaluate(async () => {
    const cars = /** @type {HTMLCanvasElement} */ (document.getElementById("cars"));
    /** @type {Map<unknown, Set<string>>} */
    const days = new Map();
    const most = () => Math.max(0, ...[...days.values()].map((frames) => frames.size));
    while (days.size < 60 && most() < 3) {
      const day = document.getElementById("day")?.textContent;
      days.set(day, (days.get(day) ?? new Set()).add(cars.toDataURL()));
      await new Promise(requestAnimationFrame);
    }
    return most();
  });
  assert.equal(mostFramesInADay, 3);
});
