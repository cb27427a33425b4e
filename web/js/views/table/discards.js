// The discard at the table: what each would give in this layout, and the defenders' plans if it is hidden.

import { chip, signed } from "../../cards/faces.js";
import { FULL_HAND, either, seatName, tricks, without } from "../../cards/names.js";
import { whistFigure } from "../../cards/whists.js";
import { chart, topBars } from "../../charts.js";
import { h } from "../../dom.js";
import { say } from "../../language.js";
import { button } from "../../widgets.js";

/** @import { Analysis, Table } from "./deals.js" */

/** @param {Table} table @param {Analysis} analysis @param {(change: Partial<Table>) => void} show */
export function discards({ hands }, analysis, show) {
  const rows = analysis.discards.map(({ discard, tricks: count, whists }) => ({
    label: discard.map(chip),
    share: count / FULL_HAND,
    figure: tricks(count),
    note: whists !== null && whistFigure({ whists }),
    onclick: () => show({ hands: hands.with(0, without(hands[0], discard)), played: [] }),
  }));
  return chart(say("page-discards-title"), say("page-layout-discards"), topBars("layout discards", rows));
}

/** @param {NonNullable<Analysis["hidden_discard"]>} hidden @param {(change: Partial<Table>) => void} show */
export function plans({ choice }, show) {
  if (!choice?.trick || !choice.player) return null;
  const items = choice.plans.map(({ cards, against }) =>
    h("li", {}, signed(say("page-plan", { cards: either(cards.map((card) => [card])), discards: either(against) }))),
  );
  const played = choice.before.map((step) => step.card);
  return chart(
    say("page-guess-title"),
    say("page-must-choose", { trick: choice.trick, seat: seatName(choice.player) }),
    h("ul.plans", {}, items),
    h("p.hint", {}, say("page-plans-among", { count: choice.discards.length })),
    h(
      "div.row",
      {},
      button(say("page-to-the-choice"), () => show({ played, you: [1, 2, 3] })),
    ),
  );
}
