// The package writes what the program was sealed to write.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { inRepository, wordsOf } from "../program.js";

/** @type {typeof import("harbour-town")} */
const { buildCity, newCity, render, runCity } = await import(new URL("../../dist/npm/node.js", import.meta.url).href);

const editions = readdirSync(inRepository("golden")).flatMap((name) => name.match(/^edition-(\d+)\.txt$/)?.[1] ?? []);
const sealed = editions.flatMap((edition) =>
  [...readFileSync(inRepository(`golden/edition-${edition}.txt`), "utf8").matchAll(/^(\w{64}) (.*)$/gm)].map(
    ([, hash, command]) => ({ edition, hash, command, words: wordsOf(command) }),
  ),
);

/** @param {string | Uint8Array} content */
const sha256 = (content) => createHash("sha256").update(content).digest("hex");

/**
 * @param {string[]} words
 * @returns {any}
 */
function optionsOf(words) {
  const isFlag = (/** @type {string | undefined} */ word) => word?.startsWith("--") ?? true;
  const entry = (/** @type {string} */ word, /** @type {number} */ index) => {
    const [, name, attached] = word.match(/^--([^=]+)(?:=(.*))?$/s) ?? [];
    const value = attached ?? (isFlag(words[index + 1]) ? true : words[index + 1]);
    return name ? [[name.replace("from-district", "fromDistrict"), value]] : [];
  };
  return Object.fromEntries(words.flatMap(entry));
}

/** @type {Map<string, string>} */
const saves = new Map();

test("a city has its sealed future", async () => {
  const lines = sealed.filter(({ words }) => words[0] === "city");
  assert.ok(lines.length >= 16);
  for (const { hash, command, words } of lines) {
    const [, verb, file, ...rest] = words;
    const before = saves.get(file) ?? "";
    if (verb === "new") saves.set(file, await newCity(optionsOf(rest)));
    else saves.set(file, await (verb === "run" ? runCity(before, optionsOf(rest)) : buildCity(before, rest.join(" "))));
    assert.equal(sha256(saves.get(file) ?? ""), hash, command);
  }
});

test("every sealed picture and export has its hash", async () => {
  const lines = sealed.filter(({ words }) => words[0] === "render");
  assert.ok(lines.length >= 515);
  const changed = [];
  for (const { edition, hash, command, words } of lines) {
    const options = optionsOf(words);
    const font = options.font && readFileSync(inRepository("src/lettering/font/Vollkorn-Bold.ttf"));
    const made = await render({ ...options, edition, city: saves.get(options.city), font, onNote() {} });
    if (sha256(made) !== hash) changed.push(`edition ${edition}: ${command}`);
  }
  assert.deepEqual(changed, []);
});
