// Choosing a town's traits, and taking its picture away.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { bytesOf, wordsOf } from "../program.js";
import { both } from "./forms.js";
import { downloaded, harbour, open, picture, press, settled } from "./harness.js";

/** @import { Page } from "playwright-core" */

/**
 * The share of the screen whose colours are far from those of a PNG.
 * @param {Page} page
 * @param {string} file
 */
async function unlike(page, file) {
  const screen = await page.screenshot({ style: "#hud, .menu { visibility: hidden }" });
  return page.evaluate(
    async (pictures) => {
      const pixels = async (/** @type {string} */ base64) => {
        const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
        await image.decode();
        const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
          new OffscreenCanvas(innerWidth, innerHeight).getContext("2d")
        );
        context.drawImage(image, 0, 0);
        return context.getImageData(0, 0, innerWidth, innerHeight).data;
      };
      const [one, other] = await Promise.all(pictures.map(pixels));
      return one.filter((level, index) => Math.abs(level - other[index]) > 48).length / one.length;
    },
    [screen, readFileSync(file)].map((bytes) => bytes.toString("base64")),
  );
}

both("the download is what is on screen, with a wall in the middle and at the closest zoom", async (t, { url }) => {
  for (const at of ["11.8292,16.6373", "12.094,16.904"]) {
    const page = await open(t, `${url}#s=foo&at=${at}&px=480`, { viewport: { width: 390, height: 600 } });
    await press(page, "Share");
    const share = await unlike(page, await downloaded(page, page.getByText("Download PNG")));
    assert.ok(share < 0.01, `${share} differs at ${at}`);
  }
});

both("the Town menu has every trait, and goes back if one is refused", async (t, { url }) => {
  const page = await open(t, `${url}#s=foo&alone=1&lod=far`);
  const control = (/** @type {string} */ name) => page.getByRole("combobox", { name: new RegExp(`^${name}$`, "i") });
  await press(page, "Town");
  for (const [name, values] of Object.entries(JSON.parse(harbour("traits", "--json")))) {
    const offered = await control(name)
      .locator("option")
      .evaluateAll((all) => all.map((it) => it.getAttribute("value")));
    assert.deepEqual(
      offered.filter((value) => value !== "auto"),
      values,
    );
  }
  const seen = new Set([await picture(page)]);
  const choices = { season: "winter", weather: "rain", palette: "riso", style: "line" };
  for (const [name, value] of Object.entries(choices)) {
    await control(name).selectOption(value);
    seen.add(await picture(page));
    assert.equal((await settled(page))[name], value);
  }
  assert.equal(seen.size, 5);

  await page.getByRole("textbox", { name: "Name" }).fill("<b>Ours</b>");
  await page.keyboard.press("Enter");
  await control("palette").selectOption("Other…");
  await page.keyboard.type("red\n");
  await settled(page);
  assert.match(await page.locator("#notice").innerText(), /give 2 to 12 different colours/);
  assert.deepEqual(
    [await control("palette").inputValue(), await page.locator("h1").innerText()],
    ["riso", "<b>Ours</b>"],
  );
  await press(page, "Leave it all to the seed");
  assert.ok((await picture(page)) === [...seen][0]);
});

both("an export is its preview, and what its command writes", async (t, { url }) => {
  const page = await open(t, `${url}#s=foo&alone=1&season=winter`);
  const panel = page.getByRole("dialog", { name: "Export" });
  const choose = (/** @type {string} */ name, /** @type {string} */ value) =>
    panel.getByRole("combobox", { name }).selectOption(value);
  await press(page, "Share");
  await press(page, "Export with");
  await choose("Size", "1200x630");
  await panel.getByRole("textbox", { name: "Title", exact: true }).fill("It's <here> & {name}");
  for (const [frame, format] of [
    ["This view", "svg"],
    ["fit", "pdf"],
    ["icon", "jpg"],
  ]) {
    await choose("Frame", frame);
    await choose("Format", format);
    await settled(page);
    const words = wordsOf(await panel.getByRole("textbox", { name: "The command" }).inputValue()).slice(1);
    assert.ok(
      ["It's <here> & {name}", "1200x630", "winter"].every((word) => words.includes(word)),
      `${words}`,
    );
    const file = await downloaded(page, panel.getByRole("button", { name: "Download" }));
    assert.equal(basename(file), words.pop());
    assert.ok(bytesOf(...words, "--format", format, "-").equals(readFileSync(file)));
    const preview = decodeURIComponent(
      (await panel.getByRole("img", { name: "The picture" }).getAttribute("src")) ?? "",
    );
    assert.ok(preview === `data:image/svg+xml,${harbour(...words, "-")}`);
  }
  await choose("Size", "Other…");
  await page.keyboard.type("5x5");
  await panel.getByText("both sides from 16").waitFor();
});

both("a long export holds up nothing, and closing its panel gives it up", async (t, { url }) => {
  const page = await open(t, `${url}#s=foo&alone=1&lod=far`);
  const first = await picture(page);
  await press(page, "Share");
  await press(page, "Export with");
  await page.getByRole("combobox", { name: "Size" }).selectOption("Other…");
  await page.keyboard.type("32768x32768");
  await settled(page);
  await page.getByRole("button", { name: "Download", exact: true }).click();
  await page.getByRole("button", { name: "Drawing…" }).waitFor();
  let downloads = 0;
  page.on("download", () => downloads++);
  await page.keyboard.press("Escape");
  await page.locator("#map").press("e");
  assert.ok((await picture(page)) !== first);
  await press(page, "Share");
  await downloaded(page, page.getByText("Download SVG"));
  assert.equal(downloads, 1);
});
