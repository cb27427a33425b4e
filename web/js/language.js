// Each phrase stands in the code in both languages, so that neither can be left behind.

import { redraw } from "./dom.js";

const STORED = "lomber-language";

/** @type {"en" | "ru"} */
export let language = preferred();

function preferred() {
  let stored = null;
  try {
    stored = localStorage.getItem(STORED);
  } catch {
    // With storage turned off, the browser's language decides.
  }
  const known = [stored ?? "", ...navigator.languages].find((tag) => /^(en|ru)\b/.test(tag));
  return known?.startsWith("ru") ? "ru" : "en";
}

export function switchLanguage() {
  language = language === "en" ? "ru" : "en";
  redraw();
  try {
    localStorage.setItem(STORED, language);
  } catch {
    // The choice then lasts until the page is closed.
  }
}

/** @template T @param {T} english @param {T} russian */
export function say(english, russian) {
  return language === "ru" ? russian : english;
}

/**
 * `3 tricks`.
 * @param {number} count
 * @param {string} english the singular
 * @param {[string, string, string]} russian the forms after 1, 2 and 5
 */
export function counted(count, english, [one, few, many]) {
  const form = new Intl.PluralRules(language).select(count);
  const russian = form === "one" ? one : form === "few" ? few : many;
  return `${number(count)} ${say(form === "one" ? english : `${english}s`, russian)}`;
}

/** @param {number | bigint} value */
export function number(value, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return new Intl.NumberFormat(language, digits).format(value);
}

/** Only a certainty is shown as 0% or 100%. @param {number} part @param {number} whole */
export function percent(part, whole) {
  const share = (100 * part) / whole;
  if (part === 0 || part === whole) return `${share}%`;
  if (share < 0.1) return `<${number(0.1, 1)}%`;
  return share > 99.9 ? `>${number(99.9, 1)}%` : `${number(share, 1)}%`;
}
