import assert from "node:assert/strict";
import { found, lookingAt, scene } from "./cities.js";
import { both } from "./forms.js";
import { MIDDLE, drag, harbour, picture, press, settled } from "./harness.js";

both("a house grows by a painted road and zone, and is there after a restart", async (t, { play }) => {
  const save = found("--flat");
  const { hash, pixel } = lookingAt({ ...scene(save).cells[0], x: 8, y: 8 }, 37);
  const { page, saved, restart } = await play(t, save, hash);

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
  const roads = scene(await saved()).cells.filter(({ road }) => road);
  assert.deepEqual(
    roads.map(({ x, y }) => `${x},${y}`),
    ["6,8", "7,8", "8,8", "9,8", "10,8", "11,8"],
  );

  await press(page, "Fast");
  await page.locator("#population", { hasText: /[1-9]/ }).waitFor();
  await press(page, "Pause");
  assert.ok((await picture(page)) !== bare);

  const house = scene(await saved()).objects.find(({ level }) => level !== undefined);
  assert.ok(house);
  await restart(`&id=${house.id}`);
  assert.equal(await page.locator("#dossier:visible #dossier-id").textContent(), house.id);
});

both("the keyboard paints the highest terrace's own cell, undoes it, and shows coverage", async (t, { play }) => {
  const save = found();
  const free = scene(save).cells.filter((cell) => cell.terrain === "grass" && !cell.road && cell.objects.length === 0);
  const top = free.reduce((highest, cell) => (cell.height > highest.height ? cell : highest));
  const { page, saved } = await play(t, save, lookingAt(top, 250).hash);
  const plots = async () =>
    scene(await saved()).cells.filter(({ objects }) => objects.some((id) => /^(plot|house)/.test(id)));
  await page.keyboard.press("p");
  await settled(page);
  const before = await plots();

  await page.locator("#map").focus();
  // The road is begun and given up, which must not leave Enter half way through a stroke.
  for (const key of ["1", "Enter", "2", "Enter", "Enter"]) await page.keyboard.press(key);
  await settled(page);
  const added = (await plots()).filter(({ x, y }) => !before.some((old) => old.x === x && old.y === y));
  assert.deepEqual(
    added.map(({ x, y }) => [x, y]),
    [[top.x, top.y]],
  );

  await page.keyboard.press("z");
  await settled(page);
  assert.deepEqual(await plots(), before);
  await page.keyboard.press("v");
  assert.equal((await settled(page)).overlay, "coverage");
});

both("a utility's reach is shown only as far as the city goes", async (t, { play }) => {
  const save = found("--flat");
  const { hash, pixel } = lookingAt(scene(save).cells[0], 180);
  const { page } = await play(t, save, hash);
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

both("cars move between ticks", async (t, { play }) => {
  const save = found("--flat");
  harbour("city", "run", save, "--ticks", "150", "--auto");
  const { page } = await play(t, save, "#s=harbour&alone=1");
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
