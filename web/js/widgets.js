// The controls that every view is made of.

import { h, redraw } from "./dom.js";
import { number, percent, say } from "./language.js";
import { here } from "./link.js";
import { explain } from "./refusals.js";

/** @import { Child, Props, Tag } from "./dom.js" */
/** @import { Query, Refusal } from "./api.js" */

/**
 * Without `onclick` it is disabled, but keeps the focus if it has it.
 * @param {Child} label @param {(() => void) | false | undefined} onclick @param {Props} [props]
 */
export function button(label, onclick, props = {}) {
  return h(
    "button.button",
    { type: "button", onclick: onclick || undefined, "aria-disabled": !onclick, ...props },
    label,
  );
}

const ICONS = {
  start: "M4 3v10M13 3 7 8l6 5z",
  back: "M10.5 3 5 8l5.5 5",
  forward: "M5.5 3 11 8l-5.5 5",
  end: "M12 3v10M3 3l6 5-6 5z",
};

/** @param {keyof typeof ICONS} icon @param {string} label @param {(() => void) | false | undefined} onclick @param {string} [key] */
export function iconButton(icon, label, onclick, key) {
  const picture = h("svg.icon", { viewBox: "0 0 16 16", "aria-hidden": true }, h("path", { d: ICONS[icon] }));
  return button(picture, onclick, { "aria-label": label, title: label, "aria-keyshortcuts": key });
}

/**
 * One of a few options.
 * @template {string | number} T
 * @param {string} id @param {string} label
 * @param {[value: T, label: Child, name?: string][]} options
 * @param {T} chosen @param {(value: T) => void} choose
 */
export function choice(id, label, options, chosen, choose) {
  /** After a click with the mouse, the arrow keys go back to the game. @param {any} event */
  const onclick = (event) => {
    if (event.detail > 0) event.target.blur();
  };
  const radios = options.map(([value, text, name]) => {
    const props = { type: "radio", name: id, checked: value === chosen, "aria-label": name, onclick };
    return h(
      "label",
      { key: value, title: name },
      h("input", { ...props, onchange: () => choose(value) }),
      h("span", {}, text),
    );
  });
  return h("fieldset.choice", { id }, h("legend", {}, label), h("div", {}, radios));
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} set */
export function toggle(label, checked, set) {
  return h("label.toggle", {}, h("input", { type: "checkbox", checked, onchange: () => set(!checked) }), label);
}

/**
 * A text field, with its mistake or else its hint below it.
 * @param {{ id: string, label: string, value: string, type: (text: string) => void, rows?: number,
 *   hint?: string, refusal?: Refusal | false, props?: Props }} field
 */
export function field({ id, label, value, type, rows, hint, refusal, props }) {
  const control = h(rows ? "textarea" : "input", {
    id,
    value,
    rows,
    spellcheck: "false",
    autocomplete: "off",
    autocapitalize: "off",
    "aria-invalid": Boolean(refusal),
    "aria-describedby": `${id}-note`,
    oninput: (/** @type {any} */ event) => type(event.target.value),
    ...props,
  });
  const note = refusal ? mistake(refusal) : hint && h("p.hint", {}, hint);
  return h("div.field", { key: id }, h("label", { for: id }, label), control, h("div", { id: `${id}-note` }, note));
}

/** @param {Refusal} refusal */
export function mistake(refusal) {
  return h("p.mistake", { role: "alert" }, explain(refusal));
}

/** The progress of long work, or why it has no result. @param {Query<any>} query */
export function work(query) {
  const again = button(say("Try again", "Повторить"), () => query.retry());
  if (query.state === "cancelled") return h("div.work", {}, h("p", {}, say("Cancelled.", "Отменено.")), again);
  if (query.refusal) return h("div.work", {}, mistake(query.refusal), !query.refusal.field && again);
  if (!query.progress) return null;
  const { done, total } = query.progress;
  const bar = { key: Boolean(total), "aria-label": say("Progress", "Ход расчёта") };
  return h(
    "div.work",
    {},
    h("progress", total ? { ...bar, value: Math.min(done / total, 1) } : bar),
    h("p", {}, total ? percent(done, total) : done > 0 && number(done)),
    button(say("Cancel", "Отменить"), () => query.cancel()),
  );
}

/** @param {"good" | "bad" | "plain"} tone @param {Child} headline @param {Child[]} details */
export function verdict(tone, headline, ...details) {
  const lines = details.map((detail) => detail && h("p", {}, detail));
  return h("div.verdict", { class: tone, role: "status" }, h("h2", {}, headline), lines);
}

/** @param {string} title @param {string} about */
export function heading(title, about) {
  return h("header.heading", {}, h("h1", {}, title), h("p", {}, about));
}

/** For each grid, the cell that Tab stops at. @type {Map<string, number>} */
const cursors = new Map();

/**
 * Buttons in rows: one stop for Tab, and the arrow keys within.
 * @param {string} id @param {string} label @param {number} columns @param {Tag[]} cells @param {Props} [props]
 */
export function grid(id, label, columns, cells, props = {}) {
  const cursor = Math.min(cursors.get(id) ?? 0, cells.length - 1);
  cells.forEach((cell, at) => Object.assign(cell.props, { type: "button", tabindex: at === cursor ? 0 : -1 }));
  /** @param {KeyboardEvent & { target: Element, currentTarget: Element }} event */
  const onkeydown = (event) => {
    const buttons = [...event.currentTarget.querySelectorAll("button")];
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = buttons.findIndex((cell) => cell === event.target) + step;
    if (!buttons[next]) return;
    cursors.set(id, next);
    buttons[next].focus();
    redraw();
  };
  const style = { "--columns": columns, "--rows": cells.length / columns };
  return h("div.grid", { id, role: "group", "aria-label": label, style, onkeydown, ...props }, cells);
}

/** @type {{ name: string, timer: number } | undefined} */
let planned;
let renewed = false;

/**
 * Does `act` after a pause, such as the solver's move, unless the page stops asking for it.
 * @param {string} name @param {number} milliseconds @param {() => void} act
 */
export function soon(name, milliseconds, act) {
  renewed = true;
  const key = `${name} ${here()}`;
  if (planned?.name === key) return;
  clearTimeout(planned?.timer);
  planned = { name: key, timer: setTimeout(act, milliseconds) };
}

/** Call it after each drawing. */
export function dropStalePlan() {
  if (!renewed) {
    clearTimeout(planned?.timer);
    planned = undefined;
  }
  renewed = false;
}
