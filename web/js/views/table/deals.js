// What is on the card table, and how a link says it.

import { linkedConvention } from "../../cards/convention.js";
import {
  FULL_HAND,
  PACK,
  WITH_TALON,
  heightOf,
  readCards,
  readContract,
  readHands,
  readSeat,
  sorted,
  splitContract,
  suitOf,
  without,
  writeCards,
  writeHands,
} from "../../cards/names.js";
import { address, expect, flag } from "../../link.js";

/**
 * @typedef {object} Table
 * @property {string[][]} hands as dealt
 * @property {number} lead 0 until the user has said
 * @property {string} contract empty until he has said
 * @property {string[]} played
 * @property {number[]} you the seats that the user plays
 * @property {boolean} values whether each card's value is shown
 * @property {boolean} blind whether the declarer led his first card before he saw the other hands
 * @property {boolean} edit whether the deal is being laid out
 *
 * @typedef {(change: Partial<Table>, how?: import("../../link.js").Change) => void} Update
 * @typedef {import("../../api.js").Answer<"pref/solve">} Analysis
 */

/** @type {Pick<Table, "hands" | "lead" | "contract" | "played">} */
export const EMPTY = { hands: [[], [], []], lead: 0, contract: "", played: [] };

/** Famous misères. In each, East leads. */
export const ETUDES = [
  { name: "kovalevskaya", hands: "789X.8.789.89-KA.XJQ.A.XQKA-JQ.79.XJQK.7J" },
  { name: "lasker", hands: "789.789J.89.8-Q.QK.XJQK.9XJ-XJKA.XA.7A.7A" },
  { name: "gaulle", hands: "89.89.7XJ.789-7J.7XJQ.8Q.XJ-QKA.KA.9KA.QK" },
];

/** @param {{ hands: string }} etude */
export function etudeDeal({ hands }) {
  return { hands: readHands(hands), lead: 3, contract: "misere", played: [] };
}

/** @param {Table} table */
export function etudeOn({ hands, lead, contract }) {
  return ETUDES.find((etude) => etude.hands === writeHands(hands) && lead === 3 && contract === "misere");
}

/** @param {import("../../link.js").Fields} fields @returns {Table} */
export function readTable(fields) {
  const hands = readHands(fields.hands ?? "");
  // Links to a deal may leave these out, and keep their defaults. An empty table has none.
  const { lead, contract } = hands.flat().length > 0 ? fields : { lead: "", contract: "", ...fields };
  return {
    hands,
    lead: lead === "" ? 0 : readSeat(lead),
    contract: contract === "" ? "" : readContract(contract),
    played: readCards(fields.played),
    you: [...expect(fields.you ?? "123", /0|1?2?3?/)].map(Number).filter(Boolean),
    values: flag(fields.values, true),
    blind: flag(fields.blind, false),
    edit: flag(fields.edit, false),
  };
}

/** @param {Pick<Table, "hands" | "lead"> & Partial<Table>} table */
export function tableAddress(table) {
  const { hands, lead, contract = "misere", played = [], you = [1, 2, 3], values = true, blind, edit } = table;
  return address("table", {
    hands: writeHands(hands),
    lead: String(lead || ""),
    contract,
    played: writeCards(played),
    you: you.length === 3 ? undefined : you.join("") || "0",
    values: values ? undefined : "0",
    blind: blind && played.length > 0 ? "1" : undefined,
    edit: edit ? "1" : undefined,
    ...linkedConvention(),
  });
}

/** @param {string[][]} hands @returns {"unfinished" | "ending" | "full" | "talon"} */
export function sizeOf(hands) {
  const [own, west, east] = hands.map((hand) => hand.length);
  if (own === WITH_TALON && west === FULL_HAND && east === FULL_HAND) return "talon";
  if (own === 0 || own !== west || own !== east) return "unfinished";
  return own === FULL_HAND ? "full" : "ending";
}

/** Fills each hand up to ten cards at random. @param {string[][]} hands */
export function dealRest(hands) {
  const rest = without(PACK, hands.flat());
  const draw = () => rest.splice(Math.floor(Math.random() * rest.length), 1)[0];
  return hands.map((hand) => sorted([...hand, ...Array.from({ length: Math.max(FULL_HAND - hand.length, 0) }, draw)]));
}

/** Few hands are worth a bid, so this is the most fitting of many random deals. @param {Table} table */
export function randomDeal(table) {
  const [lead, contract] = [table.lead || 1, table.contract || "misere"];
  /** @param {string} card */
  const worth = (card) =>
    contract === "misere"
      ? -heightOf(card)
      : heightOf(card) + (suitOf(card) === splitContract(contract).strain ? 4 : 0);
  /** @param {string[][]} hands */
  const fit = ([hand]) => hand.reduce((sum, card) => sum + worth(card), 0);
  const deals = Array.from({ length: contract === "misere" ? 2000 : 40 }, () => dealRest([[], [], []]));
  const hands = deals.reduce((best, deal) => (fit(deal) > fit(best) ? deal : best));
  return { hands, lead, contract, played: [] };
}
