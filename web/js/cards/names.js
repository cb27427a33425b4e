// Cards as the API, the links and people name them. Here a card is the API's string, such as `10S`.

import { counted, say } from "../language.js";
import { BadLink, expect, list } from "../link.js";

export const SUITS = ["S", "C", "D", "H"];
const RANKS = ["7", "8", "9", "10", "J", "Q", "K", "A"];
export const PACK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
export const SEATS = [1, 2, 3];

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
/** @param {string[]} cards @param {string[]} others */
export const without = (cards, others) => cards.filter((card) => !others.includes(card));

/** The rank in a card's corner. @param {string} card */
export function index(card) {
  return say(RANKS, ["7", "8", "9", "10", "В", "Д", "К", "Т"])[heightOf(card)];
}

/** @param {string} suit */
export function suitName(suit) {
  return say(["Spades", "Clubs", "Diamonds", "Hearts"], ["Пики", "Трефы", "Бубны", "Червы"])[SUITS.indexOf(suit)];
}

/** `queen of spades`. @param {string} card */
export function cardName(card) {
  const rank = say(
    ["7", "8", "9", "10", "jack", "queen", "king", "ace"],
    ["7", "8", "9", "10", "валет", "дама", "король", "туз"],
  )[heightOf(card)];
  const suit = suitOf(card);
  return say(
    `${rank} of ${suitName(suit).toLowerCase()}`,
    `${rank} ${["пик", "треф", "бубен", "червей"][SUITS.indexOf(suit)]}`,
  );
}

/** @param {number} seat */
export function seatName(seat) {
  return say(["Declarer", "West", "East"], ["Играющий", "Запад", "Восток"])[seat - 1];
}

/** @param {number} count */
export const tricks = (count) => counted(count, "trick", ["взятка", "взятки", "взяток"]);

/** `♠7 8 10 ♦Q`, which the command line reads too. @param {string[]} cards */
export function handText(cards) {
  const suits = SUITS.map((suit, at) => "♠♣♦♥"[at] + inSuit(cards, suit).map(rankOf).join(" "));
  return suits.filter((suit) => suit.length > 1).join("  ");
}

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

export const readContract = (text = "misere") => expect(text, /misere|[SCDH]|NT/);
export const readSeat = (text = "1") => Number(expect(text, /[123]/));
