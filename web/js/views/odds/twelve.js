// Twelve cards: the discards ranked, and the chance and the tricks after the chosen one.

import { Query } from "../../api.js";
import { chip, sign, signed } from "../../cards/faces.js";
import { cardsText, held, without } from "../../cards/names.js";
import { discardChoice } from "../../cards/pickers.js";
import { bars, chart, dial, topBars, trickBars } from "../../charts.js";
import { h } from "../../dom.js";
import { decimal, percent, say } from "../../language.js";
import { verdict, work } from "../../widgets.js";
import { guess, guessIsOver } from "../guess.js";
import { tableAddress } from "../table/deals.js";
import { remarks } from "./remarks.js";

/** @import { Answer, Question } from "../../api.js" */
/** @import { Outlook, Update } from "./link.js" */

const ranking = new Query("pref/discard");
const misere = new Query("pref/odds");
const spread = new Query("pref/odds");

/** @param {Outlook} outlook @param {Update} update */
export function afterTalon(outlook, update) {
  const { hand, lead, contract, open } = outlook;
  const isMisere = contract === "misere";
  const ranked = isMisere ? ranking.ask({ hand: hand.join(" "), lead, open_lead: open }) : undefined;
  const discard = outlook.discard.length > 0 ? outlook.discard : (ranked?.discards[0].discard ?? []);
  const chosen = discard.length === 2;
  const kept = without(hand, discard).join(" ");
  const question = { hand: kept, discard: discard.join(" "), lead, open_lead: open, contract };
  const strip = discardChoice(held(hand, contract), discard, (discard) => update({ discard }, "discarding"));
  if (!isMisere) return [strip, chosen && distribution(question)];

  const odds = chosen ? misere.ask(question) : undefined;
  const hidden = ranked?.guess_may_help && !(open && lead === 1);
  const discards = ranked?.discards.map((odds) => ({
    label: odds.discard.map(chip),
    share: odds.made / ranked.layouts,
    note: odds.first_card && [`${say("page-lead")} `, chip(odds.first_card)],
    chosen: without(odds.discard, discard).length === 0,
    onclick: () => update({ discard: odds.discard }),
  }));
  return [
    ranked?.unfit && remarks(outlook, ranked),
    strip,
    chosen && h("section.panel.chance", {}, odds ? chance(odds) : work(misere)),
    ranked && !ranked.unfit && remarks(outlook, ranked),
    h(
      "div.charts",
      {},
      chart(
        say("page-discards-title"),
        say("page-discards-about"),
        work(ranking),
        discards && topBars("discards", discards),
      ),
      // The longer counts come one by one, so that they do not slow each other.
      hidden && guess(hand, lead),
      odds && danger(odds),
      odds && ranking.over && (!hidden || guessIsOver()) && distribution(question),
    ),
  ];
}

/** @param {Answer<"pref/odds">} odds */
function chance({ layouts, catching, first_card, ...odds }) {
  const made = odds.made ?? 0;
  const played = first_card ? [first_card] : [];
  const href = catching && tableAddress({ hands: catching.hands, lead: catching.leader, played, blind: !!first_card });
  return [
    dial(made / layouts),
    verdict(
      "plain",
      catching ? say("page-misere-chance") : say("page-misere-clean"),
      say("pref-odds-misere", { made, layouts, chance: percent(made, layouts) }),
      first_card && signed(say("page-safest-lead", { card: cardsText([first_card]) })),
      href && h("a.button.primary", { href }, say("page-see-catching")),
    ),
  ];
}

/** @param {Answer<"pref/odds">} odds */
function danger({ suits, layouts: all }) {
  const holed = (suits ?? []).filter((suit) => !suit.clean);
  const charts = holed.map(({ suit, splits }) =>
    bars(
      splits.map(({ left, right, layouts, made }) => ({
        label: [sign(suit), ` ${left}–${right}`],
        share: made / layouts,
        note: percent(layouts, all),
      })),
    ),
  );
  return holed.length > 0 && chart(say("page-danger-title"), say("page-danger-about"), charts);
}

/** @param {Question<"pref/odds">} question */
function distribution(question) {
  const odds = spread.ask({ ...question, tricks: true });
  const lead = odds?.tricks_first_card;
  const card = cardsText(lead ? [lead] : []);
  const rival = odds?.two_leads && odds.first_card;
  return chart(
    say("page-tricks-title"),
    say("page-tricks-about"),
    work(spread),
    odds?.tricks && [
      rival && h("p", {}, signed(say("pref-two-leads", { card, safest: cardsText([rival]) }))),
      trickBars(odds.tricks.map((count) => count / odds.layouts)),
      h(
        "p",
        {},
        say("page-average-tricks", { average: decimal(odds.average ?? 0, 2) }),
        lead && !rival && [" ", signed(say("pref-first-card", { card }))],
      ),
    ],
  );
}
