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
  const { bids, cards, talons, misere } = answer;
  const helping = cards.filter((card) => card.helps);
  const [bidBar, cardBar, talonBar] = [whistBar(bids), whistBar(helping), whistBar(talons.map(({ best }) => best))];
  const bidBars = bids.map((bid) => ({
    label: signed(contractText(bid.bid)),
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
      update({ hand: sorted([...asked.hand, ...talon]), discard: [] });
    },
  }));
  return [
    h(
      "section.panel",
      {},
      judgement(asked, answer),
      status,
      misere && [
        h("p", {}, say("page-misere-prospect", { chance: percent(misere.made) })),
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
  const unclear = Math.abs(answer.whists) < answer.margin && say("page-too-close");
  if (misere) {
    const pays = answer.whists >= 0;
    const worth = say("page-misere-worth", { whists, chance: chanceFigure(answer, answer.bids[0].made) });
    return verdict(pays ? "good" : "bad", pays ? say("page-misere-pays") : say("page-misere-loses"), worth, unclear);
  }
  const { highest_bid } = answer;
  const headline = highest_bid
    ? say("page-bid-up-to", { bid: contractText(highest_bid) })
    : say("page-bid-loses", { bid: contractText(bid) });
  const worth = signed(say("page-bid-worth", { bid: contractText(bid), whists }));
  return verdict(highest_bid ? "good" : "bad", signed(headline), worth, unclear, say("page-pass-not-counted"));
}
