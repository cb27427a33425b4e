// Advice in whists for any seat: the engine's answer, then the exact figures with open cards.

import { conventionChoice, readConvention } from "../../cards/convention.js";
import { HandForm } from "../../cards/hand-form.js";
import { FULL_HAND, LEVELS, SEATS, STRAINS, WITH_TALON, contractText } from "../../cards/names.js";
import { h } from "../../dom.js";
import { say } from "../../language.js";
import { go } from "../../link.js";
import { assumptions, choice, heading, menu, noVerdict, verdict } from "../../widgets.js";
import { oddsAddress } from "../odds/link.js";
import { atTheTable } from "./engine.js";
import { adviceAddress, readCase, seatOf } from "./link.js";
import { bidding } from "./ten.js";
import { declaring } from "./twelve.js";

/** @import { Case, Update } from "./link.js" */

const form = new HandForm();
const BIDS = LEVELS.flatMap((level) => STRAINS.map((strain) => level + strain));

/** @param {import("../../link.js").Fields} fields */
export function advice(fields) {
  const asked = readCase(fields);
  const { hand, lead } = asked;
  const hasTalon = hand.length === WITH_TALON;
  /** @type {Update} */
  const update = (change, how) => go(adviceAddress({ ...asked, ...change }), how);
  /** The calls were made on other terms. @type {Update} */
  const restart = (change, how) => update({ calls: undefined, shown: [], ...change }, how);
  const { controls, unread } = form.draw(hand, (change, how) => {
    // While he mends his ten cards, the calls stand.
    const stand = [hand, change.hand ?? []].every(({ length }) => length > 0 && length <= FULL_HAND);
    restart({ ...change, talon: [], calls: stand ? asked.calls : undefined }, how);
  });

  let results;
  if (unread) results = h("section.panel", {}, noVerdict(true));
  else if (hand.length === FULL_HAND || hasTalon) {
    const { table, shown } = atTheTable(asked, update);
    results = [shown, withOpenCards(asked, table, update)];
  } else {
    const wanted = verdict("plain", say("page-cards-chosen", { count: hand.length }), say("page-advice-choose"));
    results = h("section.panel", {}, wanted);
  }
  return [
    heading(say("page-advice-title"), say("page-advice-about")),
    h(
      "div.split",
      {},
      h(
        "section.panel.hand-form",
        {},
        controls,
        choice(
          "seat",
          say("page-ask-seat"),
          SEATS.map((seat) => [seat, say("page-ask-hand", { seat })]),
          seatOf(lead),
          (seat) => restart({ lead: seatOf(seat), ...(!hasTalon && { talon: [] }) }),
        ),
        hasTalon && terms(asked, restart),
        conventionChoice(),
      ),
      h("div.stack", { id: "results" }, assumptions(), results),
    ),
  ];
}

/** What he plays, and how high the bidding went. @param {Case} asked @param {Update} update */
function terms({ hand, misere, bid, calls }, update) {
  /** @type {[string, string][]} */
  const games = [
    ["tricks", say("page-for-tricks")],
    ["misere", say("page-misere")],
  ];
  /** @type {[string, string][]} */
  const bids = BIDS.map((bid) => [bid, contractText(bid)]);
  return h(
    "div.row",
    {},
    choice("game", say("page-game"), games, misere ? "misere" : "tricks", (game) =>
      update({ misere: game === "misere" }),
    ),
    !misere &&
      (hand.length === WITH_TALON || !calls) &&
      menu("bid", say("page-at-least"), bids, bid, (bid) => update({ bid })),
  );
}

/**
 * The analyser speaks for a declarer: with twelve cards, or with ten when he may bid.
 * @param {Case} asked @param {import("./calls.js").Table | undefined} table @param {Update} update
 */
function withOpenCards(asked, table, update) {
  const { hand, lead, misere, calls } = asked;
  const hasTalon = hand.length === WITH_TALON;
  const open = table?.phase === "bid" && table.chooser === seatOf(lead) ? table.legal : [];
  const bid = hasTalon || !calls ? asked.bid : open.find((call) => BIDS.includes(call));
  if (!bid) return null;
  const game = misere ? { contract: "misere" } : { at_least: bid };
  const question = { hand: hand.join(" "), lead, ...game, ...readConvention() };
  return h(
    "div.stack",
    { id: "exact" },
    h("h2", {}, say("page-ask-open-cards")),
    hasTalon
      ? declaring(asked, question, update)
      : [terms(asked, update), bidding({ ...asked, bid }, question, update)],
    footnote(asked),
  );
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
