// The green cloth: three hands, and the trick between them.

import { h } from "../dom.js";
import { say } from "../language.js";
import { face } from "./faces.js";
import { SEATS, SUITS, cardName, held, seatName, suitOf, tricks } from "./names.js";

/**
 * @import { Child } from "../dom.js"
 *
 * @typedef {object} Play
 * @property {number | null} turn
 * @property {number[]} taken
 * @property {{ player: number, card: string }[]} played
 * @property {number[]} winners
 *
 * @typedef {object} Scene
 * @property {string[][]} hands
 * @property {string} contract
 * @property {Play} [play] none while the cards are laid out
 * @property {string[]} discard shown if it is two cards
 * @property {string[]} active the cards that can be pressed
 * @property {(card: string) => void} press
 * @property {string[]} [raised] drawn out of their hand
 * @property {(card: string) => { text: Child, best: boolean, name: string } | undefined} [badge]
 * @property {(seat: number) => Child} tag what stands beside a seat's name
 */

/** @param {Scene} scene */
export function felt({ hands, contract, play, discard, active, press, raised, badge, tag }) {
  const seats = SEATS.map((seat) => {
    const moving = play?.turn === seat;
    const hand = held(hands[seat - 1], contract);

    /** @param {string} card @param {number} at */
    const slot = (card, at) => {
      const mark = badge?.(card);
      const props = {
        type: "button",
        class: moving && active.length > 0 && !active.includes(card) && "barred",
        disabled: !active.includes(card),
        "data-glide": card,
        "data-heir": card === hand.find((card) => active.includes(card)),
        "aria-label": mark ? `${cardName(card)}, ${mark.name}` : cardName(card),
        "aria-pressed": raised && active.includes(card) ? raised.includes(card) : undefined,
        onclick: () => press(card),
      };
      const value = mark && h("span.value", { class: mark.best ? "best" : "worse" }, mark.text);
      const style = { "--place": at - (hand.length - 1) / 2 };
      return h("div.slot", { key: card, style }, h("button.card", props, face(card), value));
    };
    const suits = SUITS.map((suit) =>
      h("div.suit", { key: suit }, hand.filter((card) => suitOf(card) === suit).map(slot)),
    );
    const taken = play?.taken[seat - 1] ?? 0;
    const tally = play && h("span.tally", { role: "img", title: tricks(taken), "aria-label": tricks(taken) }, taken);
    return h(
      "section.seat",
      { key: seat, class: [`seat-${seat}`, moving && "moving"], "aria-label": seatName(seat) },
      h("header.plate", {}, tally, h("strong", {}, seatName(seat)), tag(seat)),
      h("div.hand", {}, seat === 1 ? hand.map(slot) : suits),
    );
  });
  return h("div.felt", {}, seats, discard.length === 2 && putAway(discard), trick(play));
}

/** @param {string[]} cards */
function putAway(cards) {
  const faces = cards.map((card) =>
    h("div.card", { key: card, role: "img", "aria-label": cardName(card) }, face(card)),
  );
  return h("figure.discard", {}, h("div", {}, faces), h("figcaption", {}, say("pref-column-discard")));
}

/** A finished trick stays in sight until the next lead. @param {Play | undefined} play */
function trick(play) {
  const played = play?.played ?? [];
  const steps = played.slice(-(played.length % 3 || 3));
  const winner = steps.length === 3 && play?.winners[played.length / 3 - 1];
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
  if (winner) caption = say("page-takes-it", { seat: seatName(winner) });
  else if (play?.turn) caption = say("page-to-play", { seat: seatName(play.turn) });
  return h("figure.trick", { "aria-live": "polite" }, h("div", {}, cards), h("figcaption", {}, caption));
}

/** The solver waits before a card, and longer over a finished trick, in milliseconds. @param {string[]} played */
export const pauseAfter = (played) => (played.length > 0 && played.length % 3 === 0 ? 1000 : 450);
