// What advice is asked about, and how a link says it.

import { linkedConvention } from "../../cards/convention.js";
import { readHolding } from "../../cards/hand-form.js";
import {
  FULL_HAND,
  WITH_TALON,
  heightOf,
  readCards,
  readHand,
  readSeat,
  without,
  writeCards,
  writeHand,
} from "../../cards/names.js";
import { BadLink, address, expect, list } from "../../link.js";

/**
 * @typedef {object} Case
 * @property {string[]} hand
 * @property {string[]} discard the user's own, to set beside the best
 * @property {number} lead who leads if the user declares: 1 for himself, 2 on his left, 3 on his right
 * @property {boolean} misere
 * @property {string} bid how high the bidding went
 * @property {string[]} [calls] all so far, from the auction to open or closed play
 * @property {string[]} talon its cards that are face up, if he has marked them
 * @property {string[]} shown his partner's cards in open play
 *
 * @typedef {(change: Partial<Case>, how?: import("../../link.js").Change) => void} Update
 */

const LOWEST_BID = "6S";
const BID = /([6-9]|10)([SCDH]|NT)/;
const CALL = new RegExp(`${BID.source}|pass|misere|whist|half|open|closed`);

/** First, second or third hand from `lead`, and the other way round. @param {number} lead */
export const seatOf = (lead) => [1, 3, 2][lead - 1];

/** Until he says otherwise, the others have passed. @param {Case} asked */
export function callsOf({ hand, lead, misere, bid, calls }) {
  const auction = ["pass", "pass", "pass"].with(seatOf(lead) - 1, misere ? "misere" : bid);
  return calls ?? (hand.length === WITH_TALON ? auction : auction.slice(0, seatOf(lead) - 1));
}

/** Of twelve cards marked at once, the two lowest stand for the talon: they tell the defenders least. @param {Case} asked */
export function talonOf({ hand, talon }) {
  if (hand.length !== WITH_TALON || talon.length === 2) return talon;
  return hand.toSorted((one, other) => heightOf(one) - heightOf(other)).slice(0, 2);
}

/** @param {Case} asked */
export const dealt = (asked) => without(asked.hand, talonOf(asked));

/** @param {Pick<Case, "hand" | "lead"> & Partial<Case>} asked */
export function adviceAddress({ hand, discard = [], lead, misere, bid, calls, talon = [], shown = [] }) {
  return address("advice", {
    hand: writeHand(hand),
    discard: writeCards(discard),
    lead: String(lead),
    contract: misere ? "misere" : undefined,
    bid: bid === LOWEST_BID ? undefined : bid,
    calls: calls?.join("-"),
    talon: writeCards(talon),
    shown: shown.length > 0 ? writeHand(shown) : undefined,
    ...linkedConvention(),
  });
}

/** @param {import("../../link.js").Fields} fields @returns {Case} */
export function readCase(fields) {
  const [talon, shown] = [readCards(fields.talon), readHand(fields.shown ?? "")];
  if (talon.length > 2) throw new BadLink(fields.talon);
  if (shown.length > FULL_HAND) throw new BadLink(fields.shown);
  return {
    ...readHolding(fields),
    lead: readSeat(fields.lead),
    misere: expect(fields.contract ?? "", /|misere/) === "misere",
    bid: expect(fields.bid ?? LOWEST_BID, BID),
    calls: fields.calls === undefined ? undefined : list(fields.calls, CALL),
    talon,
    shown,
  };
}
