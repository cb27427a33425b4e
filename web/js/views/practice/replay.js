// The engine answers a card with all the replies at once. They are shown one by one, and so is a refutation.

import { pauseAfter } from "../../cards/felt.js";
import { SEATS, without } from "../../cards/names.js";
import { redraw } from "../../dom.js";
import { soon } from "../../widgets.js";

/** @typedef {import("../../api.js").Answer<"pref/practice">} Position */
/** @typedef {ReturnType<typeof frame>} Frame */

/** In milliseconds: time to read what the mistake was, and then to follow each card. */
const [BEFORE_REFUTATION, REFUTING] = [2500, 400];

/** How many cards of which problem are on show, and whether more follow by themselves. */
let reel = { problem: "", shown: 0, running: true };

/** @param {number} shown @param {boolean} [running] */
export function seek(shown, running = false) {
  reel = { ...reel, shown, running };
  redraw();
}

/** The position as far as it has been shown. @param {string} problem @param {Position} position @param {boolean} begun */
export function frame(problem, { steps, mistake, hands, turn }, begun) {
  const line = [...steps, ...(mistake?.refutation ?? [])];
  if (reel.problem !== problem) reel = { problem, shown: begun ? steps.length : 0, running: true };
  // Until the problem is over, Back or Forward must not leave the reel standing.
  if (!mistake) reel.running = true;
  const at = Math.min(reel.shown, line.length);
  const played = line.slice(0, at);
  const cards = played.map((step) => step.card);
  if (reel.running && at < line.length) {
    const pause = at === steps.length ? BEFORE_REFUTATION : pauseAfter(cards) + (at > steps.length ? REFUTING : 0);
    soon(`card ${at}`, pause, () => seek(at + 1, true));
  }
  const winners = line.flatMap((step) => step.winner ?? []);
  const taken = SEATS.map((seat) => played.filter((step) => step.winner === seat).length);
  /** @param {number} seat */
  const playedBy = (seat) => steps.filter((step) => step.player === seat).map((step) => step.card);
  return {
    line,
    hands: (mistake?.hands ?? hands).map((hand, at) => without([...hand, ...playedBy(at + 1)], cards)),
    play: { played, winners, taken, turn: line[at]?.player ?? (mistake ? null : turn) },
    caughtUp: at >= steps.length,
  };
}
