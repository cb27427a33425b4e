// A deal in progress: his moves, and the engines' at a pace that he can follow.

import { Query } from "../../api.js";
import { toggleDiscard } from "../../cards/pickers.js";
import { h, redraw } from "../../dom.js";
import { say } from "../../language.js";
import { here } from "../../link.js";
import { button, icon, soon, work } from "../../widgets.js";
import { advisedCards, askAdvice, calls, hint } from "./choices.js";
import { amend, bare, momentOf } from "./store.js";
import { keepInSight, table } from "./table.js";
import { nameOf } from "./words.js";

/** @import { Scene } from "../../../types/api.js" */
/** @import { Kept } from "./store.js" */

/** How long a scene stays before a move that is not his to choose, in milliseconds. css/play.css sweeps a trick within its pause. */
const PAUSES = { card: 550, call: 800, trick: 1300, talon: 1800, end: 1400 };
/** The same when he asks to hurry. */
const HURRIED = 120;

/** What lasts until the next move. */
const newMoment = (key = "") => ({
  key,
  began: performance.now(),
  picked: /** @type {string[]} */ ([]),
  unfolded: false,
  /** Undefined until a hint is first asked for. */
  hinted: /** @type {boolean | undefined} */ (undefined),
});
let moment = newMoment();
/** The deal whose last move is still to be seen on the table. */
let watched = "";
/** It lasts until his next choice. */
let isHurried = false;

/** @param {Partial<typeof moment>} change */
function set(change) {
  Object.assign(moment, change);
  redraw();
}

/** Whether a deal that is over stays on the table for now. @param {Kept} kept */
export const isWatched = ({ deal }) => watched === here() + deal.cards && deal.claimed === undefined;

const opponent = new Query("pref/next");

/** @param {Kept} kept @param {Scene} scene @param {boolean} isFresh or else it is the scene before the last move */
export function live(kept, scene, isFresh) {
  const { deal } = kept;
  const { back, ending, legal } = scene;
  if (isFresh && moment.key !== momentOf(deal)) moment = newMoment(momentOf(deal));
  if (!ending) watched = here() + deal.cards;
  isHurried &&= legal.length < 2 && !ending;

  const make = (/** @type {string} */ move) => isFresh && amend(kept, { moves: [...deal.moves, move] });
  const trouble = isFresh && moveOn(kept, scene, make);
  const isHinted = isFresh && Boolean(moment.hinted);
  const advice = isHinted ? askAdvice(bare(deal)) : undefined;
  if (isFresh && legal.length > 1) keepInSight(moment.key, isHinted, Boolean(advice), moment.unfolded);
  const askHint = () => {
    if (moment.hinted === undefined) amend(kept, { hints: (deal.hints ?? 0) + 1 });
    set({ hinted: !moment.hinted });
  };
  const undo = () => isFresh && amend(kept, { moves: deal.moves.slice(0, back ?? 0), undone: (deal.undone ?? 0) + 1 });
  const shown = { prompt: prompt(kept, scene, isFresh), advised: advisedCards(advice), sweeps: true };
  return {
    content: [
      table(kept, scene, { ...shown, ...controls(scene, make, isFresh) }),
      isHinted && hint(advice, make),
      trouble,
    ],
    tools: [
      button(say("page-hint"), isFresh && legal.length > 1 && askHint, { "aria-pressed": isHinted }),
      button(say("page-undo"), back !== null && !ending && undo),
    ],
  };
}

/** Who is to do what. While he waits, a press on it cuts the pauses short. @param {Kept} kept @param {Scene} scene @param {boolean} isFresh */
function prompt(kept, { phase, turn, chooser, duty, rest }, isFresh) {
  const { seat, moves } = kept.deal;
  if (phase === "over") return null;
  if (rest) {
    const claim = () => isFresh && amend(kept, { moves: [...moves, ...rest], claimed: moves.length });
    return button(say("page-play-claim"), claim, { class: "claim" });
  }
  if (chooser === seat) return say("page-play-prompt", { phase: turn === seat ? phase : "partner", duty: duty ?? 0 });
  const hurry = () => {
    isHurried = true;
    redraw();
  };
  const text = say("page-play-waiting", { phase: turn === seat ? "yours" : phase, name: nameOf(kept, chooser) });
  return h("button.hurry", { type: "button", title: say("page-play-hurry"), onclick: hurry }, text, icon("end"));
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
    soon(`${isHurried} ${moment.key}`, moment.began + pause(scene) - performance.now(), act);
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
  if (isHurried) return HURRIED;
  if (phase === "over") return PAUSES.end;
  if (phase === "discard") return PAUSES.talon;
  if (tricks.at(-1)?.cards.length === 3) return PAUSES.trick;
  return tricks.length > 0 && legal.length === 0 ? PAUSES.card : PAUSES.call;
}

document.addEventListener("visibilitychange", redraw);
