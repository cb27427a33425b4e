// What the table says of a deal: the verdict, the mistakes and the score.

import { conventionChoice } from "../../cards/convention.js";
import { signed } from "../../cards/faces.js";
import { cardsText, contractText, seatName, tricks } from "../../cards/names.js";
import { whistFigure } from "../../cards/whists.js";
import { h } from "../../dom.js";
import { decimal, say } from "../../language.js";
import { verdict } from "../../widgets.js";

/** @import { Analysis, Table } from "./deals.js" */

/** @param {string[][]} hands */
export function undealt(hands) {
  const sizes = hands.map((hand) => hand.length).join(", ");
  return verdict("plain", say("page-deal-the-cards"), say("page-hand-sizes", { sizes }));
}

/** The cards played, each with its fault. A lead made blind is no mistake. @param {Table} table @param {Analysis} analysis */
export function judged({ blind }, { played }) {
  return played.map(({ player, card, cost, whists, better }, at) => {
    if (!cost || !better || (blind && at === 0)) return { player, card };
    const lost = say("pref-tricks-lost", { count: cost });
    const name = say("pref-mistake", {
      who: seatName(player),
      card: cardsText([card]),
      trick: Math.floor(at / 3) + 1,
      cost: whists ? say("pref-or-whists", { tricks: lost, whists: decimal(Math.abs(whists), 1) }) : lost,
      better: cardsText([better]),
    });
    return { player, card, fault: { mark: `−${cost}`, name } };
  });
}

/** @param {Table} table @param {Analysis} analysis @param {string} [hidden] the verdict if the discard is hidden */
export function judgement(table, analysis, hidden) {
  const { contract, turn, score, tricks: count } = analysis;
  const takes = turn ? say("page-takes", { count }) : say("page-took", { count });
  const details = [takes, remark(table, analysis, hidden)];
  if (contract === "misere") {
    const state = turn ? "going" : "over";
    return count === 0
      ? verdict("good", say("page-misere-stands", { state }), turn ? say("page-no-defence") : takes, details[1])
      : verdict("bad", say("page-misere-caught", { state }), ...details);
  }
  if (!score) return verdict("plain", tricks(count), ...details);
  const headline = say("advice-result", { contract: contractText(score.contract), down: score.down });
  return verdict(score.down === 0 ? "good" : "bad", signed(headline), ...details);
}

/** The latest mistake, or else what hiding the discard would do. @param {Table} table @param {Analysis} analysis @param {string} [hidden] */
function remark(table, analysis, hidden) {
  const { played, discards } = analysis;
  if (discards.length > 0) return signed(say("pref-best-discard", { discard: cardsText(discards[0].discard) }));
  if (played.length === 0) {
    return analysis.tricks > 0 && hidden && say("page-hidden-discard", { verdict: hidden });
  }
  const slips = judged(table, analysis).flatMap(({ fault }) => fault?.name ?? []);
  const last = slips.at(-1);
  if (last) return [slips.length > 1 && [say("page-mistakes", { count: slips.length }), " "], signed(last)];
  if (table.blind && played[0].cost) return signed(say("page-led-blind", { card: cardsText([played[0].card]) }));
  return say("page-no-mistakes");
}

/** What goes on the score sheet. @param {NonNullable<Analysis["score"]>} score */
export function scoreSheet(score) {
  const entries = [
    [say("page-score-pool"), score.pool],
    [say("page-score-mountain"), score.mountain],
    [say("page-score-whists"), score.defence_whists],
    [say("page-score-shortfall"), score.defence_mountain],
  ];
  /** @param {import("../../dom.js").Child[]} entry */
  const row = ([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value));
  return h(
    "section.panel.score",
    {},
    h("h2", {}, say("page-score")),
    score.defence && h("p.hint", {}, say("page-defence", { defence: score.defence })),
    h("dl", {}, entries.filter(([, points]) => points).map(row), row([say("page-score-total"), whistFigure(score)])),
    conventionChoice(),
  );
}
