// What he may say, and what the engine thinks of each choice.

import { Query } from "../../api.js";
import { signed } from "../../cards/faces.js";
import { STRAINS, moveText, splitContract } from "../../cards/names.js";
import { whistFigure } from "../../cards/whists.js";
import { h } from "../../dom.js";
import { decimal, say, show } from "../../language.js";
import { button, work } from "../../widgets.js";

/** @import { PlayedDeal, Recommendation, Scene } from "../../../types/api.js" */

/**
 * The calls that are open to him. In the auction the jumps are folded until `unfold` is pressed.
 * @param {Scene} scene @param {(move: string) => void} make @param {(() => void) | false} unfold
 */
export function calls({ phase, legal, hold }, make, unfold) {
  const bids = legal.filter((move) => /^\d/.test(move));
  const isFolded = phase === "bid" && (unfold || bids.length === 1);
  const [inRow, inGrid] = isFolded
    ? [legal.filter((move) => bids.indexOf(move) < 1), []]
    : [legal.filter((move) => !bids.includes(move)), bids];
  /** @param {string} move @param {object} [style] */
  const call = (move, style) =>
    button(
      h("span", {}, signed(moveText(move, phase)), move === hold && h("small", {}, say("page-play-hold"))),
      () => make(move),
      {
        key: move,
        style,
        "data-move": move,
        "data-heir": move === legal[0],
      },
    );
  const cell = (/** @type {string} */ bid) =>
    call(bid, { "grid-column": STRAINS.indexOf(splitContract(bid).strain) + 1 });
  return h(
    "div.calls",
    {},
    inGrid.length > 0 && h("div.bids", {}, inGrid.map(cell)),
    inRow.length > 0 &&
      h(
        "div.row",
        {},
        inRow.map((move) => call(move)),
      ),
    isFolded && bids.length > 1 && button(say("page-play-higher"), unfold, { class: "quiet" }),
  );
}

/** The margin of a hint and of a review, so that a move that was advised is not then called a mistake. */
export const WITHIN = 2;
const adviser = new Query("pref/next");

/** @param {PlayedDeal} deal with his choice to come */
export const askAdvice = (deal) => adviser.ask({ deal, within: WITHIN, seconds: null });

/** The cards to be marked in the hand. @param {Recommendation | false | undefined} advice */
export const advisedCards = (advice) =>
  advice && ["card", "discard"].includes(advice.phase) ? advice.move.split(" ") : [];

/** Each choice in whists, from the best. @param {Recommendation | undefined} advice @param {(move: string) => void} [make] */
export function hint(advice, make) {
  if (!advice) return h("div.worth-list", {}, work(adviser) ?? h("p.hint", {}, say("engine-working"), "…"));
  const worths = advice.choices.map(({ move, equals, whists, close }) => {
    const name = equals.length > 1 ? equals.toReversed().join(" ") : move;
    return h(
      make ? "button.worth" : "div.worth",
      { class: close && "best", ...(make && { type: "button", onclick: () => make(move) }) },
      h("span", {}, signed(moveText(name, advice.phase))),
      h("b", {}, whistFigure({ whists })),
    );
  });
  return h(
    "div.worth-list",
    { role: "status" },
    h("div.worths", {}, worths),
    h(
      "p.hint",
      {},
      say("page-play-expected", { margin: decimal(Math.ceil(advice.margin * 10) / 10, 1) }),
      " ",
      show(advice.reason),
    ),
  );
}
