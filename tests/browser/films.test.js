// A film plays in an ordinary <img>.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { harbour, newPage, scratch } from "./harness.js";

for (const name of ["film.gif", "film.png"]) {
  test(`${name} shows each of its frames, and then again`, async (t) => {
    const file = scratch(name);
    harbour("animate", "--motion", "life,turn", "--size", "160", "--seconds", "1.5", "--fps", "2", file);
    const page = await newPage(t);
    await page.goto(pathToFileURL(file).href);
    /** @type {string[]} */
    const shown = [];
    const deadline = Date.now() + 120_000;
    while ((new Set(shown).size < 3 || shown.length < 5) && Date.now() < deadline) {
      const pixels = (await page.locator("img").screenshot()).toString("base64");
      if (pixels !== shown.at(-1)) shown.push(pixels);
    }
    assert.equal(new Set(shown).size, 3);
    assert.ok(shown.length >= 5, "it doesn't loop");
  });
}
