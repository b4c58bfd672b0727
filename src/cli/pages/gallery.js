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
 * Without case or accents, so that "alesund" finds "Ålesund".
 * @param {string} text
 */
const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

const filter = find("#filter", HTMLInputElement);
const tally = find("#tally", HTMLElement);
const dialog = find("#large", HTMLDialogElement);
const total = tally.textContent;
const cards = [...document.querySelectorAll("li")];
const words = cards.map((card) => fold(card.textContent ?? ""));
let shown = cards;
let current = 0;

function applyFilter() {
  const terms = fold(filter.value).split(/\s+/);
  cards.forEach((card, index) => {
    card.hidden = !terms.every((term) => words[index].includes(term));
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
  link.textContent = `Save ${file.text.toUpperCase()}`;
  return row;
}

/** @param {number} index among the cards that the filter shows; it wraps round */
function enlarge(index) {
  current = (index + shown.length) % shown.length;
  const card = shown[current];
  for (const [to, from] of [["#large-name", "h2"], ["#large-seed", ".seed"], ["#large-view", ".view"]]) {
    find(to, HTMLElement).textContent = find(from, HTMLElement, card).textContent;
  }
  const picture = find("#large-picture", HTMLImageElement);
  picture.src = find(".open", HTMLAnchorElement, card).href;
  picture.alt = find("img", HTMLImageElement, card).alt;
  const files = find(".files", HTMLElement, card).querySelectorAll("a");
  find("#commands", HTMLElement).replaceChildren(...[...files].map(commandRow));
  if (!dialog.open) dialog.showModal();
  if (!dialog.contains(document.activeElement)) find("#close", HTMLElement).focus();
}

filter.addEventListener("input", applyFilter);
find("#cards", HTMLElement).addEventListener("click", (event) => {
  const card = event.target instanceof Element && event.target.closest(".open")?.closest("li");
  if (!card || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  enlarge(shown.indexOf(card));
});
find("#previous", HTMLElement).addEventListener("click", () => enlarge(current - 1));
find("#next", HTMLElement).addEventListener("click", () => enlarge(current + 1));
find("#close", HTMLElement).addEventListener("click", () => dialog.close());
dialog.addEventListener("click", (event) => {
  if (event.target === dialog) dialog.close();
});
dialog.addEventListener("keydown", (event) => {
  if (event.key === "ArrowLeft") enlarge(current - 1);
  if (event.key === "ArrowRight") enlarge(current + 1);
});
// A browser may restore the filter's text on going back.
if (filter.value) applyFilter();
