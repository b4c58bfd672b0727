// The npm package. `types.d.ts` documents it.

import init, * as core from "#core";
import { wasm } from "#wasm";

/** @import * as Declared from "./types.js" */

/** @type {Promise<unknown> | undefined} */
let loading;

/** A failed download is tried again by the next call. */
async function ready() {
  try {
    await (loading ??= init({ module_or_path: wasm() }));
  } catch (error) {
    loading = undefined;
    throw error;
  }
}

/**
 * A value as the command line would be given it.
 * @param {string} name
 * @param {unknown} value
 * @returns {string}
 */
function spelt(name, value) {
  if (Array.isArray(value)) return value.map((item) => spelt(name, item)).join(",") || "none";
  if (["string", "number", "bigint", "boolean"].includes(typeof value)) return String(value);
  throw new TypeError(`invalid --${name}: give text or a number, and not ${value === null ? "null" : typeof value}`);
}

/**
 * Names and values in turn.
 * @param {object} options
 */
const flags = (options) =>
  Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : [name, spelt(name, value)]));

/**
 * @param {string} name
 * @param {unknown} file
 */
function bytes(name, file) {
  if (typeof file === "string" && name === "city") return new TextEncoder().encode(file);
  if (file instanceof Uint8Array) return file;
  if (file instanceof ArrayBuffer) return new Uint8Array(file);
  throw new TypeError(`invalid --${name}: give the file's content, as a Uint8Array`);
}

/** @type {(name: string, file: unknown) => Uint8Array | undefined} */
const optionalBytes = (name, file) => (file === undefined ? undefined : bytes(name, file));

/**
 * @template {object} Options
 * @param {Options} options
 */
function checked(options) {
  if (typeof options !== "object" || !options) throw new TypeError('give options by name, as in { seed: "foo" }');
  return options;
}

/** @param {Declared.RenderOptions} options */
export async function render(options = {}) {
  const { format = "svg", city, font, onNote = console.warn, ...rest } = checked(options);
  await ready();
  const made = core.render(
    flags(rest),
    spelt("format", format),
    optionalBytes("city", city),
    optionalBytes("font", font),
  );
  const { bytes, isSvg, notes } = made;
  made.free();
  notes.forEach((note) => onNote(note));
  return isSvg ? new TextDecoder().decode(bytes) : bytes;
}

/** @param {Declared.InspectOptions & { id?: string }} options */
export async function inspect(options = {}) {
  const { city, id, ...rest } = checked(options);
  await ready();
  return JSON.parse(core.inspect(flags(rest), optionalBytes("city", city), id === undefined ? id : spelt("id", id)));
}

/** @type {typeof Declared.newCity} */
export async function newCity(options = {}) {
  const { fromDistrict = false, flat = false, ...rest } = checked(options);
  await ready();
  return core.newCity(flags(rest), fromDistrict, flat);
}

/** @type {typeof Declared.buildCity} */
export async function buildCity(save, plan) {
  await ready();
  return core.buildCity(bytes("city", save), spelt("plan", plan));
}

/** @type {typeof Declared.runCity} */
export async function runCity(save, options) {
  const { ticks, auto = false } = checked(options);
  await ready();
  return core.runCity(bytes("city", save), spelt("ticks", ticks), auto);
}

/** @type {typeof Declared.cityStatus} */
export async function cityStatus(save) {
  await ready();
  return JSON.parse(core.cityStatus(bytes("city", save)));
}
