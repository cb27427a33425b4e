// Advice in whists: how high to bid with ten cards, and what to declare and discard with twelve.

import { conventionChoice, readConvention } from "../../cards/convention.js";
import { HandForm } from "../../cards/hand-form.js";
import { FULL_HAND, LEVELS, STRAINS, WITH_TALON, contractText } from "../../cards/names.js";
import { leadChoice } from "../../cards/pickers.js";
import { h } from "../../dom.js";
import { say } from "../../language.js";
import { go } from "../../link.js";
import { assumptions, choice, heading, menu, noVerdict, verdict } from "../../widgets.js";
import { oddsAddress } from "../odds/link.js";
import { adviceAddress, readCase } from "./link.js";
import { bidding } from "./ten.js";
import { declaring } from "./twelve.js";

/** @import { Case, Update } from "./link.js" */

const form = new HandForm();
const BIDS = LEVELS.flatMap((level) => STRAINS.map((strain) => level + strain));

/** @param {import("../../link.js").Fields} fields */
export function advice(fields) {
  const asked = readCase(fields);
  const { hand, lead, misere, bid } = asked;
  /** @type {Update} */
  const update = (change, how) => go(adviceAddress({ ...asked, ...change }), how);
  const { controls, unread } = form.draw(hand, update);
  const game = misere ? { contract: "misere" } : { at_least: bid };
  const question = { hand: hand.join(" "), lead, ...game, ...readConvention() };

  let results;
  if (unread) results = h("section.panel", {}, noVerdict(true));
  else if (hand.length === FULL_HAND) results = [bidding(asked, question, update), footnote(asked)];
  else if (hand.length === WITH_TALON) results = [declaring(asked, question, update), footnote(asked)];
  else {
    const wanted = verdict("plain", say("page-cards-chosen", { count: hand.length }), say("page-advice-choose"));
    results = h("section.panel", {}, wanted);
  }
  /** @type {[string, string][]} */
  const games = [
    ["tricks", say("page-for-tricks")],
    ["misere", say("page-misere")],
  ];
  /** @type {[string, string][]} */
  const bids = BIDS.map((bid) => [bid, contractText(bid)]);
  return [
    heading(say("page-advice-title"), say("page-advice-about")),
    h(
      "div.split",
      {},
      h(
        "section.panel.hand-form",
        {},
        controls,
        h(
          "div.row",
          {},
          choice("game", say("page-game"), games, misere ? "misere" : "tricks", (game) =>
            update({ misere: game === "misere" }),
          ),
          !misere && menu("bid", say("page-at-least"), bids, bid, (bid) => update({ bid })),
        ),
        leadChoice(lead, (lead) => update({ lead })),
        conventionChoice(),
      ),
      h("div.stack", { id: "results" }, assumptions(), results),
    ),
  ];
}

/** @param {Case} asked */
function footnote({ hand, discard, lead, misere }) {
  const href = oddsAddress({ hand, discard, lead, contract: "misere" });
  const model = [
    say("advice-model", { whist: misere ? "none" : readConvention().whist }),
    !misere && say("advice-closed-whist"),
    say("advice-estimate"),
  ];
  return [h("p.hint", {}, model.filter(Boolean).join(" ")), misere && h("a.onward", { href }, say("page-to-odds"))];
}
