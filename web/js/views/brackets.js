// Brackets: the count as you type, and the completions a page at a time.

import { Query } from "../api.js";
import { reveal } from "../attention.js";
import { h } from "../dom.js";
import { EXAMPLES } from "../examples.js";
import { field } from "../field.js";
import { number, say } from "../language.js";
import { address, beforeTyping, go } from "../link.js";
import { button, heading, iconButton, noVerdict, verdict, work } from "../widgets.js";

/** @typedef {import("../api.js").Answer<"brackets">} Listing */

const catalogue = new Query("brackets");
/** Longer numbers are shortened, and longer words are neither marked up nor drawn. */
const [MOST_DIGITS, MOST_DRAWN] = [24, 400];

/** @param {import("../link.js").Fields} fields */
export function brackets({ pattern = "", first = "" }) {
  /** @param {string} pattern @param {string} first @param {import("../link.js").Change} [how] */
  const show = (pattern, first, how) => go(address("brackets", { pattern, first: first || undefined }), how);
  const limit = pattern.length > MOST_DRAWN ? 5 : 12;
  const blank = pattern.trim() === "";
  if (!blank) catalogue.ask({ pattern, first: first.trim() || undefined, limit });
  const [listing, refusal] = blank ? [] : [catalogue.last, catalogue.refusal];

  /** The page of the list comes back if its pattern does. @param {string} typed */
  const retype = (typed) => {
    const { pattern = "", first = "" } = beforeTyping();
    show(typed, typed.trim() === pattern.trim() ? first : "", "typing");
  };
  /** @param {number} holes */
  const example = (holes) =>
    button(`? × ${holes}`, () => {
      reveal("#results");
      show("?".repeat(holes), "");
    });

  return [
    heading(say("page-tab-brackets"), say("page-brackets-about")),
    h(
      "div.split",
      {},
      h(
        "section.panel",
        {},
        field({
          id: "pattern",
          label: say("page-pattern"),
          value: pattern,
          rows: 2,
          hint: say("page-pattern-hint"),
          refusal: refusal?.field === "pattern" && refusal,
          replacedBy: () => pattern === EXAMPLES.brackets.pattern,
          type: retype,
        }),
        h("div.row", {}, [6, 20, 100].map(example)),
        field({
          id: "first",
          label: say("page-start-at"),
          value: first,
          hint: say("page-start-at-hint"),
          refusal: refusal?.field === "first" && refusal,
          type: (first) => show(pattern, first, "typing"),
        }),
      ),
      h(
        "section.panel",
        { id: "results" },
        listing ? judgement(listing) : noVerdict(refusal),
        !blank && !refusal?.field && work(catalogue),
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
function judgement({ flaw, ...listing }) {
  const count = listing.count ?? "0";
  if (flaw) {
    const why = say("page-brackets-flaw", { kind: flaw.kind, position: String(flaw.position) });
    return verdict("bad", say("page-no-completion"), why);
  }
  if (count.length <= MOST_DIGITS) return verdict("good", say("page-completions", { count: BigInt(count) }));
  const power = String(count.length - 1).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  const rough = `${number(Number(count.slice(0, 6)) / 1e5, 2)} × 10${power}`;
  return verdict("good", say("page-about-completions", { rough }), h("span.digits", { tabindex: 0 }, count));
}

/** @param {Listing} listing @param {bigint} size @param {(first: bigint) => void} turn */
function page({ pattern, completions, ...numbers }, size, turn) {
  const [first, count] = [BigInt(numbers.first ?? 1), BigInt(numbers.count ?? 0)];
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
      iconButton("start", say("page-first-page"), first > 1n && (() => turn(1n))),
      iconButton(
        "back",
        say("page-previous-page"),
        first > 1n && (() => turn(first > size ? first - size : 1n)),
        "ArrowLeft",
      ),
      iconButton("forward", say("page-next-page"), more && (() => turn(first + size)), "ArrowRight"),
      iconButton("end", say("page-last-page"), more && (() => turn(count - ((count - 1n) % size)))),
      button(say("page-at-random"), count > 1n && (() => turn(randomUpTo(count)))),
    ),
    h("ol.completions", {}, rows),
    h("p.hint", {}, say("page-completions-key")),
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
