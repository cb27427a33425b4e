// What practice says of a problem: the task, the outcome, and how a refutation ends.

import { chip, signed } from "../../cards/faces.js";
import { cardsText, contractText, either } from "../../cards/names.js";
import { h } from "../../dom.js";
import { say } from "../../language.js";
import { verdict } from "../../widgets.js";

/** @import { Frame, Position } from "./replay.js" */

/** @param {Position} position @param {Frame} shown @param {string} outcome */
export function judgement(position, shown, outcome) {
  const { kind, mistake, discard } = position;
  const hidden = kind === "hidden" && discard && signed(say("page-discard-was", { cards: cardsText(discard) }));
  if (outcome === "solved") return verdict("good", say("page-solved"), [say("page-solved-how", { kind }), " ", hidden]);
  if (outcome === "unlucky") return verdict("plain", say("page-unlucky"), [say("page-unlucky-why"), " ", hidden]);
  if (!mistake) return task(position);

  const right = either(mistake.right);
  // The refutation's discard need not be the one that he made, so that one is not named.
  const supposed = kind === "hidden" && signed(say("page-say-discard", { cards: cardsText(mistake.discard) }));
  const card = mistake.wrong_guess && cardsText([mistake.wrong_guess]);
  const going = card ? say("page-left-to-guess") : say("page-refutation");
  const ended = [card && [signed(say("page-guess-misses", { card })), " "], signed(conclusion(position, shown))];
  return verdict(
    "bad",
    signed(say("page-wrong", { kind, cards: cardsText(mistake.cards) })),
    [signed(say("page-right-was", { right })), " ", supposed],
    shown.play.played.length < shown.line.length ? going : h("strong", {}, ended),
  );
}

/** @param {Position} position */
function task({ kind, contract, possible }) {
  const discards = possible.map((cards) => h("span.label", {}, cards.map(chip)));
  return verdict(
    "plain",
    signed(say("page-task", { kind, contract: contractText(contract) })),
    [
      signed(say("page-task-how", { kind, contract: contractText(contract) })),
      " ",
      discards.length > 0 && say("page-possible-discards"),
    ],
    discards.length > 0 && h("span.discards", {}, discards),
  );
}

/** @param {Position} position @param {Frame} shown */
function conclusion({ contract }, { play }) {
  const [declarer, west, east] = play.taken;
  if (contract === "misere") return declarer > 0 ? say("page-ends-caught") : say("page-ends-made");
  return say("page-ends-down", { count: west + east, contract: contractText(contract) });
}
