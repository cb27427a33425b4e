// How the user's club keeps the score. It is remembered, and a shared link carries it in the address alone.

import { h } from "../dom.js";
import { say } from "../language.js";
import { current, expect, overrule } from "../link.js";
import { recall, remember } from "../storage.js";
import { button, choice, folded } from "../widgets.js";

export const SCORINGS = ["sochi", "leningrad", "rostov"];
/** @param {string} scoring */
export const scoringName = (scoring) => say("page-scoring", { scoring });

/** The first of each is the default. */
const OPTIONS = { scoring: SCORINGS, players: ["3", "4"], whist: ["best", "always"] };
/** @typedef {keyof typeof OPTIONS} Term */
const TERMS = /** @type {Term[]} */ (Object.keys(OPTIONS));

/** What a link has set. It stays in the address until the user chooses for himself. */
export const linkedConvention = () => Object.fromEntries(TERMS.map((term) => [term, current().fields[term]]));

/** The convention in force, as a link has it. @param {import("../link.js").Fields} [fields] */
export function conventionFields(fields = current().fields) {
  const own = recall("convention");
  /** @param {Term} term */
  const option = (term) => {
    const chosen = fields[term] ?? OPTIONS[term].find((one) => one === own[term]) ?? OPTIONS[term][0];
    return expect(chosen, new RegExp(OPTIONS[term].join("|")));
  };
  return { scoring: option("scoring"), players: option("players"), whist: option("whist") };
}

/** The convention as a request has it. @param {import("../link.js").Fields} [fields] */
export function readConvention(fields) {
  const chosen = conventionFields(fields);
  return { ...chosen, players: Number(chosen.players) };
}

export function conventionChoice() {
  const [chosen, own] = [conventionFields(), conventionFields({})];
  /** @param {Term} term @param {string} label @param {(option: string) => string} name */
  const one = (term, label, name) =>
    choice(
      term,
      label,
      OPTIONS[term].map((option) => [option, name(option)]),
      chosen[term],
      (option) => {
        remember("convention", { [term]: option });
        overrule(term);
      },
    );
  return folded(
    "convention",
    say("page-convention", {
      scoring: scoringName(chosen.scoring),
      players: Number(chosen.players),
      whist: chosen.whist,
    }),
    one("scoring", say("page-scoring-label"), scoringName),
    one("players", say("page-players-label"), String),
    one("whist", say("page-whist-label"), (whist) => say("page-whist", { whist })),
    TERMS.some((term) => chosen[term] !== own[term])
      ? h(
          "div.row",
          {},
          h("p.hint", {}, say("page-convention-linked")),
          button(say("page-own-convention"), () => overrule(...TERMS)),
        )
      : h("p.hint", {}, say("page-convention-hint")),
  );
}
