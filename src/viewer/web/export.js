// The export panel: a picture of any size, frame and format, with a title, seen before it is saved.

import { ask, download } from "./bridge.js";
import { boot, element, find, svgUrl } from "./dom.js";
import { Field } from "./fields.js";
import { busyWith, isAbort, whenChanged } from "./latest.js";
import { sceneFields, viewFields } from "./link.js";
import { aloneHere } from "./navigator.js";
import { wording } from "./notices.js";

/** @import { Store } from "./store.js" */
/** @import { Fields } from "./types.js" */

/** Stands for the size or the frame that is on screen. */
const AS_SEEN = "as seen";
/** @type {Record<string, [string, string][]>} */
const MORE_CHOICES = {
  size: [
    [AS_SEEN, "This screen"],
    ["1600x1200", "1600 × 1200"],
    ["1200x630", "Card, 1200 × 630"],
    ["1500x500", "Banner, 1500 × 500"],
    ["512x512", "Avatar, 512 × 512"],
  ],
  frame: [[AS_SEEN, "This view"]],
};

/** @param {Store} store */
export function showExport(store) {
  const [panel, format] = [find("export", HTMLDialogElement), find("format", HTMLSelectElement)];
  const [save, command] = [find("export-save", HTMLButtonElement), find("export-command", HTMLTextAreaElement)];
  const fields = boot.controls.export.map((control) => new Field(control, () => refresh(), MORE_CHOICES[control.name]));
  let work = new AbortController();

  /** @returns {Fields} */
  function wanted() {
    const { size, frame, ...rest } = Object.fromEntries(fields.map(({ control, value }) => [control.name, value]));
    const screen = store.size.join("x");
    const given = Object.fromEntries(Object.entries(rest).filter(([, value]) => value));
    const framing =
      frame === AS_SEEN
        ? { ...viewFields(store.view), screen }
        : { ...sceneFields({ ...store.view, alone: aloneHere(store) }), frame };
    return { ...framing, ...given, size: size === AS_SEEN ? screen : size };
  }

  /**
   * The panel hides the page's notices, so it shows its own.
   * @param {(options: { signal: AbortSignal }) => Promise<unknown>} job
   */
  async function attempt(job) {
    try {
      await job({ signal: work.signal });
      element("export-fault").replaceChildren();
    } catch (error) {
      if (isAbort(error)) throw error;
      element("export-fault").textContent = wording(error);
    }
  }

  const refresh = whenChanged(
    () => panel.open && [wanted(), format.value],
    async () => {
      if (!panel.open) return;
      const asked = wanted();
      panel.ariaBusy = "true";
      await attempt(async (options) => {
        find("export-preview", HTMLImageElement).src = svgUrl(await (await ask("/picture.svg", asked, options)).text());
        command.value = await (await ask("/api/command", { ...asked, format: format.value }, options)).text();
      });
      panel.ariaBusy = "false";
    },
  );

  async function saveIt() {
    [save.disabled, save.textContent] = [true, "Drawing…"];
    await busyWith(attempt(async (options) => download(await ask(`/picture.${format.value}`, wanted(), options))));
    [save.disabled, save.textContent] = [false, "Download"];
  }

  element("export-fields").prepend(...fields.map(({ row }) => row));
  element("export-fields").addEventListener("input", refresh);
  element("export-open").addEventListener("click", () => {
    element("share").hidePopover();
    work = new AbortController();
    panel.showModal();
    refresh();
  });
  element("export-close").addEventListener("click", () => panel.close());
  panel.addEventListener("close", () => (work.abort(), refresh()));
  save.addEventListener("click", () => void saveIt());
  store.watch(refresh);
}
