// The players and the moves of a deal in words.

import { SEATS } from "../../cards/names.js";
import { say } from "../../language.js";
import { SINGLES } from "./store.js";

/** @import { Kept } from "./store.js" */

/** 0 for his own seat, 1 for the one on his left, 2 for the one on his right. @param {Kept} kept @param {number} seat */
export const placeOf = ({ deal }, seat) => (seat - deal.seat + 3) % 3;

/** The seats from his own. @param {Kept} kept */
export const clockwise = (kept) => SEATS.toSorted((one, other) => placeOf(kept, one) - placeOf(kept, other));

/** A pasted record may be anyone's. @param {Kept} kept */
export const isPasted = ({ saved }) => saved === SINGLES.record;

/** @param {Kept} kept @param {number} seat */
export const nameOf = (kept, seat) =>
  isPasted(kept) || seat > 3 ? say("page-play-hand", { seat }) : say("game-place", { place: placeOf(kept, seat) });

/** What he was helped by, if anything. @param {import("./store.js").Notes} notes */
export function helpText({ undone, hints }) {
  const notes = [
    undone && say("page-play-undone", { count: undone }),
    hints && say("page-play-hints", { count: hints }),
  ];
  return notes.filter(Boolean).join(" ");
}
