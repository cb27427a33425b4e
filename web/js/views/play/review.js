// What his decisions cost. A finished deal is reviewed once, while he plays on if need be.

import { Query } from "../../api.js";
import { signed } from "../../cards/faces.js";
import { moveText } from "../../cards/names.js";
import { whistFigure } from "../../cards/whists.js";
import { bars } from "../../charts.js";
import { h } from "../../dom.js";
import { say } from "../../language.js";
import { work } from "../../widgets.js";
import { WITHIN } from "./choices.js";
import { amend, bare } from "./store.js";

/** @import { ReviewedMove } from "../../../types/api.js" */
/** @import { Deal, Kept } from "./store.js" */

const SKILLS = ["bidding", "whisting", "declaring", "defending", "all-pass"];
const [recorder, reviewer] = [new Query("pref/play"), new Query("pref/review")];

/** @param {Kept} kept */
export function review(kept) {
  const { seat, claimed = Infinity } = kept.deal;
  const text = recorder.ask({ deal: bare(kept.deal), open: true })?.whole?.record;
  const moves = text && reviewer.ask({ text, seat, within: WITHIN, seconds: null })?.moves;
  if (!moves || document.hidden) return;
  // He did not choose the cards that ended the deal early.
  const faults = moves.filter(({ judgement, after }) => judgement !== "sound" && after < claimed);
  queueMicrotask(() => amend(kept, { faults }));
}

const pending = () => work(recorder) ?? work(reviewer) ?? h("p.hint", {}, say("page-play-reviewing"));

/** `Trick 3: K♠. Better 7♦.` @param {ReviewedMove} fault */
export function faultText({ phase, trick, move, better, judgement }) {
  const when = trick ? say("page-play-trick", { trick }) : say("page-play-phase", { phase });
  const [made, other] = [move, better].map((one) => moveText(one, phase));
  return signed(say("page-play-fault", { when, made, better: other, judgement }));
}

/** @param {ReviewedMove} fault */
export const costText = ({ loss, margin }) => whistFigure({ whists: -loss, margin });

/** His mistakes from the dearest, and apart from them his bad luck. @param {Deal} deal @param {(after: number) => string} linkTo */
export function faultList({ faults }, linkTo) {
  if (!faults) return h("section.faults", {}, h("h2", {}, say("page-play-mistakes")), pending());
  /** @param {string} kind */
  const links = (kind) =>
    faults
      .filter(({ judgement }) => judgement === kind)
      .map((fault) =>
        h(
          "a.line",
          { href: linkTo(fault.after) },
          h("span", {}, faultText(fault)),
          kind === "mistake" && h("b", {}, costText(fault)),
        ),
      );
  const [mistakes, unlucky] = [links("mistake"), links("unlucky")];
  return h(
    "section.faults.reviewed",
    {},
    h("h2", {}, mistakes.length > 0 ? say("page-play-mistakes") : say("page-play-no-mistakes")),
    mistakes,
    unlucky.length > 0 && [h("h2", {}, say("page-play-unlucky")), unlucky],
  );
}

/** The whists that his mistakes cost, by the kind of decision. @param {Deal[]} deals */
export function losses(deals) {
  const mistakes = deals.flatMap(({ faults }) => faults ?? []).filter(({ judgement }) => judgement === "mistake");
  const lost = SKILLS.map((skill) =>
    mistakes.reduce((sum, fault) => sum + (fault.skill === skill ? fault.loss : 0), 0),
  );
  const rows = SKILLS.map((skill, at) => ({
    label: say("page-play-skill", { skill }),
    share: -lost[at] / Math.max(1, ...lost),
    figure: whistFigure({ whists: -lost[at] }),
  }));
  return h(
    "section.faults",
    {},
    h("h2", {}, say("page-play-losses")),
    deals.every(({ faults }) => faults) ? [bars(rows), h("p.hint", {}, say("page-play-losses-about"))] : pending(),
  );
}
