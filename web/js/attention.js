// Keeps the user's place as the page changes: what is in sight, what has the focus, and keys pressed ahead.

// First, so that the second half of a double tap never reaches the listeners below.
import "./taps.js";
import { waiting } from "./api.js";
import { redraw, wantsMotion } from "./dom.js";

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));
/** @param {string} selector */
const findAll = (selector) => [...document.querySelectorAll(selector)];

/** Notes how things stand. Call what it returns once the page has changed. */
export function keepPlace() {
  const [before, focused, alerts] = [places(), document.activeElement, findAll("[role=alert]")];
  return () => {
    // A card's flight is measured before the page scrolls.
    if (wantsMotion()) glide(before);
    keepFocus(focused);
    const alert = findAll("[role=alert]").find((alert) => !alerts.includes(alert));
    alert?.scrollIntoView({ block: "nearest" });
    if (revealed && !isInSight(revealed.needed)) find(revealed.selector)?.scrollIntoView({ block: "start" });
    revealed = undefined;
    queueMicrotask(pressNext);
  };
}

/** @type {{ selector: string, needed?: string } | undefined} */
let revealed;

/** Scrolls to a result that would be out of sight. @param {string} selector */
export function reveal(selector) {
  const top = find(selector)?.getBoundingClientRect().top ?? -1;
  if (top < 0 || top > innerHeight / 2) revealed = { selector };
  redraw();
}

/** Call it while drawing: it scrolls to `selector` if `needed` turns out to be cut off. @param {string} selector @param {string} needed */
export function makeRoom(selector, needed) {
  revealed = { selector, needed };
}

/** @param {string} [selector] */
function isInSight(selector) {
  const box = selector && find(selector)?.getBoundingClientRect();
  return box && box.top >= 0 && box.bottom <= innerHeight;
}

/** Where the things that glide, such as cards, are now. */
function places() {
  return new Map(
    findAll("[data-glide]").map((thing) => [
      thing.getAttribute("data-glide"),
      { thing, box: thing.getBoundingClientRect() },
    ]),
  );
}

/** @param {ReturnType<typeof places>} before */
function glide(before) {
  for (const [name, { thing, box }] of places()) {
    const from = before.get(name)?.box ?? box;
    const [x, y] = [from.x - box.x, from.y - box.y];
    if (Math.abs(x) + Math.abs(y) < 1) continue;
    thing.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { duration: 260, easing: "ease-out" });
  }
}

let byKeyboard = false;

/**
 * When the focused control goes, as a played card does, the one marked `data-heir` takes over.
 * Until there is one, the focus waits on the verdict.
 * @param {Element | null} before
 */
function keepFocus(before) {
  if (!byKeyboard || !(before instanceof HTMLElement) || before === document.body) return;
  const lost = !before.isConnected || before.matches(":disabled, .verdict");
  // A question that has just been put comes first.
  const next = lost ? (find("[role=alert] + * > [data-heir]") ?? find("[data-heir]") ?? find(".verdict")) : before;
  if (!next || next === document.activeElement) return;
  if (next.matches(".verdict")) next.tabIndex = -1;
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: "nearest" });
}

/** Shortcuts that wait their turn, since each needs the answer to the one before. @type {string[]} */
let keys = [];
let lastKey = "";

/** @param {string} key */
const shortcut = (key) => find(`[aria-keyshortcuts="${CSS.escape(key)}"]`);

function pressNext() {
  if (keys.length === 0 || waiting()) return;
  shortcut(keys.shift() ?? "")?.click();
  redraw();
}

addEventListener("keydown", (event) => {
  byKeyboard = true;
  const typing =
    event.target instanceof Element && event.target.matches("input:not([type=checkbox]), textarea, select");
  if (typing || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  // Its button may have gone with the old answer.
  if (!shortcut(event.key) && !(waiting() && event.key === lastKey)) return;
  lastKey = event.key;
  event.preventDefault();
  // A key that is held down must not run on after it is let go.
  if (!event.repeat || keys.length === 0) keys.push(event.key);
  pressNext();
});
addEventListener("pointerdown", () => (byKeyboard = false));
addEventListener("popstate", () => (keys = []));
// Quick taps on a shortcut's button wait in the same line, and any other control empties it.
addEventListener(
  "click",
  (event) => {
    if (!event.isTrusted || !(event.target instanceof Element)) return;
    const key = event.target.closest("[aria-keyshortcuts]")?.getAttribute("aria-keyshortcuts");
    if (!key) keys = [];
    if (!key || !waiting()) return;
    event.stopPropagation();
    keys.push(key);
  },
  { capture: true },
);
