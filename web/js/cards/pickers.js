// The controls that the card table and the odds share.

import { h } from "../dom.js";
import { say } from "../language.js";
import { choice, grid } from "../widgets.js";
import { chip, sign } from "./faces.js";
import { PACK, SEATS, SUITS, cardName, seatName, suitName } from "./names.js";

/**
 * All 32 cards, to click.
 * @param {(card: string) => { chosen: boolean, holder?: number, full?: boolean }} stateOf
 * @param {(card: string) => void} pick
 */
export function pack(stateOf, pick) {
  const cells = PACK.map((card) => {
    const { chosen, holder, full } = stateOf(card);
    const props = {
      class: holder && "held",
      "aria-pressed": chosen,
      "aria-disabled": Boolean(full),
      "aria-label": cardName(card) + (holder ? `, ${seatName(holder)}` : ""),
      onclick: full ? undefined : () => pick(card),
    };
    return h("button", props, chip(card), holder && h("small", {}, holder));
  });
  return grid("pack", say("The pack", "Колода"), 8, cells);
}

/** @param {string} chosen @param {(contract: string) => void} choose */
export function contractChoice(chosen, choose) {
  /** @type {[string, import("../dom.js").Child, string?][]} */
  const options = SUITS.map((suit) => [suit, sign(suit), suitName(suit)]);
  options.unshift(["misere", say("Misère", "Мизер")]);
  options.push(["NT", say("NT", "БК"), say("No trumps", "Без козыря")]);
  return choice("contract", say("Contract", "Контракт"), options, chosen, choose);
}

/** @param {number} chosen @param {(seat: number) => void} choose */
export function leadChoice(chosen, choose) {
  return choice(
    "lead",
    say("First lead", "Первый ход"),
    SEATS.map((seat) => [seat, seatName(seat)]),
    chosen,
    choose,
  );
}
