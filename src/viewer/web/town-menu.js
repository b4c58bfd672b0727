// The Town menu: the traits that the seed picks unless the user does, and the look.

import { boot, element } from "./dom.js";
import { Field } from "./fields.js";
import { only } from "./link.js";
import { changeTown } from "./navigator.js";

/** @import { Store } from "./store.js" */
/** @import { Fields } from "./types.js" */

/** @param {Store} store */
export function showTownMenu(store) {
  /** @param {Fields} values */
  function set(values) {
    changeTown(store, (view) => {
      const options = { ...view.options, ...values };
      const isUsual = (/** @type {string} */ name) =>
        boot.controls.town.some((control) => control.name === name && control.usual === options[name]);
      return {
        options: only(
          options,
          Object.keys(options).filter((name) => !isUsual(name)),
        ),
      };
    });
  }

  /** @type {Field[]} */
  const fields = boot.controls.town.map(
    (control, index) => new Field(control, () => set({ [control.name]: fields[index].value })),
  );
  element("town-fields").append(...fields.map(({ row }) => row));
  element("town-reset").addEventListener("click", () =>
    set(Object.fromEntries(boot.controls.town.map(({ name, usual }) => [name, usual]))),
  );
  /** @type {Fields} */
  const shown = {};
  store.watchTown((isRefusal) => {
    const { view, place } = store;
    for (const field of fields) {
      const { name, usual, isFounded } = field.control;
      const value = view.options[name] ?? usual;
      // What is being typed stays.
      if (isRefusal || shown[name] !== value) field.value = shown[name] = value;
      field.showPick(name in view.options ? "" : (place.traits[name] ?? ""));
      field.row.hidden = isFounded && Boolean(view.game);
    }
  });
}
