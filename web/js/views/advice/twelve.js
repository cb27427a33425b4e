// Twelve cards: the contract and the discard, the runners-up, and the worth of the user's own discard.

import { chip, signed } from "../../cards/faces.js";
import { cardsText, contractText, held, without } from "../../cards/names.js";
import { discardChoice } from "../../cards/pickers.js";
import { chanceFigure, whistBar, whistFigure } from "../../cards/whists.js";
import { bars, chart, dial, trickBars } from "../../charts.js";
import { h, redraw } from "../../dom.js";
import { say } from "../../language.js";
import { button, verdict } from "../../widgets.js";
import { guess } from "../guess.js";
import { Estimate } from "./estimate.js";

/** @import { AdviceChoice } from "../../../types/api.js" */
/** @import { Case, Update } from "./link.js" */

const [best, own] = [new Estimate(), new Estimate()];
/** The choice whose tricks are shown. @type {AdviceChoice | undefined} */
let opened;

/** @param {Case} asked @param {import("../../api.js").Question<"pref/advise">} question @param {Update} update */
export function declaring({ hand, discard, lead, misere }, question, update) {
  // An exact count is quick for a contract, but may take minutes for a bad misère.
  const rough = misere ? 3 : 0;
  const advised = best.ask(question, rough, 0);
  const top = advised.answer?.choices[0];
  const differs = top && discard.length === 2 && without(discard, top.discard).length > 0;
  const tried = differs ? own.ask({ ...question, discard: discard.join(" ") }, rough, 0) : undefined;
  const choices = (tried ?? advised).answer?.choices ?? [];
  const shown = choices.find((choice) => choice === opened) ?? choices[0];

  return [
    h(
      "section.panel",
      {},
      advised.answer && top
        ? h("div.chance", {}, dial(top.made, chanceFigure(top, top.made)), judgement(advised.answer))
        : verdict("plain", misere ? say("page-what-to-discard") : say("page-what-to-declare")),
      advised.status,
    ),
    discardChoice(held(hand, misere ? "misere" : ""), discard.length > 0 ? discard : (top?.discard ?? []), (discard) =>
      update({ discard }, "discarding"),
    ),
    tried &&
      h(
        "section.panel",
        {},
        tried.answer && ownDiscard(tried.answer.choices[0]),
        tried.status,
        h(
          "div.row",
          {},
          button(say("page-back-to-best"), () => update({ discard: [] })),
        ),
      ),
    top &&
      h(
        "div.charts",
        {},
        advised.answer?.guess_may_help && guess(hand, lead),
        shown && [
          chart(say("page-choices-title"), say("page-choices-about"), runnersUp(choices, shown)),
          spread(shown),
        ],
      ),
  ];
}

/** @param {AdviceChoice} choice */
const terms = ({ contract, discard }) => ({ contract: contractText(contract), discard: cardsText(discard) });

/** @param {import("../../api.js").Answer<"pref/advise">} answer */
function judgement({ choices: [choice], pays, tied }) {
  const { contract, discard } = terms(choice);
  const misere = choice.contract === "misere";
  return verdict(
    pays ? "good" : "bad",
    [!misere && [signed(say("page-declare", { contract })), h("br")], signed(say("page-put-away", { discard }))],
    say("page-choice-worth", { whists: whistFigure(choice), chance: chanceFigure(choice, choice.made) }),
    choice.first_card && signed(say("pref-first-card", { card: cardsText([choice.first_card]) })),
    tied && say("advice-tied"),
  );
}

/** @param {AdviceChoice} choice */
function ownDiscard(choice) {
  const { contract, discard } = terms(choice);
  return verdict(
    "plain",
    signed(say("page-your-discard", { contract, discard })),
    say("page-choice-worth", { whists: whistFigure(choice), chance: chanceFigure(choice, choice.made) }),
  );
}

/** @param {AdviceChoice[]} choices @param {AdviceChoice} shown */
function runnersUp(choices, shown) {
  const bar = whistBar(choices);
  return bars(
    choices.map((choice) => ({
      label: [
        choice.contract !== "misere" && h("b.contract", {}, signed(contractText(choice.contract))),
        choice.discard.map(chip),
      ],
      ...bar(choice),
      note: chanceFigure(choice, choice.made),
      chosen: choice === shown,
      onclick: () => {
        opened = choice;
        redraw();
      },
    })),
  );
}

/** @param {AdviceChoice} choice */
function spread(choice) {
  const { contract, discard } = terms(choice);
  return chart(
    say("page-tricks-title"),
    signed(say("page-tricks-of", { contract, discard })),
    trickBars(choice.tricks, (share) => chanceFigure(choice, share)),
  );
}
