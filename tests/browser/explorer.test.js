import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { both } from "./forms.js";
import { MIDDLE, assertNear, centre, drag, harbour, open, picture, pin, scratch, settled } from "./harness.js";

const lighthouse = JSON.parse(harbour("inspect", "--seed", "foo", "lighthouse", "--json"));

both("zooming keeps the point under the cursor", async (t, { url }) => {
  const page = await open(t, `${url}#s=foo&id=${lighthouse.id}`);
  const [before, cursor] = [await settled(page), await pin(page)];
  await page.mouse.move(...cursor);
  await page.mouse.wheel(0, -340);
  await page.waitForURL((address) => !address.hash.includes(`px=${before.px}`));
  assert.ok(Number((await settled(page)).px) > Number(before.px) * 1.5);
  assertNear(await pin(page), cursor, 2);

  // The picture agrees with the pin: the lighthouse is still what is under the cursor.
  await page.keyboard.press("Escape");
  await page.mouse.click(...cursor);
  assert.equal((await settled(page)).id, lighthouse.id);
});

both("a pinch zooms about the fingers", async (t, { url }) => {
  const page = await open(t, `${url}#s=foo&alone=1&id=${lighthouse.id}`, { hasTouch: true });
  const [before, [x, y]] = [await settled(page), await pin(page)];
  const touchscreen = await page.context().newCDPSession(page);
  /** @type {(type: "touchStart" | "touchMove", apart: number) => Promise<unknown>} */
  const touch = (type, apart) =>
    touchscreen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [-1, 1].map((side) => ({ x: x + side * apart, y })),
    });
  await touch("touchStart", 40);
  await touch("touchMove", 80);
  await touchscreen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assertNear([Number((await settled(page)).px) / Number(before.px)], [2], 0.05);
  assertNear(await pin(page), [x, y], 3);
});

both("turning keeps the centre, and four quarter turns come back", async (t, { url }) => {
  const page = await open(t, `${url}#s=foo&alone=1&at=11,11&px=50`);
  const first = await picture(page);
  await page.getByRole("button", { name: "Turn right" }).click();
  assert.equal((await settled(page)).az, "270");
  assert.notEqual(await picture(page), first);
  for (const key of "eee") await page.keyboard.press(key);
  assert.deepEqual(await centre(page), [11, 11]);
  assert.ok((await picture(page)) === first);
});

both("the view turns freely about the ground in the middle", async (t, { url }) => {
  // Blank ground is half a cell high, so that from 180° the cell 200,200 is in front of 200.611,200.611.
  const page = await open(t, `${url}#s=foo&blank=1&at=200.611,200.611&px=50`);
  await page.getByRole("slider", { name: "Azimuth" }).fill("45");
  assertNear(await centre(page), [200 - 0.611 * Math.SQRT2, 200], 0.01);
});

both("a click on the minimap goes there", async (t, { url }) => {
  const page = await open(t, `${url}#s=foo&blank=1&at=200,200&px=80`);
  const box = await page.locator("#minimap").boundingBox();
  assert.ok(box);
  // Half way to the rim is one board, and from 180° the right is toward less x and more y.
  await page.mouse.click(box.x + box.width * 0.75, box.y + box.height / 2);
  assertNear(await centre(page), [200.6 - 18 / Math.SQRT2, 200.6 + 18 / Math.SQRT2], 0.7);
});

both("a click on a building opens its dossier", async (t, { url }) => {
  const page = await open(t, `${url}#s=foo&focus=lighthouse&zoom=2`);
  await page.mouse.click(...MIDDLE);
  assert.equal(await page.getByRole("complementary").getByRole("heading").textContent(), lighthouse.dossier.name);
  await page.getByRole("button", { name: "Close the dossier" }).click();
  assert.equal(await page.locator("#dossier").isVisible(), false);
});

both("a link with the seed a&b #港 reopens the same view", async (t, { url }) => {
  const page = await open(t, `${url}#alone=1`);
  await page.getByRole("textbox", { name: "Seed" }).fill("a&b #港");
  await page.keyboard.press("Enter");
  await settled(page);
  await page.getByRole("slider", { name: "Hour" }).fill("1290");
  for (const key of "g+q") await page.keyboard.press(key);
  await drag(page, MIDDLE, [500, 300]);
  const fields = await settled(page);
  assert.deepEqual([fields.s, fields.time, fields.az, fields.overlay], ["a&b #港", "21:30", "90", "grid"]);

  const reopened = await open(t, page.url());
  assert.equal(await reopened.getByRole("textbox", { name: "Seed" }).inputValue(), "a&b #港");
  assert.deepEqual(await settled(reopened), fields);
  assert.ok((await picture(reopened)) === (await picture(page)));
});

both("two boards away is another place, and coming back shows the same", async (t, { url }) => {
  const page = await open(t, `${url}#s=foo&at=9,9&px=50`);
  const home = await picture(page);
  for (let stroke = 0; stroke < 3; stroke++) await drag(page, [200, 400], [800, 400]);
  assert.deepEqual(await centre(page), [9 + 36, 9 - 36]);
  assert.notEqual(await picture(page), home);
  for (let stroke = 0; stroke < 3; stroke++) await drag(page, [800, 400], [200, 400]);
  assert.ok((await picture(page)) === home);
});

both("the download is what the copied command writes", async (t, { url }) => {
  const page = await open(t, `${url}#s=foo&at=20,3&px=70&az=33`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("button", { name: "Copy the command" }).click();
  await page.getByText("Command copied").waitFor();
  const words = (await page.evaluate(() => navigator.clipboard.readText())).replaceAll("'", "").split(" ");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download SVG").click()]);
  assert.equal(download.suggestedFilename(), words.at(-1));
  const saved = scratch("download.svg");
  await download.saveAs(saved);
  assert.ok(readFileSync(saved, "utf8") === harbour(...words.slice(1, -1), "-"));
});

both("an open menu's command follows the view, and Esc closes the menu", async (t, { url }) => {
  const page = await open(t, `${url}#alone=1&lod=far`);
  const command = page.getByRole("textbox", { name: "The command" });
  await page.getByRole("button", { name: "Share" }).click();
  await page.keyboard.press("e");
  await settled(page);
  assert.match(await command.inputValue(), /--az 270/);
  await page.keyboard.press("Escape");
  assert.equal(await command.isVisible(), false);
});

both("every control has a name and can be reached with Tab", async (t, { url }) => {
  const page = await open(t, `${url}#alone=1`);
  const controls = await page.locator("button, input, select").filter({ visible: true }).count();
  const reached = new Set();
  await page.locator("#map").focus();
  for (let press = 0; press < controls; press++) {
    await page.keyboard.press("Tab");
    reached.add((await page.locator(":focus").ariaSnapshot()).match(/^- '?\w+ "(.+?)"/)?.[1]);
  }
  assert.ok(!reached.has(undefined));
  assert.equal(reached.size, controls);
});
