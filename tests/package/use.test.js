// The tarball, installed in an empty folder, as its users meet it.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { HARBOUR, bytesOf, harbour, inRepository, scratch } from "../program.js";

const folder = dirname(scratch("package.json"));
/** @param {string[]} words */
const npm = (...words) => execFileSync("npm", [...words, "--silent"], { cwd: folder, encoding: "utf8" }).trim();
writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
npm("install", "--offline", "--no-audit", `./${npm("pack", inRepository("dist/npm"))}`);
writeFileSync(join(folder, "all.js"), 'export * from "harbour-town";');
/** @type {typeof import("harbour-town")} */
const { cityStatus, inspect, newCity, render, runCity } = await import(pathToFileURL(join(folder, "all.js")).href);

/** @param {object} options */
const flags = (options) => Object.entries(options).map(([name, value]) => `--${name}=${value}`);

test("an SVG is a string and the rest are bytes, each as the program writes it", async () => {
  assert.ok((await render({ seed: "foo", az: 90 })) === harbour("render", "--seed", "foo", "--az", "90", "-"));
  /** @type {import("harbour-town").RenderOptions[]} */
  const cases = [
    { seed: 7, series: 2, size: 300, lod: "near", weather: "rain", phase: 0.25, format: "png" },
    { seed: "港", series: 2, title: "Ωμέγα & {name}", size: "a5", dpi: 50, hide: ["car", "tree"], format: "pdf" },
    { seed: "foo", lod: "far", blank: true, format: "html" },
  ];
  for (const options of cases) {
    const made = await render(options);
    assert.ok(
      made instanceof Uint8Array && bytesOf("render", ...flags(options), "-").equals(made),
      `${flags(options)}`,
    );
  }
});

test("a font is given as its bytes", async () => {
  const [file, options] = [inRepository("src/lettering/font/Vollkorn-Bold.ttf"), { title: "Hello", size: 200 }];
  assert.ok(
    (await render({ ...options, font: readFileSync(file) })) ===
      harbour("render", ...flags({ ...options, font: file }), "-"),
  );
});

test("inspect and cityStatus give what the program prints", async () => {
  assert.deepEqual(await inspect({ seed: "foo" }), JSON.parse(harbour("inspect", "--seed", "foo", "--json")));
  assert.deepEqual(await inspect({ id: "lighthouse" }), JSON.parse(harbour("inspect", "lighthouse", "--json")));
  const save = scratch("town.json");
  harbour("city", "new", save, "--series", "2", "--seed", "tern");
  harbour("city", "run", save, "--ticks", "300", "--auto");
  const grown = await runCity(await newCity({ series: 2, seed: "tern" }), { ticks: 300, auto: true });
  assert.ok(grown === readFileSync(save, "utf8"));
  assert.deepEqual(await cityStatus(grown), JSON.parse(harbour("city", "status", save, "--json")));
});

test("a bad option throws the program's message, and the next call works", async () => {
  const faults = [{ zoom: 100 }, { seed: " " }, { theme: "lunar" }, { focus: "lighthous" }, { size: 1e9 }, { az: NaN }];
  for (const options of faults) {
    const message = spawnSync(HARBOUR, ["render", ...flags(options), "-"])
      .stderr.toString()
      .replace("error: ", "");
    await assert.rejects(render(/** @type {any} */ (options)), { message: message.trim() });
  }
  /** @type {[any, RegExp][]} */
  const own = [
    [{ azimuth: 90 }, /no option "azimuth": use one of .* az,/],
    [{ format: "bmp" }, /invalid --format "bmp": use one of svg/],
    [{ seed: {} }, /invalid --seed: give text or a number/],
    [{ seed: null }, /not null/],
    [{ city: "town.json" }, /can't load the city: it isn't JSON/],
    [{ font: "serif.ttf", title: "A" }, /give the file's content/],
    [{ city: await newCity(), seed: "foo" }, /one or the other/],
    ["foo", /give options by name/],
  ];
  for (const [options, message] of own) await assert.rejects(render(options), message);
  await assert.rejects(runCity(await newCity(), { ticks: -1 }), /invalid --ticks "-1"/);
  assert.match(await render({ size: 64 }), /^<svg/);
});

test("an option that doesn't show is noted", async () => {
  /** @type {string[]} */
  const notes = [];
  await render({ size: 64, pen: 1, onNote: (note) => notes.push(note) });
  assert.match(notes.join(), /--pen doesn't show/);
});

test("its types accept what works, and refuse what doesn't", () => {
  const program = `import { inspect, render } from "harbour-town";
    const svg: string = await render({ seed: "foo", az: 90, series: 2, palette: "#123,#fed", hide: ["car"] });
    const png: Uint8Array = await render({ seed: "foo", az: 90, format: "png" });
    const residents: number = (await inspect({ seed: "foo" })).residents;
    // @ts-expect-error
    await render({ theme: "lunar" });
    // @ts-expect-error
    await render({ azimuth: 90 });
    // @ts-expect-error
    const text: string = await render({ format: "pdf" });`;
  writeFileSync(join(folder, "use.ts"), program);
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "use.ts"];
  const checked = spawnSync(inRepository("node_modules/.bin/tsc"), options, { cwd: folder, encoding: "utf8" });
  assert.deepEqual([checked.stdout, checked.status], ["", 0]);
});

test("the example serves a card for each URL", async (t) => {
  copyFileSync(inRepository("examples/cards.js"), join(folder, "cards.js"));
  const server = spawn(process.execPath, ["cards.js", "0"], { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => server.kill());
  const [url] = await once(createInterface(server.stdout), "line");
  const card = await (await fetch(`${url}posts/one?title=Hello`)).arrayBuffer();
  const same = flags({ seed: "/posts/one", title: "Hello", size: "1200x630", format: "jpg" });
  assert.ok(bytesOf("render", ...same, "-").equals(new Uint8Array(card)));
  assert.equal((await fetch(`${url}?title=${"x".repeat(2000)}`)).status, 400);
});
