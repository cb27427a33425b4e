// The guess: a misère whose discard is drawn by lot and hidden. The odds and the advice both show it.

import { Query } from "../api.js";
import { readConvention } from "../cards/convention.js";
import { chip } from "../cards/faces.js";
import { chanceFigure, whistBar, whistFigure } from "../cards/whists.js";
import { bars, chart } from "../charts.js";
import { h } from "../dom.js";
import { percent, say } from "../language.js";
import { current } from "../link.js";
import { work } from "../widgets.js";

/** @import { Answer } from "../api.js" */
/** @import { Draw } from "../../types/api.js" */

/** The chance is quick, so it is shown while the whists are weighed. */
const [counted, weighed] = [new Query("pref/guess"), new Query("pref/guess")];
/** Half as precise as the terminal's default, and so several times quicker. */
const WITHIN = 4;
const KNOWN_SHOWN = 4;

/** Longer counts wait for this one. */
export const guessIsOver = () => counted.over && (counted.state !== "done" || weighed.over);

/** @param {string[]} hand twelve cards @param {number} lead */
export function guess(hand, lead) {
  const { scoring, players } = readConvention(current().fields);
  const question = { hand: hand.join(" "), lead };
  const odds = counted.ask(question);
  const answer = odds && weighed.ask({ ...question, worth: true, within: WITHIN, scoring, players });
  return chart(
    say("page-guess-title"),
    say("page-guess-about"),
    work(odds ? weighed : counted),
    answer && inWhists(answer),
    odds && bestChance(odds),
  );
}

/** @param {Answer<"pref/guess">} answer */
function inWhists({ worth, rules, draws: likeliest }) {
  if (!worth || !rules) return null;
  const { draws, known } = worth;
  const [whists, single] = [whistFigure(worth), whistFigure(known[0])];
  const headline =
    draws.length > 1 ? say("guess-worth-lot", { whists, single }) : say("guess-worth-single", { whists });
  const drawn = [...draws, ...likeliest].map(({ discard }) => discard.join());
  const shown = known.filter(({ discard }, at) => at < KNOWN_SHOWN || drawn.includes(discard.join()));
  const bar = whistBar(shown);
  const rows = shown.map((one) => ({
    label: one.discard.map(chip),
    ...bar(one),
    note: chanceFigure(one, one.run),
  }));
  const convention = say("advice-rules", { scoring: rules.scoring, players: rules.players });
  return [
    h("p", {}, h("strong", {}, headline)),
    h("p.hint", {}, say("page-guess-draws")),
    lot(draws),
    h("p.hint", {}, say("guess-known-about")),
    bars(rows),
    h("p.hint", {}, say("guess-whists-rules", { rules: convention })),
  ];
}

/** @param {Draw[]} draws */
function lot(draws) {
  return bars(
    draws.map(({ discard, chance, first_card }) => ({
      label: discard.map(chip),
      share: chance,
      note: first_card && [`${say("page-lead")} `, chip(first_card)],
    })),
  );
}

/** @param {Answer<"pref/guess">} odds */
function bestChance({ layouts, made, at_most, helps, draws, known, division }) {
  const [chance, floor] = [percent(made, layouts), percent(known[0].made, layouts)];
  const bound = at_most > made && h("p.hint", {}, say("guess-unproved", { most: percent(at_most, layouts) }));
  if (!helps) return [h("p", {}, say("guess-chance-single", { chance })), bound];

  const kinds = division && [
    { label: say("guess-kind-stands"), count: division.stands },
    { label: say("guess-kind-draw"), count: division.draw },
    { label: say("guess-kind-guess"), count: division.guess },
    { label: say("guess-kind-caught"), count: division.caught },
  ];
  const rows = kinds?.map(({ label, count }) => h("div", {}, h("dt", {}, label), h("dd", {}, percent(count, layouts))));
  return [
    h("p", {}, say("guess-chance-lot", { chance, floor })),
    bound,
    lot(draws),
    h("p.hint", {}, say("guess-chance-only")),
    rows && [h("p.hint", {}, say("page-guess-division")), h("dl", {}, rows)],
  ];
}
