// Where a browser finds the WebAssembly. Bundlers know this form, and copy the file.

export const wasm = () => fetch(new URL("./harbour.wasm", import.meta.url));
