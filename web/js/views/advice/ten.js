// Ten cards: how high to bid, and which talons matter.

import { chip, signed } from "../../cards/faces.js";
import { revealResults } from "../../cards/hand-form.js";
import { contractText, sorted } from "../../cards/names.js";
import { chanceFigure, whistBar, whistFigure } from "../../cards/whists.js";
import { chart, topBars } from "../../charts.js";
import { h } from "../../dom.js";
import { percent, say } from "../../language.js";
import { button, verdict } from "../../widgets.js";
import { Estimate } from "./estimate.js";

/** @import { Answer, Question } from "../../api.js" */
/** @import { Case, Update } from "./link.js" */

const estimate = new Estimate();

/** @param {Case} asked @param {Question<"pref/advise">} question @param {Update} update */
export function bidding(asked, question, update) {
  const { answer, status } = estimate.ask(question, 8, 1);
  if (!answer) {
    return h("section.panel", {}, verdict("plain", say("page-how-high"), say("page-bid-method")), status);
  }
  const { bid_rows: bids, cards, talons, misere } = answer;
  const helping = answer.talon_matters ? cards.filter((card) => card.helps) : [];
  const [bidBar, cardBar, talonBar] = [whistBar(bids), whistBar(helping), whistBar(talons.map(({ best }) => best))];
  const bidBars = bids.map((bid) => ({
    label: signed([bid.bid, bid.up_to ?? []].flat().map(contractText).join(" – ")),
    ...bidBar(bid),
    note: chanceFigure(bid, bid.made),
  }));
  const cardBars = helping.map((card) => ({ label: chip(card.card), ...cardBar(card) }));
  const talonBars = talons.map(({ talon, best }) => ({
    label: talon.map(chip),
    ...talonBar(best),
    note: !asked.misere && signed(contractText(best.contract)),
    onclick: () => {
      revealResults();
      update({ hand: sorted([...asked.hand, ...talon]), discard: [], talon, bid: asked.bid, calls: undefined });
    },
  }));
  return [
    h(
      "section.panel",
      {},
      judgement(asked, answer),
      status,
      misere && [
        h(
          "p",
          {},
          say("advice-misere-prospect", {
            made: percent(misere.made),
            whists: whistFigure({ whists: misere.at_most }),
          }),
        ),
        h(
          "div.row",
          {},
          button(say("page-weigh-misere"), () => update({ misere: true })),
        ),
      ],
    ),
    h(
      "div.charts",
      {},
      !asked.misere && chart(say("page-bids-title"), say("page-bids-about"), topBars("bids", bidBars)),
      helping.length > 0 && chart(say("page-cards-that-help"), say("page-help-about"), topBars("helping", cardBars)),
      chart(say("page-talons-best-first"), say("page-talons-about"), topBars("talons", talonBars)),
    ),
  ];
}

/** @param {Case} asked @param {Answer<"pref/advise">} answer */
function judgement({ misere, bid }, answer) {
  const whists = whistFigure(answer);
  const { pays, highest_bid, too_close } = answer;
  const unclear =
    too_close.length > 0 && signed(say("advice-too-close", { bids: too_close.map(contractText).join(", ") }));
  // A bid that loses may still beat a pass, so it is not marked as bad.
  const tone = pays ? "good" : "plain";
  if (misere) {
    const worth = say("page-misere-worth", { whists, chance: chanceFigure(answer, answer.bids[0].made) });
    return verdict(
      tone,
      pays ? say("advice-misere-pays") : say("advice-misere-loses"),
      worth,
      unclear,
      say("advice-passing"),
    );
  }
  const headline = highest_bid
    ? say("advice-bid-up-to", { bid: contractText(highest_bid) })
    : say("advice-bid-loses", { bid: contractText(bid) });
  const worth = signed(say("advice-talon-worth", { bid: contractText(bid), whists }));
  return verdict(tone, signed(headline), worth, unclear, say("advice-passing"));
}
