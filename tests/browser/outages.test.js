// The served page, when its server fails it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { found, statusOf } from "./cities.js";
import { MIDDLE, open, picture, press, serve, settled } from "./harness.js";

test("a picture that is lost is asked for again, and one that is refused takes the controls back", async (t) => {
  const page = await open(t, `${(await serve()).url}#alone=1&lod=far`);
  const first = await picture(page);
  await page.route("**/api/frame?*", (route) => route.abort(), { times: 2 });
  await page.keyboard.press("e");
  const turned = await picture(page);
  assert.ok(turned !== first);
  assert.equal(await page.locator("#trouble").isVisible(), false);

  await page.route("**/api/frame?*", (route) => route.fulfill({ status: 500, body: "it broke" }), { times: 1 });
  await page.keyboard.press("q");
  assert.equal((await settled(page)).az, "270");
  assert.ok((await picture(page)) === turned);
  assert.equal(await page.locator("#notice").innerText(), "It broke");
  await page.keyboard.press("q");
  assert.ok((await settled(page)).az === "180" && (await picture(page)) !== turned);
});

test("a city carries on after a restart, and its page can't spend another city's money", async (t) => {
  const [save, other] = [found("--flat"), found("--flat")];
  const first = await serve("--city", save);
  const again = (/** @type {string} */ city) => serve("--city", city, "--port", new URL(first.url).port);
  const page = await open(t, first.url);
  const warning = page.locator("#trouble");

  await first.stop();
  await warning.getByText(`harbour view --city ${save} --port`).waitFor();
  await press(page, "Fast");
  await page.getByText("That wasn't done").waitFor();
  assert.ok(await warning.isVisible());

  const second = await again(save);
  await warning.waitFor({ state: "hidden" });
  const day = await page.locator("#day").innerText();
  await page.locator("#day").filter({ hasNotText: day }).waitFor();

  await second.stop();
  await again(other);
  const before = statusOf(other);
  await warning.getByText("no longer served here").waitFor();
  await press(page, "Power");
  await page.mouse.click(...MIDDLE);
  await settled(page);
  assert.deepEqual(statusOf(other), before);
});
