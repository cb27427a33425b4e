// The green cloth: three hands, and the trick between them.

import { face } from "../../cards/faces.js";
import { SEATS, SUITS, cardName, inSuit, seatName, sorted, tricks } from "../../cards/names.js";
import { h } from "../../dom.js";
import { say } from "../../language.js";

/** @import { Analysis, Table, Update } from "./deals.js" */

/**
 * @param {Table} table
 * @param {Analysis | undefined} analysis
 * @param {Update} update
 * @param {(card: string) => void} press what a click on a card does
 */
export function felt(table, analysis, update, press) {
  const hands = analysis && !table.edit ? analysis.hands : table.hands;
  const seats = SEATS.map((seat) => {
    const moving = !table.edit && analysis?.turn === seat;
    const values = moving && table.you.includes(seat) ? analysis.values : [];
    const hand = sorted(hands[seat - 1]);

    /** @param {string} card @param {number} at */
    const slot = (card, at) => {
      const value = values.find((value) => value.card === card)?.tricks;
      const shown = table.values && value !== undefined;
      const best = value === analysis?.tricks;
      const worth = shown ? `, ${tricks(value)}${best ? say(", best", ", лучший ход") : ""}` : "";
      const props = {
        type: "button",
        class: values.length > 0 && value === undefined && "barred",
        disabled: !table.edit && value === undefined,
        "data-glide": card,
        "data-heir": card === values[0]?.card,
        "aria-label": cardName(card) + worth,
        onclick: () => press(card),
      };
      const badge = shown && h("span.value", { class: best ? "best" : "worse" }, value);
      const style = { "--place": at - (hand.length - 1) / 2 };
      return h("div.slot", { key: card, style }, h("button.card", props, face(card), badge));
    };
    const suits = SUITS.map((suit) => h("div.suit", { key: suit }, inSuit(hand, suit).map(slot)));
    return h(
      "section.seat",
      { key: seat, class: [`seat-${seat}`, moving && "moving"], "aria-label": seatName(seat) },
      plate(table, seat, analysis?.taken[seat - 1] ?? 0, update),
      h("div.hand", {}, seat === 1 ? hand.map(slot) : suits),
    );
  });
  return h("div.felt", {}, seats, analysis && discard(analysis.out_of_play), trick(table.edit ? undefined : analysis));
}

/** @param {Table} table @param {number} seat @param {number} taken @param {Update} update */
function plate({ you, edit, hands }, seat, taken, update) {
  const name = h("strong", {}, seatName(seat));
  if (edit)
    return h("header.plate", {}, h("span.tally", {}, seat), name, h("span.count", {}, `${hands[seat - 1].length}/10`));
  const yours = you.includes(seat);
  const swap = () => update({ you: SEATS.filter((other) => (other === seat ? !yours : you.includes(other))) });
  const title = say("Change who plays this hand", "Сменить, кто играет за эту руку");
  return h(
    "header.plate",
    {},
    h("span.tally", { role: "img", title: tricks(taken), "aria-label": tricks(taken) }, taken),
    name,
    h("button.who", { type: "button", title, onclick: swap }, yours ? say("you", "вы") : say("solver", "машина")),
  );
}

/** @param {string[]} cards */
function discard(cards) {
  if (cards.length !== 2) return null;
  const faces = cards.map((card) =>
    h("div.card", { key: card, role: "img", "aria-label": cardName(card) }, face(card)),
  );
  return h("figure.discard", {}, h("div", {}, faces), h("figcaption", {}, say("Discard", "Снос")));
}

/** A finished trick stays in sight until the next lead. @param {Analysis | undefined} analysis */
function trick(analysis) {
  const played = analysis?.played ?? [];
  const steps = played.slice(-(played.length % 3 || 3));
  const winner = steps.length === 3 && analysis?.winners[played.length / 3 - 1];
  const cards = steps.map(({ player, card }) => {
    const props = {
      key: card,
      class: [`from-${player}`, winner && (winner === player ? "winning" : "beaten")],
      role: "img",
      "aria-label": `${seatName(player)}: ${cardName(card)}`,
      "data-glide": card,
    };
    return h("div.card", props, face(card));
  });
  let caption = "";
  if (winner) caption = say(`${seatName(winner)} takes it`, `Берёт ${seatName(winner)}`);
  else if (analysis?.turn) caption = say(`${seatName(analysis.turn)} to play`, `Ходит ${seatName(analysis.turn)}`);
  return h("figure.trick", { "aria-live": "polite" }, h("div", {}, cards), h("figcaption", {}, caption));
}
