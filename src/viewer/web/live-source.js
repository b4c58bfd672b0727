// Pictures and facts that harbour makes as they are asked for.

import { ask, askJson } from "./bridge.js";
import { load } from "./dom.js";
import { pictureFields, sceneFields, worldFields } from "./link.js";

/** @import { Source } from "./types.js" */

/** @type {Source} */
export const liveSource = {
  read: (fields) => askJson("/api/link", fields),
  nearest: (view) => view,
  place: (view, size, framing) => askJson("/api/place", { ...sceneFields(view), size: size.join("x"), ...framing }),
  async pictures(view, size, signal) {
    // The page has a minimap of its own, which stays in its corner.
    const overlays = view.overlays.filter((name) => name !== "minimap");
    return [await load(await askJson("/api/frame", pictureFields({ ...view, overlays }, size), { signal }))];
  },
  sky: async (view, size) => (await ask("/api/sky", { ...sceneFields(view), size: size.join("x") })).text(),
  chart: (view, boards) => askJson("/api/chart", { ...worldFields(view), boards: boards.join(":") }),
  thingAt: (view, size, point) => askJson("/api/object", { ...pictureFields(view, size), point: point.join(",") }),
  thingNamed: (view, size, id) => askJson("/api/object", { ...pictureFields(view, size), id }),
};
