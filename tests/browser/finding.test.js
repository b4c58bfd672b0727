// Links, history, and knowing where one is.

import assert from "node:assert/strict";
import { both } from "./forms.js";
import { HEIGHT, MIDDLE, WIDTH, assertNear, boxOf, centre, harbour, open, pin, press, settled } from "./harness.js";

/** @import { Page } from "playwright-core" */

/** @param {string[]} flags */
const inspect = (...flags) => JSON.parse(harbour("inspect", "--json", ...flags));

/**
 * @param {Page} page
 * @param {string} link
 */
async function follow(page, link) {
  await page.goto(link);
  await page.waitForURL(/time=\d\d:\d\d&.*px=/);
  return settled(page);
}

both("a link is read as the flags are, and a bad field costs only itself", async (t, { url }) => {
  const page = await open(t, `${url}#alone=1&lod=far`);
  const read = (/** @type {string} */ fields) => follow(page, `${url}#alone=1&lod=far&s=foo&${fields}`);
  for (const [written, time] of Object.entries({ 18.5: "18:30", night: "23:00", "6:30pm": "18:30" })) {
    assert.equal((await read(`time=${written}`)).time, time);
  }
  assert.equal((await read("theme=Cornish")).theme, "cornish");
  assert.equal((await read("at=3,4")).at, "3,4");
  assert.equal((await read("px=33")).px, "33");
  for (const bad of ["time=12:99", "zoom=999", "focus=unicorn", "palette=red", "at=x", "alone=maybe", "colour=red"]) {
    const { s, az } = await read(`az=90&${bad}`);
    assert.deepEqual([s, az], ["foo", "90"], bad);
    assert.match(await page.locator("#notice").innerText(), new RegExp(bad.split("=")[0]));
  }
});

both("Back returns to each town as it was left, however fast it is pressed", async (t, { url }) => {
  const page = await open(t, `${url}#s=foo&alone=1&lod=far`);
  const views = [];
  for (let town = 0; town < 3; town++) {
    await page.keyboard.press("e");
    views.push(await settled(page));
    await press(page, "Surprise me");
    assert.equal((await settled(page)).series, "2");
  }
  views.push(await settled(page));
  await page.evaluate(async () => {
    for (let press = 0; press < 3; press++) {
      history.back();
      await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
    }
  });
  for (const [index, view] of views.entries()) {
    if (index > 0) await page.goForward();
    assert.deepEqual(await settled(page), view);
    assert.equal(await page.getByRole("textbox", { name: "Seed" }).inputValue(), view.s);
  }
});

both("what is typed in the seed box outlasts other controls, and Esc leaves it", async (t, { url }) => {
  const page = await open(t, `${url}#s=foo&alone=1&lod=far`);
  const box = page.getByRole("textbox", { name: "Seed" });
  await box.fill("half a tho");
  await page.getByRole("combobox", { name: "Theme" }).selectOption("nordic");
  await press(page, "Go home");
  await settled(page);
  assert.equal(await box.inputValue(), "half a tho");
  await box.press("Escape");
  await page.keyboard.press("e");
  assert.deepEqual([(await settled(page)).az, await box.inputValue()], ["270", "foo"]);
});

both("the sky is that of the town on show", async (t, { url }) => {
  const page = await open(t, `${url}#s=6&alone=1&lod=far`);
  const sky = (/** @type {Page} */ page) => page.locator("#sky").getAttribute("src");
  const winter = await sky(page);
  await page.getByRole("combobox", { name: "Theme" }).selectOption("mediterranean");
  await settled(page);
  assert.ok((await sky(page)) !== winter);
  assert.ok((await sky(page)) === (await sky(await open(t, page.url()))));
});

both("the view turns about the chosen building, or the one in the middle", async (t, { url }) => {
  const { id } = inspect("--seed", "foo", "basilica");
  const page = await open(t, `${url}#s=foo&alone=1&focus=basilica&zoom=5`);
  for (const key of "ee") await page.keyboard.press(key);
  await settled(page);
  await page.mouse.click(...MIDDLE);
  assert.equal((await settled(page)).id, id);

  await page.keyboard.press("-");
  await page.keyboard.press("ArrowLeft");
  const before = await pin(page);
  for (const key of "qq") await page.keyboard.press(key);
  assertNear(await pin(page), before, 1);
});

both("the pin stands on its object, however low that is", async (t, { url }) => {
  /** @type {{ objects: { id: string, kind: string, floors: number }[] }} */
  const { objects } = JSON.parse(harbour("render", "--seed", "foo", "--format", "json", "-"));
  const lowest = objects.filter(({ kind }) => kind === "house").sort((a, b) => a.floors - b.floors);
  const page = await open(t, `${url}#alone=1&lod=far`);
  for (const { id } of lowest.slice(0, 3)) {
    // With nothing else to stand before it.
    const others = objects.filter((other) => other.id !== id && other.kind === "house").map(({ id }) => id);
    await follow(page, `${url}#s=foo&alone=1&hide=tree,${others}&focus=${id}&zoom=4&id=${id}`);
    const [x, y] = await pin(page);
    await page.keyboard.press("Escape");
    await page.mouse.click(x, y + 3);
    assert.equal((await settled(page)).id, id);
  }
});

both("far from home, the title, the district alone and a link are of the place in sight", async (t, { url }) => {
  const there = ["--seed", "foo", "--boards", "7,1"];
  const { name, objects } = inspect(...there);
  const page = await open(t, `${url}#s=foo&lod=far&at=135,28&px=90&id=${objects[0].id}`);
  assert.equal((await settled(page)).id, objects[0].id);
  assert.equal(await page.title(), `${name} · harbour`);
  assert.notEqual(name, inspect("--seed", "foo").name);

  await page.keyboard.press("d");
  assert.equal((await settled(page)).alone, "7,1");
  await page.reload();
  assert.deepEqual([await centre(page), await page.title()], [[135, 28], `${name} · harbour`]);
  const isLand = await page.locator("#town canvas").evaluate((canvas) => {
    const { width, height } = /** @type {HTMLCanvasElement} */ (canvas);
    return /** @type {HTMLCanvasElement} */ (canvas).getContext("2d")?.getImageData(width / 2, height / 2, 1, 1)
      .data[3];
  });
  assert.equal(isLand, 255);
  await page.keyboard.press("d");
  assert.deepEqual(await centre(page), [135, 28]);

  // From 180°, less x is down and to the right.
  const [mark, map] = [await boxOf(page.getByTitle("Home", { exact: true })), await boxOf(page.locator("#minimap"))];
  assert.ok(mark.x > map.x + map.width / 2 && mark.y > map.y + map.height / 2 && mark.x < WIDTH && mark.y < HEIGHT);
  await page.getByTitle("Home", { exact: true }).click();
  assertNear(await centre(page), [9, 9], 5);
});
