// Laying out a deal, by clicking cards or by pasting it.

import { Draft } from "../../api.js";
import { FULL_HAND, PACK, SEATS, handText, seatName, sorted, without } from "../../cards/names.js";
import { pack } from "../../cards/pickers.js";
import { h, redraw } from "../../dom.js";
import { say } from "../../language.js";
import { beforeTyping } from "../../link.js";
import { button, choice, field } from "../../widgets.js";
import { dealRest, readTable, sizeOf } from "./deals.js";

/** @import { Table, Update } from "./deals.js" */

const draft = new Draft("pref/deal");
/** The seat that the user has chosen to give cards to. @type {number | undefined} */
let chosen;

/** The deal as text. While it is unread, there is no answer and no play. @param {Table} table */
export const dealText = ({ hands }) => draft.show(hands.map(handText).join("\n").trim());

export const forgetText = () => draft.drop();

/** Takes a card out of its hand. @param {Table} table @param {Update} update @param {string} card */
function takeBack({ hands }, update, card) {
  chosen = hands.findIndex((hand) => hand.includes(card)) + 1;
  update({ hands: hands.map((hand) => without(hand, [card])), played: [] }, "picking");
}

/** @param {Table} table @param {Update} update @returns {import("../../cards/felt.js").Scene} */
export function laidOut(table, update) {
  const { hands } = table;
  return {
    hands,
    discard: without(PACK, hands.flat()),
    active: table.edit ? hands.flat() : [],
    press: (card) => takeBack(table, update, card),
    tag: (seat) => h("span.count", {}, `${hands[seat - 1].length}/${FULL_HAND}`),
  };
}

/** The chosen seat if it has room, else the first that has. The last two cards are the declarer's talon. @param {string[][]} hands */
function receiver(hands) {
  return [chosen ?? 1, ...SEATS].find((seat) => hands[seat - 1].length < FULL_HAND) ?? 1;
}

/**
 * A text changes only what it names, and the cards played stay if it names the same deal.
 * @param {import("../../api.js").Answer<"pref/deal">} read @returns {Partial<Table>}
 */
function typedDeal(read) {
  const before = readTable(beforeTyping());
  const deal = {
    hands: read.hands.map(sorted),
    lead: read.lead ?? before.lead,
    contract: read.contract ?? before.contract,
  };
  const same = JSON.stringify(Object.values(deal)) === JSON.stringify([before.hands, before.lead, before.contract]);
  return { ...deal, played: same ? before.played : [] };
}

/** @param {Table} table @param {Update} update @param {() => void} play leaves the editor */
export function editor(table, update, play) {
  const { hands } = table;
  const { value, refusal, settled } = dealText(table);
  const seat = chosen ?? receiver(hands);

  /** @param {string} card */
  const holderOf = (card) => hands.findIndex((hand) => hand.includes(card)) + 1 || undefined;
  /** @param {string} card */
  const pick = (card) => {
    const holder = holderOf(card);
    if (holder && (holder === seat || hands[seat - 1].length >= FULL_HAND)) return takeBack(table, update, card);
    const to = receiver(hands);
    const next = hands.map((hand, at) => (at === to - 1 ? sorted([...hand, card]) : without(hand, [card])));
    chosen = next[to - 1].length < FULL_HAND ? to : undefined;
    update({ hands: next, played: [] }, "picking");
  };
  /** @param {number} seat */
  const receive = (seat) => {
    chosen = seat;
    redraw();
  };
  /** @param {string[][]} hands @param {import("../../link.js").Change} [how] */
  const lay = (hands, how) => {
    chosen = undefined;
    draft.drop();
    update({ hands, played: [] }, how);
  };
  /** @param {string} deal */
  const type = (deal) => {
    if (deal === "") lay([[], [], []], "typing");
    else draft.type(deal, { deal }, (read) => update(typedDeal(read), "typing"));
  };
  const unfinished = hands.some((hand) => hand.length < FULL_HAND);

  return h(
    "section.panel.editor",
    {},
    field({
      id: "deal",
      props: { "data-heir": true },
      label: say("page-deal-label"),
      rows: 4,
      value,
      hint: say("page-deal-hint"),
      refusal,
      type,
    }),
    choice(
      "receiver",
      say("page-give-to"),
      SEATS.map((seat) => [seat, `${seat} ${seatName(seat)}`]),
      seat,
      receive,
    ),
    pack((card) => ({ holder: holderOf(card), chosen: holderOf(card) === seat }), pick),
    h(
      "div.row",
      {},
      button(say("page-clear"), value !== "" && (() => lay([[], [], []]))),
      button(say("page-deal-rest"), unfinished && (() => lay(dealRest(hands)))),
      button(say("page-play-deal"), sizeOf(hands) !== "unfinished" && settled && play, { class: "primary" }),
    ),
  );
}
