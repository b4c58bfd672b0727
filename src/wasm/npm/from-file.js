// Where Node finds the WebAssembly.

import { readFile } from "node:fs/promises";

export const wasm = () => readFile(new URL("harbour.wasm", import.meta.url));
