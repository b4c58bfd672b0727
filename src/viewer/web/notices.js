// What the page has to say: news that passes, and troubles that stay until they are over.

import { capitalised, element } from "./dom.js";

const LEAST_MS = 4000;
const MS_A_CHARACTER = 60;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
/** @type {Map<string, string | null>} */
const troubles = new Map();

/** @param {unknown} news */
export const wording = (news) => capitalised(news instanceof Error ? news.message : String(news));

/**
 * Shows a line of news, or an error, for long enough to be read.
 * @param {unknown} news
 */
export function tell(news) {
  const notice = element("notice");
  notice.textContent = wording(news);
  notice.classList.toggle("bad", news instanceof Error);
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(), LEAST_MS + MS_A_CHARACTER * notice.textContent.length);
}

/**
 * @param {string} topic
 * @param {string | null} trouble Null when that topic's is over.
 */
export function warn(topic, trouble) {
  const text = [...troubles.set(topic, trouble).values()].filter(Boolean).map(wording).join("\n");
  // A screen reader would read it out again.
  if (element("trouble").textContent !== text) element("trouble").textContent = text;
}
