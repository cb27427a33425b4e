// The position lives in the address: `#view?name=value&…`. People keep these links, so whatever a
// release writes, every later one must read. docs/page.md has the format.

import { redraw } from "./dom.js";

/** @typedef {Record<string, string | undefined>} Fields */

/** A link that says something that no release has written. */
export class BadLink extends Error {}

/** Browsers limit how often the address may change, so touches reach it this many milliseconds late. */
const DELAY = 150;
/** @type {{ hash: string, timer: number } | undefined} */
let unwritten;

/** The address of what is on show. */
export const here = () => unwritten?.hash ?? location.hash;

/** @returns {{ view: string, fields: Fields }} */
export function current() {
  const [view, ...rest] = here().slice(1).split("?");
  return { view: view || "table", fields: Object.fromEntries(new URLSearchParams(rest.join("?"))) };
}

/** @param {string} view @param {Fields} fields those that are undefined are left out */
export function address(view, fields) {
  /** @param {string} text */
  const escape = (text) => encodeURIComponent(text).replaceAll("%2C", ",");
  const pairs = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name}=${escape(value)}`],
  );
  return `#${view}?${pairs.join("&")}`;
}

/** Back undoes a `step`; a `touch` is part of the step before it. @typedef {"step" | "touch"} Change */

/** @param {string} hash @param {Change} [change] */
export function go(hash, change = "step") {
  if (change === "touch") {
    unwritten = { hash, timer: unwritten?.timer ?? setTimeout(write, DELAY) };
  } else {
    write();
    if (hash !== location.hash) history.pushState(null, "", hash);
  }
  redraw();
}

function write() {
  if (unwritten) history.replaceState(null, "", unwritten.hash);
  forget();
}

function forget() {
  clearTimeout(unwritten?.timer);
  unwritten = undefined;
}

addEventListener("popstate", () => {
  forget();
  redraw();
});

/** `value` if the whole of it has this `shape`. @param {string} value @param {RegExp} shape */
export function expect(value, shape) {
  if (!new RegExp(`^(?:${shape.source})$`).test(value)) throw new BadLink(value);
  return value;
}

/** Items with `-` between them. @param {string | undefined} value @param {RegExp} shape */
export function list(value, shape) {
  return value ? value.split("-").map((item) => expect(item, shape)) : [];
}

/** `1` or `0`. @param {string | undefined} value @param {boolean} usual */
export function flag(value, usual) {
  return value === undefined ? usual : expect(value, /[01]/) === "1";
}

/** @typedef {[x: number, y: number]} Cell */

/** `2,2-1,3`. @param {string | undefined} value @returns {Cell[]} */
export function readCells(value) {
  return list(value, /\d{1,4},\d{1,4}/).map((cell) => /** @type {Cell} */ (cell.split(",").map(Number)));
}

/** @param {Cell[]} cells */
export function writeCells(cells) {
  return cells.join("-") || undefined;
}
