// What is on the card table, and how a link says it.

import {
  PACK,
  heightOf,
  readCards,
  readContract,
  readHand,
  readSeat,
  sorted,
  suitOf,
  without,
  writeCards,
  writeHand,
} from "../../cards/names.js";
import { say } from "../../language.js";
import { BadLink, address, expect, flag } from "../../link.js";

/**
 * @typedef {object} Table
 * @property {string[][]} hands as dealt
 * @property {number} lead
 * @property {string} contract
 * @property {string[]} played
 * @property {number[]} you the seats that the user plays
 * @property {boolean} values whether each card's value is shown
 * @property {boolean} edit whether the deal is being laid out
 *
 * @typedef {(change: Partial<Table>, how?: import("../../link.js").Change) => void} Update
 *
 * @typedef {{ player: number, card: string, cost?: number }} Step
 *
 * @typedef {object} Analysis the answer of `pref/solve`
 * @property {{ hands: string[][], leader: number }} deal
 * @property {string} contract
 * @property {number} tricks
 * @property {string[][]} hands
 * @property {string[]} out_of_play
 * @property {number[]} taken
 * @property {number | null} turn
 * @property {{ card: string, tricks: number }[]} values
 * @property {Step[]} played
 * @property {Step[]} line
 * @property {number[]} winners
 * @property {{ verdict: "made" | "guess" | "caught" }} [hidden_discard]
 */

export const FULL_HAND = 10;

/** Famous misères. In each, East leads. */
export const etudes = () => [
  {
    name: say("Kovalevskaya", "Ковалевская"),
    title: say("Kovalevskaya’s misère", "Мизер Ковалевской"),
    hands: "789X.8.789.89-KA.XJQ.A.XQKA-JQ.79.XJQK.7J",
  },
  {
    name: say("Lasker", "Ласкер"),
    title: say("Lasker’s misère", "Мизер Ласкера"),
    hands: "789.789J.89.8-Q.QK.XJQK.9XJ-XJKA.XA.7A.7A",
  },
  {
    name: say("de Gaulle", "де Голль"),
    title: say("De Gaulle’s misère", "Мизер де Голля"),
    hands: "89.89.7XJ.789-7J.7XJQ.8Q.XJ-QKA.KA.9KA.QK",
  },
];

/** @param {{ hands: string }} etude */
export function etudeDeal({ hands }) {
  return { hands: readHands(hands), lead: 3, contract: "misere", played: [] };
}

/** @param {Table} table */
export function etudeOn({ hands, lead, contract }) {
  return etudes().find((etude) => etude.hands === writeHands(hands) && lead === 3 && contract === "misere");
}

/** @param {string} text */
function readHands(text) {
  const hands = text.split("-").map(readHand);
  const cards = hands.flat();
  const fits = hands.length === 3 && hands.every((hand) => hand.length <= FULL_HAND);
  if (!fits || new Set(cards).size < cards.length) throw new BadLink(text);
  return hands;
}

/** @param {string[][]} hands */
const writeHands = (hands) => hands.map(writeHand).join("-");

/** @param {import("../../link.js").Fields} fields @returns {Table} */
export function readTable(fields) {
  const { hands, lead } = fields.hands === undefined ? { hands: etudes()[0].hands, lead: "3", ...fields } : fields;
  return {
    hands: readHands(hands ?? ""),
    lead: readSeat(lead),
    contract: readContract(fields.contract),
    played: readCards(fields.played),
    you: [...expect(fields.you ?? "123", /0|1?2?3?/)].map(Number).filter(Boolean),
    values: flag(fields.values, true),
    edit: flag(fields.edit, false),
  };
}

/** @param {Pick<Table, "hands" | "lead"> & Partial<Table>} table */
export function tableAddress({ hands, lead, contract = "misere", played = [], you = [1, 2, 3], values = true, edit }) {
  return address("table", {
    hands: writeHands(hands),
    lead: String(lead),
    contract,
    played: writeCards(played),
    you: you.length === 3 ? undefined : you.join("") || "0",
    values: values ? undefined : "0",
    edit: edit ? "1" : undefined,
  });
}

/** Fills each hand up to ten cards at random. @param {string[][]} hands */
export function dealRest(hands) {
  const rest = without(PACK, hands.flat());
  const draw = () => rest.splice(Math.floor(Math.random() * rest.length), 1)[0];
  return hands.map((hand) => sorted([...hand, ...Array.from({ length: FULL_HAND - hand.length }, draw)]));
}

/** Few hands are worth a bid, so this is the most fitting of many random deals. @param {string} contract */
export function randomDeal(contract) {
  /** @param {string} card */
  const worth = (card) =>
    contract === "misere" ? -heightOf(card) : heightOf(card) + (suitOf(card) === contract ? 4 : 0);
  /** @param {string[][]} hands */
  const fit = ([hand]) => hand.reduce((sum, card) => sum + worth(card), 0);
  const deals = Array.from({ length: contract === "misere" ? 2000 : 40 }, () => dealRest([[], [], []]));
  return deals.reduce((best, deal) => (fit(deal) > fit(best) ? deal : best));
}
