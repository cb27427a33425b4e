// Brackets: the count as you type, and the completions a page at a time.

import { Query } from "../api.js";
import { h } from "../dom.js";
import { language, number, say } from "../language.js";
import { address, go } from "../link.js";
import { button, field, heading, iconButton, verdict, work } from "../widgets.js";

/**
 * @typedef {{ pattern: string, count: string, first: string, completions: string[],
 *   flaw: { kind: string, position: number | null } | null }} Listing
 */

/** @type {Query<Listing>} */
const catalogue = new Query("brackets");
const EXAMPLE = "(??(????)???????";
/** Longer numbers are shortened, and longer words are neither marked up nor drawn. */
const [MOST_DIGITS, MOST_DRAWN] = [24, 400];

/** @param {import("../link.js").Fields} fields */
export function brackets({ pattern = EXAMPLE, first = "" }) {
  /** @param {string} pattern @param {string} first @param {import("../link.js").Change} [how] */
  const show = (pattern, first, how) => go(address("brackets", { pattern, first: first || undefined }), how);
  const limit = pattern.length > MOST_DRAWN ? 5 : 12;
  const blank = pattern.trim() === "";
  if (!blank) catalogue.ask({ pattern, first: first.trim() || undefined, limit });
  const [listing, refusal] = blank ? [] : [catalogue.last, catalogue.refusal];

  return [
    heading(
      say("Brackets", "Скобки"),
      say(
        "Every way to put a bracket for each ? so that the line is balanced.",
        "Все способы заменить каждый знак ? скобкой так, чтобы запись стала правильной.",
      ),
    ),
    h(
      "div.split",
      {},
      h(
        "section.panel",
        {},
        field({
          id: "pattern",
          label: say("Pattern", "Шаблон"),
          value: pattern,
          rows: 3,
          hint: say("Of the signs ( ) and ?", "Из знаков ( ) и ?"),
          refusal: refusal?.field === "pattern" && refusal,
          type: (pattern) => show(pattern, "", first ? "step" : "touch"),
        }),
        h(
          "div.row",
          {},
          [6, 20, 100].map((holes) => button(`? × ${holes}`, () => show("?".repeat(holes), ""))),
        ),
        field({
          id: "first",
          label: say("Start the list at", "Начать список с"),
          value: first,
          hint: say("A number, or a completion to learn its number.", "Номер или сам вариант, чтобы узнать его номер."),
          refusal: refusal?.field === "first" && refusal,
          type: (first) => show(pattern, first, "touch"),
        }),
      ),
      h(
        "section.panel",
        {},
        !blank && !refusal?.field && work(catalogue),
        listing ? judgement(listing) : verdict("plain", "…"),
        listing && !listing.flaw && page(listing, BigInt(limit), (first) => show(pattern, String(first))),
      ),
    ),
  ];
}

/** `1,234`, or the two ends of a long number. @param {bigint} value */
function shortened(value) {
  const digits = String(value);
  return digits.length > MOST_DIGITS ? `${digits.slice(0, 6)}…${digits.slice(-6)}` : number(value);
}

/** @param {Listing} listing */
function judgement({ count, flaw }) {
  if (flaw) {
    const at = flaw.position;
    const why = {
      unopened: say(
        `The ) at position ${at} has nothing to close, even if every ? before it opens.`,
        `Скобке ) на месте ${at} нечего закрывать, даже если все ? перед ней открывают.`,
      ),
      unclosed: say(
        `The ( at position ${at} is never closed, even if every ? after it closes.`,
        `Скобка ( на месте ${at} не закроется, даже если все ? после неё закрывают.`,
      ),
    }[flaw.kind];
    return verdict(
      "bad",
      say("No completion", "Восстановить невозможно"),
      why ?? say("Brackets come in pairs, and the length is odd.", "Скобки идут парами, а длина нечётна."),
    );
  }
  if (count.length > MOST_DIGITS) {
    const rough = [`≈ ${number(Number(count.slice(0, 6)) / 1e5, 2)} × 10`, h("sup", {}, count.length - 1)];
    return verdict("good", [rough, say(" completions", " вариантов")], h("span.digits", { tabindex: 0 }, count));
  }
  // The last digits choose the word's form, and only they fit in a number.
  const form = new Intl.PluralRules(language).select(Number(count.slice(-6)) + (count.length > 6 ? 1e6 : 0));
  const noun =
    form === "one" ? say("completion", "вариант") : say("completions", form === "few" ? "варианта" : "вариантов");
  return verdict("good", `${number(BigInt(count))} ${noun}`);
}

/** @param {Listing} listing @param {bigint} size @param {(first: bigint) => void} turn */
function page({ pattern, completions, ...numbers }, size, turn) {
  const [first, count] = [BigInt(numbers.first), BigInt(numbers.count)];
  const more = first + size <= count;
  const rows = completions.map((word, at) => {
    const rank = first + BigInt(at);
    const drawn = word.length <= MOST_DRAWN;
    const signs = drawn ? [...word].map((sign, at) => h(pattern[at] === "?" ? "b" : "span", {}, sign)) : word;
    return h(
      "li",
      {},
      h("span.rank", { title: String(rank) }, shortened(rank)),
      h("code", {}, signs),
      drawn && skyline(word),
    );
  });
  return [
    h(
      "div.row",
      {},
      iconButton("start", say("First page", "Первая страница"), first > 1n && (() => turn(1n))),
      iconButton(
        "back",
        say("Previous page", "Предыдущая страница"),
        first > 1n && (() => turn(first > size ? first - size : 1n)),
        "ArrowLeft",
      ),
      iconButton("forward", say("Next page", "Следующая страница"), more && (() => turn(first + size)), "ArrowRight"),
      iconButton("end", say("Last page", "Последняя страница"), more && (() => turn(count - ((count - 1n) % size)))),
      button(say("At random", "Наугад"), count > 1n && (() => turn(randomUpTo(count)))),
    ),
    h("ol.completions", {}, rows),
    h(
      "p.hint",
      {},
      say(
        "Bold brackets stand for a ?. The line shows the depth.",
        "Жирные скобки стоят на месте ?. Линия показывает глубину.",
      ),
    ),
  ];
}

/** The spare digits make every number about equally likely. @param {bigint} count */
function randomUpTo(count) {
  const digits = Array.from({ length: String(count).length + 10 }, () => Math.floor(Math.random() * 10));
  return (BigInt(digits.join("")) % count) + 1n;
}

/** A step up for each `(`, and down for each `)`. @param {string} word */
function skyline(word) {
  const steps = [...word].map((sign) => (sign === "(" ? "l1-1" : "l1 1")).join("");
  const props = { viewBox: `0 0 ${word.length} ${word.length / 2}`, preserveAspectRatio: "none", "aria-hidden": true };
  return h("svg.skyline", props, h("path", { d: `M0 ${word.length / 2}${steps}` }));
}
