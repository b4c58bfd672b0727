// Taking the view away: as a link, a file or a command.

import { ask, download } from "./bridge.js";
import { element, find } from "./dom.js";
import { busyWith, whenChanged } from "./latest.js";
import { pictureFields } from "./link.js";
import { tell } from "./notices.js";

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

/** @param {() => void} writeAddress */
export function offerLink(writeAddress) {
  element("copy-link").addEventListener("click", () => {
    writeAddress();
    void busyWith(copy(location.href, "link"));
  });
}

/**
 * The single file has none of these.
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

  // Keys and the wheel still move the view while the menu is open.
  const shown = () => element("share").matches(":popover-open") && fields();
  const refresh = whenChanged(shown, async () => void (shown() && (await command())));
  element("share").addEventListener("toggle", refresh);
  store.watch(refresh);
  element("copy-command").addEventListener(
    "click",
    () => void busyWith(command().then((text) => copy(text, "command"))),
  );
  for (const extension of ["svg", "png"]) {
    const save = async () => download(await ask(`/picture.${extension}`, fields(), { isUrgent: true }));
    element(`download-${extension}`).addEventListener("click", () => void busyWith(save()));
  }
}
