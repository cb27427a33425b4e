// What advice is asked about, and how a link says it.

import { readHolding } from "../../cards/hand-form.js";
import { readSeat, writeCards, writeHand } from "../../cards/names.js";
import { address, expect } from "../../link.js";

/**
 * @typedef {object} Case
 * @property {string[]} hand
 * @property {string[]} discard the user's own, to set beside the best
 * @property {number} lead
 * @property {boolean} misere
 * @property {string} bid how high the bidding went
 *
 * @typedef {(change: Partial<Case>, how?: import("../../link.js").Change) => void} Update
 */

const LOWEST_BID = "6S";
const EXAMPLE = { hand: "79JKA.7KA.QA.78", lead: "2" };

/** @param {Pick<Case, "hand" | "lead"> & Partial<Case>} asked */
export function adviceAddress({ hand, discard = [], lead, misere, bid }) {
  return address("advice", {
    hand: writeHand(hand),
    discard: writeCards(discard),
    lead: String(lead),
    contract: misere ? "misere" : undefined,
    bid: bid === LOWEST_BID ? undefined : bid,
  });
}

/** @param {import("../../link.js").Fields} given @returns {Case} */
export function readCase(given) {
  const fields = given.hand === undefined ? { ...EXAMPLE, ...given } : given;
  return {
    ...readHolding(fields),
    lead: readSeat(fields.lead),
    misere: expect(given.contract ?? "", /|misere/) === "misere",
    bid: expect(given.bid ?? LOWEST_BID, /([6-9]|10)([SCDH]|NT)/),
  };
}
