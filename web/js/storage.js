// What the browser remembers between visits. Other tabs write there too, so no copy of it is kept.

import { h, redraw } from "./dom.js";
import { say } from "./language.js";
import { button } from "./widgets.js";

/** With storage full or turned off, a value lasts until the page is closed. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} name */
function textOf(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(`lomber-${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {object} value */
function store(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`lomber-${name}`, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

/** @param {string} name @returns {Record<string, unknown>} */
export function recall(name) {
  try {
    return { ...JSON.parse(textOf(name) ?? "{}") };
  } catch {
    return {};
  }
}

/** Changes these fields, and leaves the others as they are. @param {string} name @param {object} change */
export function remember(name, change) {
  store(name, { ...recall(name), ...change });
}

/** Work that must not be lost, such as a pulka. Read it afresh for each change. @template {object} T */
export class Saved {
  #name;
  #version;
  #isSound;

  /** @param {string} name @param {number} version @param {(value: any) => boolean} isSound whether it has the shape of a T */
  constructor(name, version, isSound) {
    this.#name = name;
    this.#version = version;
    this.#isSound = isSound;
  }

  /** @returns {T | undefined} */
  read() {
    const { version, ...value } = recall(this.#name);
    return version === this.#version && this.#isSound(value) ? /** @type {T} */ (value) : undefined;
  }

  /** @param {T} value */
  write(value) {
    store(this.#name, { version: this.#version, ...value });
    redraw();
  }

  /** Something is stored that is damaged, or that a later release wrote. Ask before writing over it. */
  get isUnreadable() {
    return textOf(this.#name) !== null && !this.read();
  }

  /** Says so if the work is not safe, and offers a file. @param {(() => void) | false | undefined} save */
  warning(save) {
    const saveAsItIs = () => saveFile(`lomber-${this.#name}.json`, textOf(this.#name) ?? "");
    /** @param {string} text @param {typeof save} act */
    const line = (text, act) =>
      h("div.work.unsaved", {}, h("p.mistake", { role: "status" }, text), button(say("page-save-file"), act));
    if (this.isUnreadable) return line(say("page-stored-unreadable"), saveAsItIs);
    return unsaved.has(this.#name) && line(say("page-not-stored"), save);
  }
}

/** Hands the user a text file. @param {string} name @param {string} text */
export function saveFile(name, text) {
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

addEventListener("storage", redraw);
