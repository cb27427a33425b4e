// Charts. Every bar has its number beside it.

import { h, redraw } from "./dom.js";
import { percent, say } from "./language.js";
import { button } from "./widgets.js";

/** @import { Child } from "./dom.js" */

/** @param {string} title @param {Child} about @param {Child[]} content */
export function chart(title, about, ...content) {
  return h("section.panel.chart", { key: title }, h("h2", {}, title), h("p.hint", {}, about), content);
}

/** A ring filled to `share`, from 0 to 1. @param {number} share */
export function dial(share, figure = percent(share)) {
  const arc = { r: 44, pathLength: 1, "stroke-dasharray": `${share} 1`, transform: "rotate(-90)" };
  return h(
    "div.dial",
    {},
    h("svg", { viewBox: "-50 -50 100 100", "aria-hidden": true }, h("circle.track", { r: 44 }), h("circle.arc", arc)),
    h("strong", {}, figure),
  );
}

/**
 * @typedef {object} Bar
 * @property {Child} label
 * @property {number} share its length, up to 1; below 0 it is drawn as a loss
 * @property {Child} [figure] by default, the share as a percentage
 * @property {Child} [note]
 * @property {boolean} [chosen]
 * @property {() => void} [onclick] makes it a button
 */

/** @param {Bar[]} rows */
export function bars(rows) {
  return h(
    "div.bars",
    {},
    rows.map(({ label, share, figure = percent(share), note, chosen, onclick }) =>
      h(
        onclick ? "button.bar" : "div.bar",
        onclick ? { type: "button", onclick, "aria-pressed": chosen } : {},
        h("span.label", {}, label),
        h("span.meter", { class: share < 0 && "loss", style: { "--share": Math.abs(share) } }),
        h("span.share", {}, figure),
        h("span.note", {}, note),
      ),
    ),
  );
}

const SHORT_LIST = 6;
/** The long lists that are shown whole. @type {Set<string>} */
const unfolded = new Set();

/** The top of a long list, and a button for the rest. @param {string} name @param {Bar[]} rows */
export function topBars(name, rows) {
  if (rows.length <= SHORT_LIST + 2) return bars(rows);
  const whole = unfolded.has(name);
  const flip = () => {
    if (!unfolded.delete(name)) unfolded.add(name);
    redraw();
  };
  const label = whole ? say("page-show-fewer") : say("page-show-all", { count: rows.length });
  // Above the list, the button stays where it is as the list grows.
  return [h("div.row", {}, button(label, flip)), bars(whole ? rows : rows.slice(0, SHORT_LIST))];
}

/**
 * The chance of each number of tricks that can happen.
 * @param {number[]} shares @param {(share: number) => string} [figure]
 */
export function trickBars(shares, figure = percent) {
  const rows = shares.map((share, count) => ({ label: say("page-tricks", { count }), share, figure: figure(share) }));
  return bars(rows.filter(({ share }) => share > 0));
}
