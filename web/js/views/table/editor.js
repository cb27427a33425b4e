// Laying out a deal, by clicking cards or by pasting it.

import { Draft } from "../../api.js";
import { SEATS, handText, seatName, sorted, without } from "../../cards/names.js";
import { pack } from "../../cards/pickers.js";
import { h, redraw } from "../../dom.js";
import { say } from "../../language.js";
import { button, choice, field } from "../../widgets.js";
import { FULL_HAND, dealRest } from "./deals.js";

/** @import { Analysis, Table, Update } from "./deals.js" */

/** @type {Draft<Analysis>} */
const draft = new Draft("pref/solve");
/** The seat that clicked cards go to. */
let receiver = 1;

/** Takes a card out of its hand. @param {Table} table @param {Update} update @param {string} card */
export function takeBack({ hands }, update, card) {
  receiver = hands.findIndex((hand) => hand.includes(card)) + 1;
  update({ hands: hands.map((hand) => without(hand, [card])) });
}

/** @param {Table} table @param {Update} update */
export function editor(table, update) {
  const { hands, lead } = table;
  const full = hands[receiver - 1].length === FULL_HAND;

  /** @param {string} card */
  const stateOf = (card) => {
    const holder = hands.findIndex((hand) => hand.includes(card)) + 1 || undefined;
    return { holder, chosen: holder === receiver, full: full && !holder };
  };
  /** @param {string} card */
  const pick = (card) => {
    const { holder } = stateOf(card);
    if (holder === receiver || full) return takeBack(table, update, card);
    const next = hands.map((hand, at) => (at === receiver - 1 ? sorted([...hand, card]) : without(hand, [card])));
    if (next[receiver - 1].length === FULL_HAND) {
      receiver = SEATS.find((seat) => next[seat - 1].length < FULL_HAND) ?? receiver;
    }
    update({ hands: next });
  };
  /** @param {number} seat */
  const receive = (seat) => {
    receiver = seat;
    redraw();
  };
  const clear = () => {
    receiver = 1;
    update({ hands: [[], [], []] });
  };
  const unfinished = hands.some((hand) => hand.length < FULL_HAND);

  return h(
    "section.panel.editor",
    {},
    choice(
      "receiver",
      say("Give cards to", "Кому сдавать"),
      SEATS.map((seat) => [seat, `${seat} ${seatName(seat)}`]),
      receiver,
      receive,
    ),
    pack(stateOf, pick),
    h(
      "div.row",
      {},
      button(say("Clear", "Очистить"), hands.flat().length > 0 && clear),
      button(say("Deal the rest", "Досдать"), unfinished && (() => update({ hands: dealRest(hands) }))),
    ),
    field({
      id: "deal",
      label: say("Or type or paste the deal", "Или вставьте расклад текстом"),
      rows: 4,
      value: draft.text(hands.map(handText).join("\n").trim()),
      hint: say(
        "A line each for the declarer, West and East, in any notation: 7S 10H, or ♠789X ♣8. A fourth line may name the leader: 1, 2 or 3.",
        "По строке на играющего, Запад и Восток, в любой записи: 7п 10ч или 78910В, 79, Д, -. В четвёртой строке может стоять, чей ход: 1, 2 или 3.",
      ),
      refusal: draft.refusal,
      type: (deal) => draft.type(deal, { deal, lead }, ({ deal }) => update({ hands: deal.hands, lead: deal.leader })),
    }),
  );
}
