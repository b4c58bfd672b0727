// Starts the viewer.

import { keepChart } from "./chart.js";
import { showCities } from "./cities.js";
import { playCity } from "./city.js";
import { showControls } from "./controls.js";
import { boot } from "./dom.js";
import { showDossiers } from "./dossier.js";
import { showExport } from "./export.js";
import { fileSource } from "./file-source.js";
import { followGestures } from "./gestures.js";
import { keepHistory, linked } from "./history.js";
import { showKey } from "./key.js";
import { busyWith } from "./latest.js";
import { liveSource } from "./live-source.js";
import { showMinimap } from "./minimap.js";
import { warn, wording } from "./notices.js";
import { showHeading, showSeedForm } from "./place.js";
import { offerLink, offerPictures } from "./share.js";
import { showSky, showTown } from "./stage.js";
import { Store, screenSize } from "./store.js";
import { showTownMenu } from "./town-menu.js";

async function start() {
  document.body.classList.toggle("static", Boolean(boot.engine));
  const [source, { hash }] = [boot.pack ? fileSource(boot.pack) : liveSource, location];
  const { view, place } = await linked(source, screenSize());
  const store = new Store(source, view, place);
  store.watch(() => (document.body.dataset.mode = boot.pack ? "file" : store.view.game ? "city" : "explore"));
  store.update({});

  const hand = { tap: showDossiers(store) };
  // Before the first picture, which its first report would put out of date.
  if (boot.game || boot.engine) await playCity(store, hand);
  showSky(store);
  showTown(store);
  keepChart(store);
  showMinimap(store);
  showHeading(store);
  showSeedForm(store);
  showControls(store);
  followGestures(store, hand);
  offerLink(keepHistory(store, hash));
  if (!boot.pack) [offerPictures, showExport, showTownMenu, showKey].forEach((show) => show(store));
  if (boot.engine) showCities(store);

  document.body.classList.add("ready");
  // The minimap had no size while it was hidden.
  store.update({});
}

void busyWith(start().catch((error) => warn("start", wording(error))));
