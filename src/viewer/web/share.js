// Taking the view away: as a link, a file or a command.

import { element, find, make, tell } from "./dom.js";
import { busyWith, whenChanged } from "./latest.js";
import { pictureFields } from "./link.js";
import { ask } from "./server-source.js";

/** @import { Store } from "./store.js" */

/**
 * @param {string} text
 * @param {string} what
 */
async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    tell(`${what} copied`);
  } catch {
    throw new Error(`the browser refused the clipboard: select the ${what} and copy it yourself`);
  }
}

/** @param {Store} store */
export function offerLink(store) {
  element("copy-link").addEventListener("click", () => {
    store.writeHash();
    void busyWith(copy(location.href, "link"));
  });
}

/**
 * These need the server.
 * @param {Store} store
 */
export function offerPictures(store) {
  const fields = () => pictureFields(store.view, store.size);
  const box = find("command", HTMLTextAreaElement);

  async function command() {
    const text = await (await ask("/api/command", fields())).text();
    box.value = text;
    return text;
  }

  /** @param {string} extension */
  async function download(extension) {
    const response = await ask(`/picture.${extension}`, fields());
    const name = response.headers.get("content-disposition")?.split('"')[1];
    const href = URL.createObjectURL(await response.blob());
    make("a", { href, download: name }).click();
    URL.revokeObjectURL(href);
  }

  // Keys and the wheel still move the view while the menu is open.
  const shown = () => (element("share").matches(":popover-open") ? JSON.stringify(fields()) : "");
  const refresh = whenChanged(shown, async () => void (shown() && (await command())));
  element("share").addEventListener("toggle", refresh);
  store.watch(refresh);
  element("copy-command").addEventListener(
    "click",
    () => void busyWith(command().then((text) => copy(text, "command"))),
  );
  for (const extension of ["svg", "png"]) {
    element(`download-${extension}`).addEventListener("click", () => void busyWith(download(extension)));
  }
}
