// What the browser remembers between visits. Other tabs write there too, so no copy of it is kept.

import { redraw } from "./dom.js";

/** With storage full or turned off, a value lasts until the page is closed. @type {Map<string, object>} */
const unsaved = new Map();

/** @param {string} name @returns {Record<string, unknown>} */
export function recall(name) {
  try {
    return { ...(unsaved.get(name) ?? JSON.parse(localStorage.getItem(`lomber-${name}`) ?? "{}")) };
  } catch {
    return {};
  }
}

/** Changes these fields, and leaves the others as they are. @param {string} name @param {object} change */
export function remember(name, change) {
  const value = { ...recall(name), ...change };
  try {
    localStorage.setItem(`lomber-${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

addEventListener("storage", redraw);
