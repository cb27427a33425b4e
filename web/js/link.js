// The position lives in the address: `#view?name=value&…`. People keep these links, so whatever a
// release writes, every later one must read. docs/page.md has the format.

import { redraw } from "./dom.js";
import { withExample } from "./examples.js";

/** @typedef {Record<string, string | undefined>} Fields */

/** A link that says something that no release has written. */
export class BadLink extends Error {}

/** Browsers limit how often the address may change, so touches reach it this many milliseconds late. */
const DELAY = 150;
/** @type {{ hash: string, timer: number } | undefined} */
let unwritten;
/** Marks an entry of the history, to tell Back and Forward from a link that is newly followed. */
const VISITED = "visited";
const SETTINGS = ["values", "seconds"];

/** The address of what is on show. */
export const here = () => unwritten?.hash ?? location.hash;

/** @returns {{ view: string, fields: Fields }} */
export function current() {
  // Forums and mail write a link's `&` as HTML does. A value's own `&` is always escaped.
  const [name, ...rest] = here()
    .slice(1)
    .replace(/&(amp(;|%3B))+/gi, "&")
    .split("?");
  const view = name || "play";
  return { view, fields: withExample(view, Object.fromEntries(new URLSearchParams(rest.join("?")))) };
}

/** @param {string} view @param {Fields} fields those that are undefined are left out */
export function address(view, fields) {
  const pairs = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name}=${encodeURIComponent(value).replaceAll("%2C", ",")}`],
  );
  if (pairs.length === 0) return `#${view}`;
  // Chat programs end a link at a bracket or a quote, and drop punctuation from its end.
  const escape = (/** @type {string} */ sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  return `#${view}?${pairs.join("&").replace(/[()!'*]|[-.,_~]$/g, escape)}`;
}

/**
 * Back undoes a `step`, and a `touch` is part of the step before it. An unbroken run of `typing`,
 * of `picking` cards or of `discarding` them is one step.
 * @typedef {"step" | "touch" | "typing" | "picking" | "discarding"} Change
 */

/** The run under way, and the fields as they were before it. @type {{ change: Change, fields: Fields } | undefined} */
let run;

/** Typed text is applied to these fields, so that what was half typed leaves no trace. */
export const beforeTyping = () => (run?.change === "typing" ? run.fields : current().fields);

/**
 * The last time that the address changed by other means than the page's controls. It is `foreign`
 * while a link from outside is on show as it came.
 */
export let arrival = { foreign: history.state !== VISITED };

/** Opens a link from outside. @param {string} hash */
export function follow(hash) {
  write();
  location.hash = hash;
}

/** @param {string} hash @param {Change} [change] */
export function go(hash, change = "step") {
  arrival.foreign = false;
  if (change === "touch" || change === run?.change) {
    unwritten = { hash, timer: unwritten?.timer ?? setTimeout(write, DELAY) };
  } else if (hash !== here()) {
    write();
    run = change === "step" ? undefined : { change, fields: current().fields };
    history.pushState(VISITED, "", hash);
  }
  arrive();
}

function write() {
  if (unwritten) history.replaceState(VISITED, "", unwritten.hash);
  forget();
}

function forget() {
  clearTimeout(unwritten?.timer);
  unwritten = undefined;
}

/** Each view's fields as they were last on show. @type {Map<string, Fields>} */
const latest = new Map();

/** A tab leads back to where its view was left. @param {string} view */
export const leftAt = (view) => address(view, latest.get(view) ?? {});

/** A link that cannot be read is no place to return to. @param {string} view */
export const disown = (view) => latest.delete(view);

/** Fields that came with a link, and that the user has since chosen for himself. @type {Set<string>} */
const overruled = new Set();

/** Takes fields out of the address, and out of those that a tab or Back leads to. @param {string[]} names */
export function overrule(...names) {
  for (const name of names) {
    overruled.add(name);
    for (const fields of latest.values()) delete fields[name];
  }
  go(leftAt(current().view), "touch");
}

function arrive() {
  const { view, fields } = current();
  latest.set(view, fields);
  redraw();
}

addEventListener("popstate", ({ state }) => {
  forget();
  run = undefined;
  const { view, fields } = current();
  const left = latest.get(view);
  arrival = { foreign: state !== VISITED && here() !== leftAt(view) };
  if (state === VISITED) {
    // Back undoes moves, not settings: it must not show values that the user has hidden since.
    const kept = { ...fields };
    for (const name of SETTINGS) kept[name] = (left ?? fields)[name];
    for (const name of overruled) delete kept[name];
    if (address(view, kept) !== address(view, fields)) history.replaceState(VISITED, "", address(view, kept));
  } else {
    for (const name in fields) overruled.delete(name);
    history.replaceState(VISITED, "");
    scrollTo(0, 0);
  }
  arrive();
});
addEventListener("focusout", () => {
  if (run?.change === "typing") run = undefined;
});
history.replaceState(VISITED, "");
arrive();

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
