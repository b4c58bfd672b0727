/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * Letters that have no accent to take off, as people type them without.
 * @type {Record<string, string>}
 */
const PLAIN = { ø: "o", æ: "ae", œ: "oe", ß: "ss", ð: "d", đ: "d", þ: "th", ł: "l", ı: "i", ħ: "h", "’": "'" };

/**
 * Without case or accents, so that "alesund" finds "Ålesund".
 * @param {string} text
 */
const fold = (text) =>
  text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replace(/[^ -~]/gu, (letter) => PLAIN[letter] ?? letter);

/**
 * @param {string} selector
 * @param {ParentNode} card
 */
const textOf = (selector, card) => find(selector, HTMLElement, card).textContent ?? "";

/**
 * What the address calls a card: its first file.
 * @param {HTMLElement} card
 */
const fileOf = (card) => decodeURIComponent(find(".files a", HTMLAnchorElement, card).getAttribute("href") ?? "");

const filter = find("#filter", HTMLInputElement);
const tally = find("#tally", HTMLElement);
const dialog = find("#large", HTMLDialogElement);
const stage = find("#stage", HTMLElement);
const total = tally.textContent;
const cards = [...document.querySelectorAll("li")];
const words = cards.map((card) => ({
  names: fold(`${textOf("h2", card)}\n${textOf(".seed", card)}`),
  facts: fold(`${textOf(".view", card)} ${textOf(".files", card)}`).split(/[\s·]+/),
}));
let shown = cards;
/**
 * The card that is enlarged.
 * @type {HTMLLIElement | undefined}
 */
let current;
/** Whether the last click opened the dialog, so that the second of a double click would land on it. */
let hasJustOpened = false;

/**
 * A term is any part of a name or a seed, or the start of a theme or a time. A number counts only whole.
 * @param {string} term
 * @returns {(card: (typeof words)[number]) => boolean}
 */
function matcher(term) {
  const literal = term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const inNames = new RegExp(`${/^\d/.test(term) ? "(?<!\\d)0*" : ""}${literal}${/\d$/.test(term) ? "(?!\\d)" : ""}`);
  const inFact = new RegExp(/^[\d.]+$/.test(term) ? `^${literal}°$` : `^0?${literal}`);
  return ({ names, facts }) => inNames.test(names) || facts.some((fact) => inFact.test(fact));
}

function applyFilter() {
  const matchers = fold(filter.value).split(/\s+/).map(matcher);
  cards.forEach((card, index) => {
    card.hidden = !matchers.every((matches) => matches(words[index]));
  });
  shown = cards.filter((card) => !card.hidden);
  tally.textContent = shown.length === cards.length ? total : `${shown.length.toLocaleString("en")} of ${total}`;
  find("#nothing", HTMLElement).hidden = shown.length > 0;
}

/**
 * @param {HTMLElement} code
 * @param {HTMLButtonElement} button
 */
async function copy(code, button) {
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    button.textContent = "Copied";
  } catch {
    // A page served over plain HTTP has no clipboard.
    getSelection()?.selectAllChildren(code);
    button.textContent = "Selected";
  }
}

/** @param {HTMLAnchorElement} file */
function commandRow(file) {
  const row = document.importNode(find("#command", HTMLTemplateElement).content, true);
  const code = find("code", HTMLElement, row);
  const button = find("button", HTMLButtonElement, row);
  const link = find("a", HTMLAnchorElement, row);
  code.textContent = file.dataset.command ?? "";
  button.addEventListener("click", () => copy(code, button));
  link.href = file.href;
  // From disk, a browser ignores `download` and shows the file in the page's place.
  const canSave = location.protocol !== "file:";
  link.setAttribute(canSave ? "download" : "target", canSave ? "" : "_blank");
  link.textContent = `${canSave ? "Save" : "Open"} ${file.text.toUpperCase()}`;
  return row;
}

/**
 * A new element each time, since an old one shows its last picture until the next has come.
 * @param {HTMLLIElement} card
 */
function showPicture(card) {
  const thumbnail = find("img", HTMLImageElement, card);
  const link = find(".open", HTMLAnchorElement, card);
  const picture = Object.assign(new Image(), { id: "large-picture", alt: thumbnail.alt, src: link.href });
  find("#large-picture", HTMLElement).replaceWith(picture);
  /**
   * @param {"loading" | "loaded" | "failed"} state
   * @param {string} message
   */
  const report = (state, message) => {
    if (!picture.isConnected) return;
    stage.className = state;
    stage.style.backgroundImage = state === "loaded" ? "" : `url("${thumbnail.src}")`;
    find("#large-status", HTMLElement).textContent = message;
  };
  stage.style.setProperty("--shape", `${thumbnail.getAttribute("width")} / ${thumbnail.getAttribute("height")}`);
  report("loading", "Loading…");
  const file = decodeURIComponent(link.getAttribute("href") ?? "");
  picture.addEventListener("load", () => report("loaded", ""));
  picture.addEventListener("error", () => report("failed", `Can't load ${file}`));
}

/** @param {HTMLLIElement} card */
function enlarge(card) {
  current = card;
  for (const [to, from] of [["#large-name", "h2"], ["#large-seed", ".seed"], ["#large-view", ".view"]]) {
    find(to, HTMLElement).textContent = textOf(from, card);
  }
  showPicture(card);
  const commands = find("#commands", HTMLElement);
  const controls = () => /** @type {HTMLElement[]} */ ([...commands.querySelectorAll("code, button, a")]);
  const focused = controls().findIndex((control) => control === document.activeElement);
  commands.replaceChildren(...[...find(".files", HTMLElement, card).querySelectorAll("a")].map(commandRow));
  if (!dialog.open) dialog.showModal();
  controls()[focused]?.focus();
  if (!dialog.contains(document.activeElement)) find("#close", HTMLElement).focus();
}

function shrink() {
  if (!current) return;
  const link = find(".open", HTMLElement, current);
  current = undefined;
  dialog.close();
  link.focus();
}

/** The address that holds the filter and the open picture. */
function address() {
  const fields = Object.entries({ filter: filter.value, picture: current ? fileOf(current) : "" });
  const hash = `${new URLSearchParams(fields.filter(([, value]) => value))}`;
  return Object.assign(new URL(location.href), { hash }).href;
}

function followAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  filter.value = fields.get("filter") ?? "";
  applyFilter();
  const file = fields.get("picture");
  const card = file ? cards.find((card) => fileOf(card) === file) : undefined;
  if (card) enlarge(card);
  else shrink();
}

/** @param {number} step among the cards that the filter shows; it wraps round */
function move(step) {
  if (!current || shown.length === 0) return;
  enlarge(shown[(shown.indexOf(current) + step + shown.length) % shown.length]);
  history.replaceState(history.state, "", address());
}

filter.addEventListener("input", () => {
  applyFilter();
  history.replaceState(null, "", address());
});
find("#cards", HTMLElement).addEventListener("click", (event) => {
  const card = event.target instanceof Element && event.target.closest(".open")?.closest("li");
  if (!card || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  hasJustOpened = true;
  enlarge(card);
  // Or going back would scroll away from the card that was last shown.
  history.scrollRestoration = "manual";
  history.pushState("opened", "", address());
});
dialog.addEventListener(
  "click",
  (event) => {
    hasJustOpened &&= event.detail > 1;
    if (hasJustOpened) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target === dialog) dialog.close();
  },
  { capture: true },
);
dialog.addEventListener("mousedown", (event) => {
  if (hasJustOpened && event.detail > 1) event.preventDefault();
});
find("#previous", HTMLElement).addEventListener("click", () => move(-1));
find("#next", HTMLElement).addEventListener("click", () => move(1));
find("#close", HTMLElement).addEventListener("click", () => dialog.close());
dialog.addEventListener("keydown", (event) => {
  // With Alt or Command, an arrow is the browser's Back or Forward.
  if (event.altKey || event.metaKey || event.ctrlKey) return;
  if (event.key === "ArrowLeft") move(-1);
  if (event.key === "ArrowRight") move(1);
});
dialog.addEventListener("close", () => {
  if (!current || dialog.open) return;
  shrink();
  // A picture that was reached by a link has no gallery before it to go back to.
  if (history.state === "opened") history.back();
  else history.replaceState(null, "", address());
});
addEventListener("popstate", followAddress);
addEventListener("pagehide", () => (history.scrollRestoration = "auto"));
followAddress();
