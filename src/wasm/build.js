// `npm run build`: makes dist/harbour.html, and the package in dist/npm.

import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { brotliCompressSync, constants, deflateSync } from "node:zlib";
import { buildSync } from "esbuild";

const TRIPLE = "wasm32-unknown-unknown";
/** As much as a thread of the program has. */
const STACK_BYTES = 8 << 20;
/** Where package.json's `imports` look for what is made here. */
const GLUE = "target/glue";
const PACKAGE = "dist/npm";
const DECODER = "node_modules/brotli-dec-wasm";
const FONT_LICENCE = "src/lettering/font/OFL.txt";

/** @type {(program: string, ...words: string[]) => string} */
const run = (program, ...words) =>
  execFileSync(program, words, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], maxBuffer: 1 << 26 });

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));
const { packages, target_directory: target } = JSON.parse(run("cargo", "metadata", "--format-version=1", "--no-deps"));
const [crate] = packages;

/** It must be of the crate's own version, so that one is built here. */
function wasmBindgen() {
  const { req } = crate.dependencies.find((/** @type {{ name: string }} */ { name }) => name === "wasm-bindgen");
  const root = join(target, `wasm-bindgen-${req.slice(1)}`);
  const flags = ["--debug", "--version", req, "--bin", "wasm-bindgen", "--root", root];
  if (!existsSync(join(root, "bin"))) run("cargo", "install", "wasm-bindgen-cli", ...flags);
  return join(root, "bin", "wasm-bindgen");
}

function compile() {
  if (!existsSync(run("rustc", "--print=target-libdir", "--target", TRIPLE).trim())) {
    console.error(`error: this Rust can't build for WebAssembly: run \`rustup target add ${TRIPLE}\``);
    process.exit(2);
  }
  // A folder of its own, since it may be built by another compiler than the program is.
  const folder = join(target, "web");
  const library = ["--lib", "--crate-type=cdylib", "--no-default-features", "--features=web", "--target", TRIPLE];
  const simd = ["--config", `target.${TRIPLE}.rustflags = ["-Ctarget-feature=+simd128"]`];
  run(
    "cargo",
    "rustc",
    "--locked",
    "--profile=web",
    ...library,
    ...simd,
    "--target-dir",
    folder,
    "--",
    `-Clink-arg=-zstack-size=${STACK_BYTES}`,
  );
  const flags = ["--target=web", "--out-name=core", "--remove-name-section", "--omit-default-module-path"];
  run(wasmBindgen(), join(folder, TRIPLE, "web", "harbour.wasm"), "--out-dir", GLUE, ...flags);
  return readFileSync(join(GLUE, "core_bg.wasm"));
}

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
const bundled = (entry, options) =>
  buildSync({ entryPoints: [entry], bundle: true, target: "es2022", ...options, write: false }).outputFiles[0].text;

const wasm = compile();
/** @type {typeof import("#core")} */
const core = await import(pathToFileURL(resolve(GLUE, "core.js")).href);
core.initSync({ module: wasm });
writeFileSync(join(GLUE, "options.d.ts"), core.declarations());

const { version, description, license, keywords } = crate;
const manifest = {
  ...{ name: "harbour-town", version, description, license, keywords },
  type: "module",
  sideEffects: false,
  engines: { node: ">=20" },
  types: "./index.d.ts",
  exports: { ".": { types: "./index.d.ts", node: "./node.js", default: "./browser.js" } },
};
const files = {
  "package.json": `${JSON.stringify(manifest, null, 2)}\n`,
  "harbour.wasm": wasm,
  "node.js": bundled("src/wasm/npm/index.js", { format: "esm", platform: "node" }),
  "browser.js": bundled("src/wasm/npm/index.js", { format: "esm", platform: "browser" }),
  "index.d.ts": readFileSync("src/wasm/npm/types.d.ts", "utf8").replace('"#options"', '"./options.js"'),
};
rmSync(PACKAGE, { recursive: true, force: true });
mkdirSync(PACKAGE, { recursive: true });
Object.entries(files).forEach(([name, content]) => writeFileSync(join(PACKAGE, name), content));
for (const file of [`${GLUE}/options.d.ts`, "src/wasm/npm/README.md", "LICENSE-MIT", "LICENSE-APACHE", FONT_LICENCE]) {
  copyFileSync(file, join(PACKAGE, basename(file)));
}

// Deflate, which is all that every browser can undo, would leave the page over 3 MB.
const params = { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 24 };
const page = core.page(
  brotliCompressSync(wasm, { params }).toString("base64"),
  deflateSync(readFileSync(`${DECODER}/pkg/brotli_dec_wasm_bg.wasm`)).toString("base64"),
  bundled("src/wasm/worker.js", { format: "iife", minify: true, logOverride: { "empty-import-meta": "silent" } }),
);
const licences = [FONT_LICENCE, `${DECODER}/LICENSE-MIT.txt`].map((file) => readFileSync(file, "utf8")).join("\n");
const notice = `This page holds the font Vollkorn, and brotli-dec-wasm.\n\n${licences.replace(/-{2,}/g, "")}`;
writeFileSync("dist/harbour.html", `${page}<!-- ${notice} -->\n`);
console.log(`Made dist/harbour.html and ${PACKAGE}.`);
