// A form's field for an option, as its row in the table of options describes it.

import { capitalised, make } from "./dom.js";

/** @import { Control } from "./types.js" */

/** No option has it as a keyword. */
const OTHER = "…";

/** @param {string} keyword */
const worded = (keyword) => capitalised(keyword.replaceAll("-", " "));

export class Field {
  #list = make("select");
  #text = make("input", { type: "text", autocomplete: "off", spellcheck: false, enterKeyHint: "done" });

  /**
   * @param {Control} control
   * @param {() => void} changed
   * @param {[string, string][]} more Values to offer before its keywords, each with its label.
   */
  constructor(control, changed, more = []) {
    const { name, help, keywords, isOpen, usual } = control;
    this.control = control;
    const choices = [...more, ...keywords.map((word) => [word, worded(word)]), ...(isOpen ? [[OTHER, "Other…"]] : [])];
    const [list, text] = [this.#list, this.#text];
    list.append(...choices.map(([value, label]) => make("option", { value }, label)));
    list.hidden = keywords.length === 0;
    list.ariaLabel = capitalised(name);
    text.ariaLabel = list.hidden ? capitalised(name) : `Other ${name}`;
    list.addEventListener("change", () => {
      text.hidden = list.value !== OTHER;
      if (text.hidden) changed();
      else text.focus();
    });
    text.addEventListener("change", changed);
    const hint = list.hidden || !isOpen ? [] : [make("small", {}, help)];
    this.row = make(
      "label",
      { className: "field", title: help },
      make("span", {}, capitalised(name)),
      list,
      text,
      ...hint,
    );
    this.value = more[0]?.[0] ?? usual;
  }

  get value() {
    return this.#text.hidden ? this.#list.value : this.#text.value.trim() || this.control.usual;
  }

  set value(value) {
    const isListed = !this.#list.hidden && [...this.#list.options].some((option) => option.value === value);
    this.#list.value = isListed ? value : OTHER;
    this.#text.hidden = isListed;
    if (!isListed) this.#text.value = value === this.control.usual ? "" : value;
  }

  /** @param {string} pick What it comes to while it is left to the seed. */
  showPick(pick) {
    this.#text.placeholder = pick;
    const auto = [...this.#list.options].find(({ value }) => value === "auto");
    if (auto) auto.text = pick ? `Auto: ${worded(pick)}` : "Auto";
  }
}
