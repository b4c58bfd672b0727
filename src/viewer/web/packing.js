// Undoes the packing of what is embedded in a page.

/** @param {string} packed */
export function fromBase64(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @param {string} packed Deflated, and in Base64. */
export const inflated = (packed) =>
  new Response(new Blob([fromBase64(packed)]).stream().pipeThrough(new DecompressionStream("deflate")));
