// Pictures and facts from `harbour view`.

import { load } from "./dom.js";
import { encoded, pictureFields, sceneFields, worldFields } from "./link.js";

/** @import { Fields, Source } from "./types.js" */

/**
 * A refusal is thrown with the server's own words.
 * @param {string} route
 * @param {Fields} fields
 * @param {RequestInit} [options]
 */
export async function ask(route, fields, options) {
  const response = await fetch(`${route}?${encoded(fields)}`, options).catch((error) => {
    throw options?.signal?.aborted ? error : new Error("harbour has stopped: start `harbour view` again, and reload");
  });
  if (!response.ok) throw new Error((await response.text()) || response.statusText);
  return response;
}

/** @type {(route: string, fields: Fields, options?: RequestInit) => Promise<any>} */
export const askJson = async (route, fields, options) => (await ask(route, fields, options)).json();

/** @type {Source} */
export const serverSource = {
  nearest: (view) => view,
  place: (view, size, framing) => askJson("/api/place", { ...sceneFields(view), size: size.join("x"), ...framing }),
  async pictures(view, size, signal) {
    // The page has a minimap of its own, which stays in its corner.
    const overlays = view.overlays.filter((name) => name !== "minimap");
    return [await load(await askJson("/api/frame", pictureFields({ ...view, overlays }, size), { signal }))];
  },
  sky: async (view, size) => (await ask("/api/sky", pictureFields(view, size))).text(),
  chart: (view, boards) => askJson("/api/chart", { ...worldFields(view), boards: boards.join(":") }),
  thingAt: (view, size, point) => askJson("/api/object", { ...pictureFields(view, size), point: point.join(",") }),
  thingNamed: (view, size, id) => askJson("/api/object", { ...pictureFields(view, size), id }),
};
