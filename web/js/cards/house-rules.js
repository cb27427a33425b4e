// The rules of a pulka: the convention, the pool's length and the house rules, as the fields of a request.

import { h } from "../dom.js";
import { say } from "../language.js";
import { choice, folded, menu, toggle } from "../widgets.js";
import { SCORINGS, scoringName } from "./convention.js";
import { USUAL_POOL } from "./paper.js";

/** @typedef {import("../../types/api.js").SheetScore["rules"]} Rules */

/** The usual values, of which the first is the default. A sheet's text may have any other. */
const MENUS = {
  pool: [USUAL_POOL, 5, 10, 15, 30, 40, 50, 100],
  all_pass: [1, 2, "1-2", "1-2-3", "1-2-4", "2-4-6"],
  exit: [6, "6-7", "6-7-8"],
};
const SWITCHES = /** @type {const} */ ([
  "aid",
  "stalingrad",
  "talon_premium",
  "without_three",
  "no_jumps",
  "late_half",
  "check_ten",
  "open_lead",
]);
const WHISTS = /** @type {const} */ (["greedy", "gentleman"]);

/** @param {Rules} rules */
const houseRuleCount = (rules) =>
  ["all_pass", "exit", ...WHISTS, ...SWITCHES].filter((rule) => rules[/** @type {keyof Rules} */ (rule)]).length;

/** `Sochi to 20, 2 house rules`. @param {Rules} rules */
export function rulesSummary(rules) {
  const scoring = scoringName(String(rules.scoring ?? SCORINGS[0]));
  return say("page-rule-summary", { scoring, pool: String(rules.pool ?? USUAL_POOL), count: houseRuleCount(rules) });
}

/** @param {Rules} rules @param {(rules: Rules) => void} change is given all of them */
export function houseRules(rules, change) {
  /** A rule that is as by default is left out. @param {Record<string, unknown>} fields */
  const set = (fields) => change(Object.fromEntries(Object.entries({ ...rules, ...fields }).filter(([, on]) => on)));
  /** @param {keyof typeof MENUS} rule @param {string} label */
  const values = (rule, label) => {
    const [usual] = MENUS[rule];
    // The last of a row of prices stays, so `1-2-2` is `1-2`.
    const chosen = String(rules[rule] ?? usual).replace(/(-\d+)\1$/, "$1");
    const all = [...new Set([...MENUS[rule].map(String), chosen])];
    if (rule === "pool") all.sort((one, other) => Number(one) - Number(other));
    return menu(
      `rule-${rule}`,
      label,
      all.map((value) => [value, value]),
      chosen,
      (value) => set({ [rule]: value !== String(usual) && value }),
    );
  };
  return h(
    "div.stack.house-rules",
    {},
    h(
      "div.row",
      {},
      choice(
        "rule-scoring",
        say("page-scoring-label"),
        SCORINGS.map((scoring) => [scoring, scoringName(scoring)]),
        String(rules.scoring ?? SCORINGS[0]),
        (scoring) => set({ scoring }),
      ),
      values("pool", say("page-rule-pool")),
    ),
    folded(
      "house-rules",
      say("page-rule-house", { count: houseRuleCount(rules) }),
      h("div.row", {}, values("all_pass", say("page-rule-all-pass")), values("exit", say("page-rule-exit"))),
      menu(
        "rule-whist",
        say("page-rule-whist"),
        ["usual", ...WHISTS].map((whist) => [whist, say("page-rule-whist-kind", { whist })]),
        WHISTS.find((whist) => rules[whist]) ?? "usual",
        (whist) => set({ greedy: whist === "greedy", gentleman: whist === "gentleman" }),
      ),
      SWITCHES.map((rule) =>
        toggle(say("page-rule-switch", { rule }), Boolean(rules[rule]), (on) => set({ [rule]: on })),
      ),
    ),
  );
}
