// Starts the viewer.

import { keepChart } from "./chart.js";
import { playCity } from "./city.js";
import { showControls } from "./controls.js";
import { boot, tell } from "./dom.js";
import { showDossiers } from "./dossier.js";
import { fileSource } from "./file-source.js";
import { followGestures } from "./gestures.js";
import { busyWith } from "./latest.js";
import { fieldsInHash, startFields } from "./link.js";
import { showMinimap } from "./minimap.js";
import { resolve } from "./navigator.js";
import { serverSource } from "./server-source.js";
import { offerLink, offerPictures } from "./share.js";
import { showSky, showTown } from "./stage.js";
import { Store, screenSize } from "./store.js";

async function start() {
  document.body.dataset.mode = boot.pack ? "file" : boot.tools ? "city" : "explore";
  const source = boot.pack ? fileSource(boot.pack) : serverSource;
  // A link that can't be followed still opens a town, and says what was wrong with it.
  const { view, place } = await resolve(source, fieldsInHash(), screenSize()).catch((error) => {
    tell(error);
    return resolve(source, startFields(), screenSize());
  });
  const store = new Store(source, view, place);
  store.update({});

  showTown(store);
  showSky(store);
  keepChart(store);
  showMinimap(store);
  showControls(store);
  offerLink(store);
  if (!boot.pack) offerPictures(store);
  const hand = { tap: showDossiers(store) };
  followGestures(store, hand);
  if (boot.tools) await playCity(store, hand, boot.tools);

  async function followLink() {
    const linked = await resolve(source, fieldsInHash(), store.size);
    store.place = linked.place;
    store.update(linked.view);
  }
  addEventListener("hashchange", () => void busyWith(followLink()));
  document.body.classList.add("ready");
  // The minimap had no size while it was hidden.
  store.update({});
}

void busyWith(start());
