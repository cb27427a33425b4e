// Charts. Every bar has its number beside it.

import { h } from "../../dom.js";
import { number, percent } from "../../language.js";

/** @import { Child } from "../../dom.js" */

/** A ring filled to `part` of `whole`. @param {number} part @param {number} whole */
export function dial(part, whole) {
  const arc = { r: 44, pathLength: 1, "stroke-dasharray": `${part / whole} 1`, transform: "rotate(-90)" };
  return h(
    "div.dial",
    {},
    h("svg", { viewBox: "-50 -50 100 100", "aria-hidden": true }, h("circle.track", { r: 44 }), h("circle.arc", arc)),
    h("strong", {}, percent(part, whole)),
  );
}

/**
 * Bars from left to right. One with `onclick` is a button.
 * @param {{ label: Child, part: number, whole: number, note?: Child, chosen?: boolean, onclick?: () => void }[]} rows
 */
export function bars(rows) {
  return h(
    "div.bars",
    {},
    rows.map(({ label, part, whole, note, chosen, onclick }) =>
      h(
        onclick ? "button.bar" : "div.bar",
        onclick ? { type: "button", onclick, "aria-pressed": chosen } : {},
        h("span.label", {}, label),
        h("span.meter", { style: { "--share": part / whole }, title: `${number(part)} / ${number(whole)}` }),
        h("span.share", {}, percent(part, whole)),
        h("span.note", {}, note),
      ),
    ),
  );
}

/** A column for each count, numbered from 0. @param {number[]} counts @param {(at: number) => string} name */
export function columns(counts, name) {
  const [whole, most] = [counts.reduce((sum, count) => sum + count), Math.max(...counts)];
  return h(
    "div.columns",
    {},
    counts.map((count, at) => {
      const label = `${name(at)}: ${percent(count, whole)} (${number(count)})`;
      return h(
        "div",
        { role: "img", "aria-label": label, title: label },
        h("span.share", {}, count > 0 && percent(count, whole)),
        h("span.column", { style: { "--share": count / most } }),
        h("span.label", {}, at),
      );
    }),
  );
}
