// The odds of a hand: with ten cards, of the bid; with twelve, of each discard.

import { conventionChoice } from "../../cards/convention.js";
import { HandForm } from "../../cards/hand-form.js";
import { FULL_HAND, WITH_TALON } from "../../cards/names.js";
import { contractChoice, leadChoice } from "../../cards/pickers.js";
import { h } from "../../dom.js";
import { say } from "../../language.js";
import { go } from "../../link.js";
import { assumptions, heading, noVerdict, toggle, verdict } from "../../widgets.js";
import { adviceAddress } from "../advice/link.js";
import { oddsAddress, readOutlook } from "./link.js";
import { beforeTalon } from "./ten.js";
import { afterTalon } from "./twelve.js";

/** @import { Outlook, Update } from "./link.js" */

const form = new HandForm();

/** @param {import("../../link.js").Fields} fields */
export function odds(fields) {
  const outlook = readOutlook(fields);
  const { hand, lead, contract, open = false } = outlook;
  /** @type {Update} */
  const update = (change, how) => go(oddsAddress({ ...outlook, ...change }), how);
  const { controls, unread } = form.draw(hand, update);
  return [
    heading(say("page-odds-title"), `${say("page-odds-about")} ${say("pref-assumes-open-cards")}`),
    h(
      "div.split",
      {},
      h(
        "section.panel.hand-form",
        {},
        controls,
        contractChoice(contract, (contract) => update({ contract })),
        leadChoice(lead, (lead) => update({ lead })),
        lead === 1 && toggle(say("page-open-lead"), open, (open) => update({ open })),
        contract === "misere" && hand.length === WITH_TALON && conventionChoice(),
      ),
      h(
        "div.stack",
        { id: "results" },
        assumptions(),
        unread ? h("section.panel", {}, noVerdict(true)) : results(outlook, update),
      ),
    ),
  ];
}

/** @param {Outlook} outlook @param {Update} update */
function results(outlook, update) {
  const { hand, lead, contract } = outlook;
  const misere = contract === "misere";
  const whole = hand.length === FULL_HAND || hand.length === WITH_TALON;
  const advice = whole && h("a.onward", { href: adviceAddress({ hand, lead, misere }) }, say("page-to-advice"));
  if (hand.length === WITH_TALON) return [afterTalon(outlook, update), advice];
  if (hand.length === FULL_HAND && misere) return [beforeTalon(outlook, update), advice];
  const wanted = verdict("plain", say("page-cards-chosen", { count: hand.length }), say("page-odds-choose"));
  return h("section.panel", {}, wanted, advice);
}
