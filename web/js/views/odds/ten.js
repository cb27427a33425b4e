// Ten cards: the chance of a misère bid, over every talon.

import { Query } from "../../api.js";
import { chip } from "../../cards/faces.js";
import { revealResults } from "../../cards/hand-form.js";
import { sorted } from "../../cards/names.js";
import { chart, dial, topBars } from "../../charts.js";
import { h } from "../../dom.js";
import { percent, say } from "../../language.js";
import { verdict, work } from "../../widgets.js";
import { remarks } from "./remarks.js";

const bid = new Query("pref/bid");

/** @param {import("./link.js").Outlook} outlook @param {import("./link.js").Update} update */
export function beforeTalon(outlook, update) {
  const { hand, lead, open } = outlook;
  const odds = bid.ask({ hand: hand.join(" "), lead, open_lead: open });
  const title = say("page-bid-title");
  if (!odds) return h("section.panel", {}, verdict("plain", title, say("page-bid-method")), work(bid));

  const { made, cases, layouts, talons, certain } = odds;
  const helping = odds.talon_matters ? odds.cards.filter((card) => card.helps) : [];
  const talonBars = talons.toReversed().map(({ talon, discard, made }) => ({
    label: talon.map(chip),
    share: made / layouts,
    note: [`${say("page-out")} `, discard.map(chip)],
    onclick: () => {
      revealResults();
      update({ hand: sorted([...hand, ...talon]), discard });
    },
  }));
  return [
    remarks(outlook, odds),
    h(
      "section.panel.chance",
      {},
      dial(made / cases),
      verdict(
        "plain",
        title,
        say("pref-bid", { made, cases, chance: percent(made, cases) }),
        say("pref-bid-certain", { certain, talons: talons.length }),
      ),
    ),
    h(
      "div.charts",
      {},
      helping.length > 0 &&
        chart(
          say("page-cards-that-help"),
          say("page-bid-cards-about"),
          topBars(
            "helping",
            helping.map(({ card, cases, made }) => ({ label: chip(card), share: made / cases })),
          ),
        ),
      chart(say("page-talons-worst-first"), say("page-bid-talons-about"), topBars("talons", talonBars)),
    ),
  ];
}
