// The first screen: one tap deals a pulka. Its rules can be set, and a record can be pasted for review.

import { houseRules, rulesSummary } from "../../cards/house-rules.js";
import { h, redraw } from "../../dom.js";
import { Draft } from "../../draft.js";
import { field } from "../../field.js";
import { say } from "../../language.js";
import { recall, remember } from "../../storage.js";
import { askFirst, button, choice, folded } from "../../widgets.js";
import { goTo, openSingle } from "./link.js";
import { LEVELS, savedPulka } from "./store.js";
import { picture } from "./table.js";

/** @import { Pulka } from "./store.js" */

/** A short pool suits a phone, and with aid all three pools close together. */
const USUAL = { rules: { pool: 10, aid: true }, level: "master" };
const FAN = ["AS", "KC", "QD", "JH"];

/** @returns {Pick<Pulka, "rules" | "level">} */
function chosen() {
  const { rules, level } = recall("play");
  return { rules: { ...(rules ?? USUAL.rules) }, level: LEVELS.find((one) => one === level) ?? USUAL.level };
}

/** @param {Partial<Pulka>} change */
function choose(change) {
  remember("play", change);
  redraw();
}

function begin() {
  savedPulka.write({ ...chosen(), seed: crypto.getRandomValues(new Uint32Array(1))[0], deals: [] });
  goTo();
}

/** @param {boolean} isAtStake whether a new pulka would take the place of an unfinished one */
export function start(isAtStake) {
  const { rules, level } = chosen();
  const levelName = (/** @type {string} */ level) => say("page-play-level", { level });
  return h(
    "div.lobby",
    {},
    h(
      "div.baize",
      {},
      h(
        "div.fan",
        { "aria-hidden": true },
        FAN.map((card, at) => picture(card, { style: { "--place": at - 1.5 } })),
      ),
      h("div.verdict", {}, h("h1", {}, say("page-play-title")), h("p", {}, say("page-play-about"))),
      askFirst(say("page-play-start"), isAtStake && say("page-play-replace"), begin, {
        class: "large",
        "data-heir": true,
      }),
      savedPulka.read() && h("a", { href: "#play" }, say("page-play-return")),
    ),
    h(
      "div.panel",
      {},
      folded(
        "settings",
        `${rulesSummary(rules)} · ${levelName(level)}`,
        choice(
          "opponents",
          say("page-play-opponents"),
          LEVELS.map((one) => [one, levelName(one)]),
          level,
          (level) => choose({ level }),
        ),
        houseRules(rules, (rules) => choose({ rules })),
      ),
      folded("paste", say("page-play-paste"), recordForm(level)),
    ),
    h(
      "div.row.welcome",
      {},
      h("a", { href: "#advice?hand=" }, say("page-welcome-advice")),
      h("a", { href: "#table?hands=--&contract=misere&edit=1" }, say("page-welcome-table")),
      h("a", { href: "#practice" }, say("page-welcome-practice")),
    ),
  );
}

const draft = new Draft("pref/record");
/** @type {import("./store.js").Deal | undefined} */
let pasted;

/** @param {string} level of the engines, should he play the deal on */
function recordForm(level) {
  const { value, refusal, settled } = draft.show("", "");
  /** @param {string} text */
  const type = (text) => {
    pasted = undefined;
    if (text.trim()) draft.type(text, { text }, (deal) => (pasted = deal));
    else draft.drop();
  };
  const deal = settled && pasted;
  return [
    field({
      id: "record",
      label: say("page-play-record"),
      hint: say("page-play-record-hint"),
      rows: 6,
      value,
      refusal,
      type,
    }),
    button(say("page-play-review"), deal && (() => openSingle("record", { deal: { ...deal, ended: true }, level })), {
      class: "primary",
    }),
  ];
}
