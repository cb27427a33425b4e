// The controls that the Preferans views share.

import { h } from "../dom.js";
import { say } from "../language.js";
import { choice, grid } from "../widgets.js";
import { chip, face, sign } from "./faces.js";
import { LEVELS, PACK, SEATS, STRAINS, SUITS, cardName, seatName, splitContract, suitName, without } from "./names.js";

/** @import { Child } from "../dom.js" */

/**
 * All 32 cards, to click.
 * @param {(card: string) => { chosen: boolean, holder?: number, full?: boolean }} stateOf
 * @param {((card: string) => void) | false} pick none while a refused text stands for the cards
 * @param {string} [id] @param {string} [label] for a second pack on the page
 */
export function pack(stateOf, pick, id = "pack", label = say("page-pack")) {
  const cells = PACK.map((card) => {
    const { chosen, holder, full } = stateOf(card);
    const props = {
      class: holder && "held",
      "aria-pressed": chosen,
      "aria-disabled": Boolean(full || !pick),
      "aria-label": cardName(card) + (holder ? `, ${seatName(holder)}` : ""),
      onclick: full || !pick ? undefined : () => pick(card),
    };
    return h("button", props, chip(card), holder && h("small", {}, holder));
  });
  return [grid(id, label, 8, cells, { class: "pack" }), !pick && h("p.hint", {}, say("page-mend-first"))];
}

/** A third card starts a new pair. @param {string[]} discard @param {string} card */
export function toggleDiscard(discard, card) {
  return discard.includes(card) ? without(discard, [card]) : [...discard.slice(0, discard.length % 2), card];
}

/**
 * Twelve cards, with the discard drawn out of them.
 * @param {string[]} hand @param {string[]} discard @param {(discard: string[]) => void} choose
 */
export function discardChoice(hand, discard, choose) {
  const cards = hand.map((card, at) => {
    const props = {
      type: "button",
      "aria-pressed": discard.includes(card),
      "aria-label": cardName(card),
      "data-heir": at === 0,
      onclick: () => choose(toggleDiscard(discard, card)),
    };
    return h("div.slot", { key: card }, h("button.card", props, face(card)));
  });
  const caption = say("page-discard-caption", { count: discard.length });
  return h("figure.strip", {}, h("div.hand", {}, cards), h("figcaption", {}, caption));
}

/** The misère and the trumps. */
export function contractOptions() {
  /** @type {[string, Child, string?][]} */
  const options = SUITS.map((suit) => [suit, sign(suit), suitName(suit)]);
  options.unshift(["misere", say("page-misere")]);
  options.push(["NT", say("page-nt"), say("page-no-trumps")]);
  return options;
}

/** A level stays as the trumps change. @param {string} chosen @param {(contract: string) => void} choose */
export function contractChoice(chosen, choose) {
  const { level, strain } = splitContract(chosen);
  const options = contractOptions();
  return choice("contract", say("advice-column-contract"), options, strain, (to) =>
    choose(to === "misere" ? to : level + to),
  );
}

/** @param {string} chosen @param {(contract: string) => void} choose */
export function levelChoice(chosen, choose) {
  const { level, strain } = splitContract(chosen);
  /** @type {[string, string, string?][]} */
  const options = LEVELS.map((level) => [level, level]);
  options.unshift(["", "–", say("page-no-level")]);
  return STRAINS.includes(strain) && choice("level", say("page-level"), options, level, (to) => choose(to + strain));
}

/** @param {number} chosen @param {(seat: number) => void} choose */
export function leadChoice(chosen, choose) {
  return choice(
    "lead",
    say("page-first-lead"),
    SEATS.map((seat) => [seat, seatName(seat)]),
    chosen,
    choose,
  );
}
