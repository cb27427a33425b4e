// Cards as the API, the links and people name them. Here a card is the API's string, such as `10S`.

import { say } from "../language.js";
import { BadLink, expect, list } from "../link.js";

export const SUITS = ["S", "C", "D", "H"];
export const GLYPHS = "♠♣♦♥";
export const STRAINS = [...SUITS, "NT"];
export const LEVELS = ["6", "7", "8", "9", "10"];
const RANKS = ["7", "8", "9", "10", "J", "Q", "K", "A"];
export const PACK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
export const SEATS = [1, 2, 3];
/** A hand as it is dealt, and the declarer's with the talon. */
export const [FULL_HAND, WITH_TALON] = [10, 12];

/** @param {string} card */
export const rankOf = (card) => card.slice(0, -1);
/** @param {string} card */
export const suitOf = (card) => card.slice(-1);
/** 0 for a seven, 7 for an ace. @param {string} card */
export const heightOf = (card) => RANKS.indexOf(rankOf(card));
/** @param {string[]} cards */
export const sorted = (cards) => PACK.filter((card) => cards.includes(card));
/** @param {string[]} cards @param {string} suit */
export const inSuit = (cards, suit) => sorted(cards).filter((card) => suitOf(card) === suit);
/** As players hold them: from the seven up in a misère, else from the ace down. @param {string[]} cards @param {string} contract */
export const held = (cards, contract) =>
  contract === "misere" ? sorted(cards) : SUITS.flatMap((suit) => inSuit(cards, suit).reverse());
/** @param {string[]} cards @param {string[]} others */
export const without = (cards, others) => cards.filter((card) => !others.includes(card));

/** The rank in a card's corner. @param {string} card */
export const index = (card) => say("page-rank", { rank: rankOf(card) });
/** @param {string} suit */
export const suitName = (suit) => say("page-suit", { suit });
/** `queen of spades`. @param {string} card */
export const cardName = (card) => say("page-card", { rank: rankOf(card), suit: suitOf(card) });
/** @param {number} seat */
export const seatName = (seat) => say("page-seat", { seat });
/** @param {number} count */
export const tricks = (count) => say("page-tricks", { count });
/** @param {string} suit */
const glyph = (suit) => GLYPHS[SUITS.indexOf(suit)];

/** `Q♠ 10♥`, as a sentence's argument. @param {string[]} cards */
export const cardsText = (cards) => cards.map((card) => index(card) + glyph(suitOf(card))).join(" ");

/** `Q♠ or 7♥`. @param {string[][]} choices */
export const either = (choices) =>
  choices.map(cardsText).reduce((one, next) => (one ? say("page-or", { one, next }) : next), "");

/** `♠7 8 10  ♦Q`, with the ranks as the cards are marked. lomber reads it back. @param {string[]} cards */
export function handText(cards) {
  const suits = SUITS.map((suit) => glyph(suit) + inSuit(cards, suit).map(index).join(" "));
  return suits.filter((suit) => suit.length > 1).join("  ");
}

/** A contract is `misere`, a strain such as `H` or `NT`, or a bid such as `7H`. @param {string} contract */
export function splitContract(contract) {
  const strain = contract.replace(/^\d+/, "");
  return { level: contract.slice(0, -strain.length), strain };
}

/** `7♥`, `6NT` or `misère`. @param {string} contract */
export function contractText(contract) {
  if (contract === "misere") return say("page-misere");
  const { level, strain } = splitContract(contract);
  return level + (strain === "NT" ? say("page-nt") : glyph(strain));
}

/** A bid, or a word such as `pass`. @param {string} call */
export const callText = (call) => (/^\d/.test(call) ? contractText(call) : say("game-call", { call }));

/** `7H` is a bid or a card, as the phase has it. @param {string} move @param {string} phase */
export const moveText = (move, phase) =>
  phase === "card" || phase === "discard" ? cardsText(move.split(" ")) : callText(move);

// In a link the ten is X, a hand is its ranks in ♠.♣.♦.♥, and cards in order are `7H-XS`.

/** @param {string[]} cards */
export function writeHand(cards) {
  return SUITS.map((suit) => inSuit(cards, suit).map(rankOf).join(""))
    .join(".")
    .replaceAll("10", "X");
}

/** @param {string} text */
export function readHand(text) {
  const suits = expect(text, /[789XJQKA]*(\.[789XJQKA]*){0,3}/).split(".");
  const cards = suits.flatMap((ranks, at) => [...ranks].map((rank) => rank.replace("X", "10") + SUITS[at]));
  if (new Set(cards).size < cards.length) throw new BadLink(text);
  return sorted(cards);
}

/** @param {string[]} cards */
export function writeCards(cards) {
  return cards.join("-").replaceAll("10", "X") || undefined;
}

/** @param {string | undefined} text */
export function readCards(text) {
  return list(text, /[789XJQKA][SCDH]/).map((card) => card.replace("X", "10"));
}

/** @param {string[][]} hands */
export const writeHands = (hands) => hands.map(writeHand).join("-");

/** @param {string} text */
export function readHands(text) {
  const hands = text.split("-").map(readHand);
  const cards = hands.flat();
  const fits = hands.length === 3 && hands.every((hand, at) => hand.length <= (at === 0 ? WITH_TALON : FULL_HAND));
  if (!fits || new Set(cards).size < cards.length) throw new BadLink(text);
  return hands;
}

export const readContract = (text = "misere") => expect(text, /misere|([6-9]|10)?([SCDH]|NT)/);
export const readSeat = (text = "1") => Number(expect(text, /[123]/));
