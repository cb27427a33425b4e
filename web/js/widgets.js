// The controls that every view is made of.

import { h, redraw } from "./dom.js";
import { lacking } from "./examples.js";
import { number, percent, say } from "./language.js";
import { current, here } from "./link.js";
import { explain } from "./refusals.js";

/** @import { Child, Props, Tag } from "./dom.js" */
/** @import { Query } from "./api.js" */
/** @import { Refusal } from "../types/api.js" */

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

/** The question that waits for an answer, and where it was asked. @type {string | undefined} */
let doubt;

/**
 * A button that first asks the `question`, if there is one.
 * @param {string} label @param {string | false | undefined} question @param {() => void} act @param {Props} [props]
 */
export function askFirst(label, question, act, props) {
  const key = `${question} ${here()}`;
  /** @param {string} [next] */
  const set = (next) => {
    doubt = next;
    redraw();
  };
  const agree = () => {
    set();
    act();
  };
  if (!question || doubt !== key) return button(label, question ? () => set(key) : act, props);
  const answers = [
    button(say("page-keep-it"), () => set(), { "data-heir": true }),
    button(say("page-start-anew"), agree, { class: "primary" }),
  ];
  return h(
    "div.stack",
    { role: "group", "aria-label": question },
    h("p", { role: "alert" }, question),
    h("div.row", {}, answers),
  );
}

const ICONS = {
  start: "M4 3v10M13 3 7 8l6 5z",
  back: "M10.5 3 5 8l5.5 5",
  forward: "M5.5 3 11 8l-5.5 5",
  end: "M12 3v10M3 3l6 5-6 5z",
  share: "M8 10V2M5 4.5 8 1.5l3 3M3 8v6h10V8",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 16 16", "aria-hidden": true }, h("path", { d: ICONS[name] }));
}

/**
 * @param {keyof typeof ICONS} name @param {string} label
 * @param {(() => void) | false | undefined} onclick @param {string} [key]
 */
export function iconButton(name, label, onclick, key) {
  return button(icon(name), onclick, { "aria-label": label, title: label, "aria-keyshortcuts": key });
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

/**
 * One of many options.
 * @param {string} id @param {string} label @param {[value: string, label: string][]} options
 * @param {string} chosen @param {(value: string) => void} choose
 */
export function menu(id, label, options, chosen, choose) {
  const onchange = (/** @type {any} */ event) => choose(event.target.value);
  const items = options.map(([value, text]) => h("option", { key: value, value }, text));
  return h("div.field", {}, h("label", { for: id }, label), h("select", { id, value: chosen, onchange }, items));
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} set */
export function toggle(label, checked, set) {
  return h("label.toggle", {}, h("input", { type: "checkbox", checked, onchange: () => set(!checked) }), label);
}

/** @param {Refusal} refusal @param {Child} [action] */
export function mistake(refusal, action) {
  return h("p.mistake", { role: "alert" }, explain(refusal), action);
}

/** What the link leaves out, and what stands in for it. It goes with the first change, and what is below it moves up. */
export function assumptions() {
  const { view, fields } = current();
  const assumed = lacking(view, fields).map((field) => [say("page-link-lacks", { field }), " "]);
  return assumed.length > 0 && h("p.mistake.assumed", { role: "status" }, assumed, say("page-link-whole"));
}

/** A rough length of time. @param {number} seconds */
function duration(seconds) {
  if (seconds < 55)
    return say("page-seconds", { count: seconds < 10 ? Math.ceil(seconds) : 5 * Math.ceil(seconds / 5) });
  return say("page-minutes", { count: Math.round(seconds / 60) });
}

/** The progress of long work, the offer to do it, or why it has no result. @param {Query<any>} query */
export function work(query) {
  const { state, refusal, progress, secondsLeft } = query;
  /** @param {Child} text @param {Child} action */
  const line = (text, action) => h("div.work", {}, text, action);
  const start = (/** @type {string} */ label) =>
    button(label, () => query.start(), { class: "primary", key: "act", "data-offer": state === "offered" });
  if (state === "cancelled") return line(h("p", {}, say("page-cancelled")), start(say("page-try-again")));
  if (state === "offered") {
    const cost = secondsLeft ? say("page-will-take", { time: duration(secondsLeft) }) : say("page-will-take-long");
    return line(h("p", {}, cost), start(say("page-count")));
  }
  if (refusal) return line(mistake(refusal), !refusal.field && start(say("page-try-again")));
  if (!query.late) return null;
  const { done = 0, total = null } = progress ?? {};
  const bar = { key: Boolean(total), "aria-label": say("page-progress") };
  const share = total ? percent(Math.min(done, total), total) : done > 0 && number(done);
  return line(
    [
      h("progress", total ? { ...bar, value: Math.min(done / total, 1) } : bar),
      h("p", {}, secondsLeft ? say("page-time-left", { time: duration(secondsLeft) }) : share),
    ],
    button(say("page-cancel"), () => query.cancel(), { key: "act" }),
  );
}

/** @param {"good" | "bad" | "plain"} tone @param {Child} headline @param {Child[]} details */
export function verdict(tone, headline, ...details) {
  const lines = details.map((detail) => detail && h("p", {}, detail));
  return h("div.verdict", { class: tone, role: "status" }, h("h2", {}, headline), lines);
}

/** What stands in an answer's place while there is none. @param {unknown} [refused] @param {Child} [why] */
export function noVerdict(refused, why) {
  return verdict("plain", refused ? say("page-no-answer") : "…", why);
}

/** Folded until it is asked for. @param {string} id @param {Child} summary @param {Child[]} content */
export function folded(id, summary, ...content) {
  return h("details", { id }, h("summary", {}, summary), h("div.stack", {}, content));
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
