// A finished deal at one of its moments, with the worth of each choice that he had.

import { signed } from "../../cards/faces.js";
import { moveText } from "../../cards/names.js";
import { h, redraw } from "../../dom.js";
import { say } from "../../language.js";
import { button, iconButton } from "../../widgets.js";
import { advisedCards, askAdvice, hint } from "./choices.js";
import { goTo, openSingle } from "./link.js";
import { costText, faultText } from "./review.js";
import { bare } from "./store.js";
import { keepInSight, table } from "./table.js";

/** Or only those that he saw. */
export let showsAllCards = false;

/**
 * @param {import("./store.js").Kept} kept @param {import("../../../types/api.js").Scene} scene
 * @param {boolean} isFresh @param {import("../../link.js").Fields} fields @param {number} at how many moves are made
 */
export function replay(kept, scene, isFresh, fields, at) {
  const { deal, level } = kept;
  const isChoice = isFresh && scene.legal.length > 1;
  const advice = isChoice ? askAdvice(bare(deal, at)) : undefined;
  if (isFresh) keepInSight(at, showsAllCards, Boolean(advice));
  const fault = deal.faults?.find(({ after }) => after === at);
  const made =
    isChoice && deal.moves[at] && signed(say("page-play-chose", { made: moveText(deal.moves[at], scene.phase) }));
  const prompt = fault
    ? h("span", {}, faultText(fault), " ", fault.judgement === "mistake" && h("b", {}, costText(fault)))
    : h("span", {}, made);
  const step = (/** @type {number} */ to) =>
    to >= 0 && to <= deal.moves.length && (() => goTo({ ...fields, at: String(to) }, "touch"));
  const flip = () => {
    showsAllCards = !showsAllCards;
    redraw();
  };
  return {
    content: [
      table(kept, scene, { prompt, advised: advisedCards(advice) }),
      isChoice ? hint(advice) : h("div.worth-list"),
    ],
    tools: [
      iconButton("back", say("page-play-earlier"), step(at - 1), "ArrowLeft"),
      iconButton("forward", say("page-play-later"), step(at + 1), "ArrowRight"),
      button(say("page-play-all-cards"), flip, { "aria-pressed": showsAllCards }),
      button(say("page-play-retry"), !scene.ending && (() => openSingle("retry", { deal: bare(deal, at), level }))),
      button(say("page-close"), () => goTo({ ...fields, at: undefined }), { "data-heir": true }),
    ],
  };
}
