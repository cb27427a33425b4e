// What the odds are asked about, and how a link says it.

import { linkedConvention } from "../../cards/convention.js";
import { readHolding } from "../../cards/hand-form.js";
import { readContract, readSeat, splitContract, writeCards, writeHand } from "../../cards/names.js";
import { address, flag } from "../../link.js";

/**
 * @typedef {{ hand: string[], discard: string[], lead: number, contract: string, open?: boolean }} Outlook
 * @typedef {(change: Partial<Outlook>, how?: import("../../link.js").Change) => void} Update
 */

/** @param {Outlook} outlook */
export function oddsAddress({ hand, discard, lead, contract, open }) {
  const fields = { hand: writeHand(hand), discard: writeCards(discard), lead: String(lead), contract };
  return address("odds", { ...fields, open: open ? "1" : undefined, ...linkedConvention() });
}

/** @param {import("../../link.js").Fields} fields @returns {Outlook} */
export function readOutlook(fields) {
  return {
    ...readHolding(fields),
    lead: readSeat(fields.lead),
    contract: splitContract(readContract(fields.contract)).strain,
    open: flag(fields.open, false),
  };
}
