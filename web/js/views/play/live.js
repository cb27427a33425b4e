// A deal in progress: his moves, and the engines' at a pace that he can follow.

import { Query } from "../../api.js";
import { makeRoom } from "../../attention.js";
import { toggleDiscard } from "../../cards/pickers.js";
import { redraw } from "../../dom.js";
import { say } from "../../language.js";
import { button, soon, work } from "../../widgets.js";
import { advisedCards, askAdvice, calls, hint } from "./choices.js";
import { amend, bare, momentOf } from "./store.js";
import { table, turnText } from "./table.js";

/** @import { Scene } from "../../../types/api.js" */
/** @import { Kept } from "./store.js" */

/** How long a scene stays before a move that is not his to choose, in milliseconds. css/play.css sweeps a trick within its pause. */
const PAUSES = { card: 550, call: 800, trick: 1300, talon: 1800, end: 1400 };

/** What lasts until the next move. */
const newMoment = (key = "") => ({
  key,
  began: performance.now(),
  picked: /** @type {string[]} */ ([]),
  unfolded: false,
  hinted: false,
  needsRoom: true,
});
let moment = newMoment();
/** The cards of the deal whose last move is still to be seen on the table. */
let watched = "";

/** @param {Partial<typeof moment>} change */
function set(change) {
  Object.assign(moment, change);
  redraw();
}

/** Whether a deal that is over stays on the table for now. @param {Kept} kept */
export const isWatched = ({ deal }) => watched === deal.cards && deal.claimed === undefined;

const opponent = new Query("pref/next");

/** @param {Kept} kept @param {Scene} scene @param {boolean} isFresh or else it is the scene before the last move */
export function live(kept, scene, isFresh) {
  const { deal } = kept;
  if (isFresh && moment.key !== momentOf(deal)) moment = newMoment(momentOf(deal));
  if (!scene.ending) watched = deal.cards;
  if (moment.needsRoom) makeRoom(".game", ".tools");
  moment.needsRoom = false;

  const make = (/** @type {string} */ move) => isFresh && amend(kept, { moves: [...deal.moves, move] });
  const trouble = isFresh && moveOn(kept, scene, make);
  const isFree = scene.legal.length > 1;
  const advice = isFresh && moment.hinted ? askAdvice(bare(deal)) : undefined;
  const askHint = () => {
    set({ hinted: !moment.hinted, needsRoom: true });
    if (moment.hinted) amend(kept, { hints: (deal.hints ?? 0) + 1 });
  };
  const { back, rest } = scene;
  const undo = () => amend(kept, { moves: deal.moves.slice(0, back ?? 0), undone: (deal.undone ?? 0) + 1 });
  const claim = () => isFresh && amend(kept, { moves: [...deal.moves, ...(rest ?? [])], claimed: deal.moves.length });
  const prompt = rest ? button(say("page-play-claim"), claim, { class: "claim" }) : turnText(kept, scene);
  return {
    content: [
      table(kept, scene, { prompt, advised: advisedCards(advice), sweeps: true, ...controls(scene, make, isFresh) }),
      isFresh && moment.hinted && hint(advice, make),
      trouble,
    ],
    tools: [
      button(say("page-hint"), isFresh && isFree && askHint, { "aria-pressed": moment.hinted }),
      button(say("page-undo"), isFresh && back !== null && !scene.ending && undo),
    ],
  };
}

/** @param {Scene} scene @param {(move: string) => void} make @param {boolean} isFresh */
function controls(scene, make, isFresh) {
  const { phase, legal } = scene;
  if (!isFresh || legal.length === 0) return {};
  if (phase === "card") return { active: legal, press: make };
  if (phase !== "discard") {
    return { choices: legal.length > 1 && calls(scene, make, !moment.unfolded && (() => set({ unfolded: true }))) };
  }
  const pair = legal.find((move) => move.split(" ").every((card) => moment.picked.includes(card)));
  return {
    active: legal.flatMap((move) => move.split(" ")),
    raised: moment.picked,
    press: (/** @type {string} */ card) => set({ picked: toggleDiscard(moment.picked, card) }),
    choices: button(say("page-discard-these"), pair ? () => make(pair) : false, { class: "large" }),
  };
}

/** Plans the next move unless he has to choose it, and shows why if it cannot be had. @param {Kept} kept @param {Scene} scene @param {(move: string) => void} make */
function moveOn({ deal, level }, scene, make) {
  // A tab that is out of sight waits, so two never play at once.
  if (document.hidden || scene.legal.length > 1) return null;
  const after = (/** @type {() => void} */ act) =>
    soon(moment.key, moment.began + pause(scene) - performance.now(), act);
  if (scene.ending) {
    after(() => {
      watched = "";
      redraw();
    });
    return null;
  }
  const move = scene.forced ?? opponent.ask({ deal: bare(deal), level, seconds: null })?.move;
  if (move) after(() => make(move));
  return !move && opponent.state !== "running" && work(opponent);
}

/** @param {Scene} scene */
function pause({ phase, tricks, legal }) {
  if (phase === "over") return PAUSES.end;
  if (phase === "discard") return PAUSES.talon;
  if (tricks.at(-1)?.cards.length === 3) return PAUSES.trick;
  return tricks.length > 0 && legal.length === 0 ? PAUSES.card : PAUSES.call;
}

document.addEventListener("visibilitychange", redraw);
