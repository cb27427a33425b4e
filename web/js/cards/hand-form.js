// Choosing one hand of ten or twelve cards, by clicking or by typing, for the advice and the odds.

import { reveal } from "../attention.js";
import { h } from "../dom.js";
import { Draft } from "../draft.js";
import { field } from "../field.js";
import { say } from "../language.js";
import { BadLink, beforeTyping } from "../link.js";
import { button } from "../widgets.js";
import { FULL_HAND, WITH_TALON, handText, readCards, readHand, sorted, without } from "./names.js";
import { pack } from "./pickers.js";

/**
 * @typedef {{ hand: string[], discard: string[] }} Holding
 * @typedef {(change: Partial<Holding>, how?: import("../link.js").Change) => void} Update
 */

/** @param {import("../link.js").Fields} fields @returns {Holding} */
export function readHolding(fields) {
  const [hand, discard] = [readHand(fields.hand ?? ""), readCards(fields.discard)];
  if (discard.length > 2 || without(discard, hand).length > 0) throw new BadLink(fields.discard);
  return { hand, discard };
}

/** On a phone the results stand below the form. */
export const revealResults = () => reveal("#results");

export class HandForm {
  #draft = new Draft("pref/cards");

  /** The controls, and whether they hold text that has not been read. @param {string[]} hand @param {Update} update */
  draw(hand, update) {
    const { value, refusal, unread } = this.#draft.show(hand, handText(hand));
    /** @param {string} card */
    const pick = (card) => {
      const cards = hand.includes(card) ? without(hand, [card]) : sorted([...hand, card]);
      if (cards.length === WITH_TALON) revealResults();
      update({ hand: cards, discard: [] }, "picking");
    };
    /** @param {{ cards: string[] }} read */
    const typed = ({ cards }) => {
      const discard = readCards(beforeTyping().discard);
      update({ hand: sorted(cards), discard: without(discard, cards).length === 0 ? discard : [] }, "typing");
    };
    const clear = () => {
      this.#draft.drop();
      update({ hand: [], discard: [] });
    };
    const controls = [
      pack(
        (card) => ({ chosen: hand.includes(card), full: hand.length >= WITH_TALON && !hand.includes(card) }),
        !refusal && pick,
      ),
      h(
        "div.with-button",
        {},
        field({
          id: "hand",
          label: say("page-hand-label", { count: hand.length }),
          value,
          refusal,
          replacedBy: (pasted) => hand.length >= FULL_HAND && pasted.replace(/\s/g, "").length >= FULL_HAND,
          type: (cards) => this.#draft.type(cards, { cards }, typed),
        }),
        button(say("page-clear"), value !== "" && clear),
      ),
    ];
    return { controls, unread };
  }
}
