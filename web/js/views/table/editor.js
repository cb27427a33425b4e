// Laying out a deal, by clicking cards or by pasting it.

import { FULL_HAND, PACK, SEATS, seatName, sorted, without } from "../../cards/names.js";
import { pack } from "../../cards/pickers.js";
import { h, redraw } from "../../dom.js";
import { say } from "../../language.js";
import { button, choice } from "../../widgets.js";
import { EMPTY, dealRest, sizeOf } from "./deals.js";
import { terms } from "./terms.js";
import { dealField, dealText, forgetText } from "./text.js";

/** @import { Table, Update } from "./deals.js" */

/** The seat that the user has chosen to give cards to. @type {number | undefined} */
let chosen;

/** Takes a card out of its hand. @param {Table} table @param {Update} update @param {string} card */
function takeBack({ hands }, update, card) {
  chosen = hands.findIndex((hand) => hand.includes(card)) + 1;
  update({ hands: hands.map((hand) => without(hand, [card])), played: [] }, "picking");
}

/** @param {Table} table @param {Update} update @returns {import("../../cards/felt.js").Scene} */
export function laidOut(table, update) {
  const { hands, contract } = table;
  return {
    hands,
    contract,
    discard: without(PACK, hands.flat()),
    active: table.edit && !dealText(table).refusal ? hands.flat() : [],
    press: (card) => takeBack(table, update, card),
    tag: (seat) => h("span.count", {}, `${hands[seat - 1].length}/${FULL_HAND}`),
  };
}

/** The chosen seat if it has room, else the first that has. The last two cards are the declarer's talon. @param {string[][]} hands */
function receiver(hands) {
  return [chosen ?? 1, ...SEATS].find((seat) => hands[seat - 1].length < FULL_HAND) ?? 1;
}

/** @param {Table} table @param {Update} update @param {() => void} play leaves the editor */
export function editor(table, update, play) {
  const { hands, lead, contract } = table;
  const { value, refusal, settled } = dealText(table);
  const seat = chosen ?? receiver(hands);

  /** @param {string} card */
  const holderOf = (card) => hands.findIndex((hand) => hand.includes(card)) + 1 || undefined;
  /** @param {string} card */
  const pick = (card) => {
    if (holderOf(card)) return takeBack(table, update, card);
    const to = receiver(hands);
    const hand = sorted([...hands[to - 1], card]);
    chosen = hand.length < FULL_HAND ? to : undefined;
    update({ hands: hands.with(to - 1, hand), played: [] }, "picking");
  };
  /** @param {number} seat */
  const receive = (seat) => {
    chosen = seat;
    redraw();
  };
  /** @param {Partial<Table>} deal */
  const lay = (deal) => {
    chosen = undefined;
    forgetText();
    update(deal);
  };
  const short = hands.some((hand) => hand.length < FULL_HAND);
  const ready = sizeOf(hands) !== "unfinished" && lead > 0 && contract !== "";

  return h(
    "section.panel.editor",
    {},
    dealField(table, update),
    choice(
      "receiver",
      say("page-give-to"),
      SEATS.map((seat) => [seat, `${seat} ${seatName(seat)}`]),
      seat,
      receive,
    ),
    pack((card) => ({ holder: holderOf(card), chosen: holderOf(card) === seat }), !refusal && pick),
    terms(table, update),
    h(
      "div.row",
      {},
      button(say("page-clear"), value !== "" && (() => lay(EMPTY))),
      button(say("page-deal-rest"), short && settled && (() => lay({ hands: dealRest(hands), played: [] }))),
      button(say("page-play-deal"), ready && settled && play, { class: "primary" }),
    ),
  );
}
