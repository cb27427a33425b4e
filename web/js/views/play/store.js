// The games that the browser keeps: cards and moves, from which all else is worked out again.

import { Saved } from "../../storage.js";

/**
 * @import { PlayedDeal, ReviewedMove } from "../../../types/api.js"
 *
 * @typedef {object} Notes
 * @property {number} [undone] how often he took a move back
 * @property {number} [hints] how many he asked for
 * @property {boolean} [ended] no more moves are to be made in it
 * @property {number} [claimed] how many moves were made before he ended the deal early
 * @property {ReviewedMove[]} [faults] his mistakes and his bad luck, once the deal is reviewed
 *
 * @typedef {PlayedDeal & Notes} Deal
 * @typedef {{ level: string, deals: Deal[] }} Sitting
 * @typedef {Sitting & { rules: PlayedDeal["rules"], seed: number }} Pulka
 *
 * A deal, and where it is kept.
 * @typedef {{ saved: Saved<any>, index: number, deal: Deal, level: string }} Kept
 */

const VERSION = 1;
export const LEVELS = ["beginner", "club", "master"];

/** @param {unknown} list @param {(item: any) => boolean} isSound */
const isListOf = (list, isSound) => Array.isArray(list) && list.every((item) => item && isSound(item));
/** @param {any} fault */
const isFault = ({ move, better }) => typeof move === "string" && typeof better === "string";
/** The engine checks the cards, the rules and the moves. @param {any} deal */
const isDeal = ({ rules, moves, faults = [] }) => rules && Array.isArray(moves) && isListOf(faults, isFault);
/** @param {any} value */
const isSitting = ({ level, deals }) => LEVELS.includes(level) && isListOf(deals, isDeal);

/** @type {Saved<Pulka>} */
export const savedPulka = new Saved("pulka", VERSION, (value) => isSitting(value) && value.rules);

/** @param {string} name @returns {Saved<Sitting>} */
const single = (name) => new Saved(`deal-${name}`, VERSION, isSitting);
/** Deals outside the pulka, by their names in the address: a friend's, a pasted one, and a second try. */
export const SINGLES = { shared: single("shared"), record: single("record"), retry: single("retry") };

/** @param {Saved<any>} saved @param {number} [index] the last by default @returns {Kept | undefined} */
export function find(saved, index) {
  const { level, deals = [] } = saved.read() ?? {};
  index ??= deals.length - 1;
  return deals[index] && { saved, index, deal: deals[index], level };
}

/** What the engine takes of a deal. @param {Deal} deal @param {number} [count] of its moves @returns {PlayedDeal} */
export const bare = ({ cards, seat, rules, moves }, count) => ({ cards, seat, rules, moves: moves.slice(0, count) });

/** The same for the same moment of the same deal. @param {Deal} deal */
export const momentOf = ({ cards, seat, moves }) => [cards, seat, moves].join();

/** Does nothing if another tab has moved on meanwhile. @param {Kept} kept @param {Partial<Deal>} change */
export function amend({ saved, index, deal }, change) {
  const sitting = saved.read();
  const stored = sitting?.deals[index];
  if (!stored || momentOf(stored) !== momentOf(deal)) return;
  saved.write({ ...sitting, deals: sitting.deals.with(index, { ...stored, ...change }) });
}

/** @param {Pulka} pulka as it was drawn @param {PlayedDeal} deal */
export function addDeal({ seed, deals }, deal) {
  const stored = savedPulka.read();
  if (stored?.seed !== seed || stored.deals.length !== deals.length) return;
  savedPulka.write({ ...stored, deals: [...stored.deals, deal] });
}
