// The program, which the pages and the package are held to.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** @param {string} path */
export const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const HARBOUR =
  process.env.HARBOUR ?? join(process.env.CARGO_TARGET_DIR ?? inRepository("target"), "debug", "harbour");

/** @param {string[]} flags */
export const bytesOf = (...flags) => execFileSync(HARBOUR, flags, { maxBuffer: 1 << 26, stdio: "pipe" });

/** @param {string[]} flags */
export const harbour = (...flags) => bytesOf(...flags).toString();

/**
 * The exit status of a command that may find differences.
 * @param {string[]} flags
 */
export const statusOf = (...flags) => spawnSync(HARBOUR, flags).status;

/**
 * The words of a line for a shell.
 * @param {string} line
 */
export const wordsOf = (line) =>
  execFileSync("sh", ["-c", `printf '%s\\0' ${line}`])
    .toString()
    .split("\0")
    .slice(0, -1);

const scratches = mkdtempSync(join(tmpdir(), "harbour-"));
process.on("exit", () => rmSync(scratches, { recursive: true }));

/**
 * A path in a new folder, which goes when the tests end.
 * @param {string} name
 */
export const scratch = (name) => join(mkdtempSync(join(scratches, "test-")), name);
