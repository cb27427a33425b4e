// What advice is asked about, and how a link says it.

import { linkedConvention } from "../../cards/convention.js";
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

/** @param {Pick<Case, "hand" | "lead"> & Partial<Case>} asked */
export function adviceAddress({ hand, discard = [], lead, misere, bid }) {
  return address("advice", {
    hand: writeHand(hand),
    discard: writeCards(discard),
    lead: String(lead),
    contract: misere ? "misere" : undefined,
    bid: bid === LOWEST_BID ? undefined : bid,
    ...linkedConvention(),
  });
}

/** @param {import("../../link.js").Fields} fields @returns {Case} */
export function readCase(fields) {
  return {
    ...readHolding(fields),
    lead: readSeat(fields.lead),
    misere: expect(fields.contract ?? "", /|misere/) === "misere",
    bid: expect(fields.bid ?? LOWEST_BID, /([6-9]|10)([SCDH]|NT)/),
  };
}
