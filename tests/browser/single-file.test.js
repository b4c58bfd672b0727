import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { HARBOUR } from "../program.js";
import { MIDDLE, drag, harbour, open, picture, scratch, settled } from "./harness.js";

const file = scratch("town.html");
harbour("render", "--seed", "foo", "--focus", "lighthouse", file);
const url = pathToFileURL(file).href;

test("the single file does everything from file:// and makes no request", async (t) => {
  const page = await open(t, url, { offline: true });
  /** @type {string[]} */
  const requests = [];
  page.on("request", (request) => requests.push(request.url().split("#")[0]));
  await page.reload();
  await settled(page);

  await page.mouse.click(...MIDDLE);
  assert.equal(await page.locator("#dossier:visible #dossier-kind").textContent(), "lighthouse");

  const hour = page.getByRole("slider", { name: "Hour" });
  const moves = [
    ...[..."eeeg+"].map((key) => () => page.keyboard.press(key)),
    () => hour.fill("1"),
    () => hour.fill("2"),
    () => drag(page, MIDDLE, [400, 300]),
    () => page.locator("#minimap").click({ position: { x: 100, y: 70 } }),
  ];
  const seen = new Set([await picture(page)]);
  for (const move of moves) {
    await move();
    seen.add(await picture(page));
  }
  assert.equal(seen.size, moves.length + 1);
  assert.deepEqual(requests, [url]);

  const reopened = await open(t, page.url(), { offline: true });
  assert.ok((await picture(reopened)) === (await picture(page)));
});

test("the single file shows more detail from nearer", async (t) => {
  const counts = [];
  for (const px of [14, 100]) {
    const page = await open(t, `${url}#at=9,9&px=${px}`);
    counts.push(Number((await page.locator("#elements").innerText()).replace(/\D/g, "")));
  }
  assert.ok(counts[0] < counts[1], `${counts}`);
});

test("the single file reads a link's time as the program does", async (t) => {
  const page = await open(t, `${url}#time=6:30PM`);
  assert.equal((await settled(page)).time, "18:00");
});

test("a single file with no room for the finest detail says so", async (t) => {
  const wide = scratch("wide.html");
  const { stderr } = spawnSync(HARBOUR, ["render", "--boards", "0,0:1,1", wide], { encoding: "utf8" });
  assert.match(stderr, /holds only the detail of --lod far/);
  const page = await open(t, pathToFileURL(wide).href);
  assert.ok(await page.getByText("no finer detail than far").isVisible());
});
