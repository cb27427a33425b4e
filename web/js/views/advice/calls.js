// The calls so far, each one tap from being taken back, and the question of what came next.

import { chip, signed } from "../../cards/faces.js";
import { FULL_HAND, WITH_TALON, callText, without } from "../../cards/names.js";
import { pack } from "../../cards/pickers.js";
import { h, redraw } from "../../dom.js";
import { say } from "../../language.js";
import { here } from "../../link.js";
import { button } from "../../widgets.js";
import { dealt, seatOf } from "./link.js";

/**
 * @import { Case, Update } from "./link.js"
 * @typedef {import("../../api.js").Answer<"pref/calls">} Table
 */

/** Two rows on a phone. */
const FEW = 11;
/** The address at which every call is on show. */
let unfoldedAt = "";

/** @param {Case} asked @param {Table} table @param {Update} update */
export function callsSoFar(asked, table, update) {
  const calls = table.calls.map(({ call }) => call);
  const hasTalon = asked.hand.length === WITH_TALON;
  const chips = table.calls.map(({ seat, phase, call }, at) => {
    const who = seat === seatOf(asked.lead) ? "you" : String(seat);
    const label = signed(say("page-ask-said", { who, phase, call: callText(call) }));
    const before = { calls: calls.slice(0, at), shown: [] };
    if (phase !== "bid") return taken(label, () => update(before));
    // With twelve cards marked at once, nothing tells which ten he bid on.
    if (hasTalon && asked.talon.length < 2) return h("span.answered", {}, label);
    return taken(label, () => update({ ...before, hand: dealt(asked), talon: [], discard: [], bid: undefined }));
  });
  // Cards join the row once they are all marked, or the pack would move under the finger.
  const talon =
    !hasTalon &&
    asked.talon.length > 0 &&
    asked.talon.length >= table.face_up &&
    taken([say("page-ask-talon"), asked.talon.map(chip)], () => update({ talon: [], shown: [] }));
  const shown = asked.shown.length === FULL_HAND && taken(say("page-ask-partner"), () => update({ shown: [] }));
  return chips.length > 0 && h("div.row", { role: "group", "aria-label": say("page-ask-calls") }, chips, talon, shown);
}

/** @param {import("../../dom.js").Child} label @param {() => void} takeBack */
const taken = (label, takeBack) => button(label, takeBack, { class: "answered", title: say("page-score-change") });

/** @param {Table} table @param {boolean} isOwn @param {(call: string) => void} choose */
export function nextCall({ phase, chooser, legal, calls }, isOwn, choose) {
  const question = say("page-ask-next", { phase, who: isOwn ? "you" : String(chooser) });
  const isWhole = unfoldedAt === here() || legal.length <= FEW + 1;
  const misere = legal.filter((call) => call === "misere");
  const offered = isWhole ? legal : [...without(legal, misere).slice(0, FEW - misere.length), ...misere];
  const unfold = () => {
    unfoldedAt = here();
    redraw();
  };
  const options = offered.map((call, at) =>
    button(signed(callText(call)), () => choose(call), { key: `${calls.length} ${call}`, "data-heir": at === 0 }),
  );
  return [
    h("p.question", {}, question),
    h(
      "div.answers",
      { role: "group", "aria-label": question, class: phase },
      options,
      !isWhole && button("…", unfold, { "aria-label": say("page-ask-higher"), title: say("page-ask-higher") }),
    ),
  ];
}

/**
 * Marking cards that lie face up.
 * @param {string} question @param {string[]} chosen @param {string[]} elsewhere @param {(cards: string[]) => void} choose
 */
export function faceUp(question, chosen, elsewhere, choose) {
  const stateOf = (/** @type {string} */ card) => ({ chosen: chosen.includes(card), full: elsewhere.includes(card) });
  const pick = (/** @type {string} */ card) =>
    choose(chosen.includes(card) ? without(chosen, [card]) : [...chosen, card]);
  return [h("p.question", { tabindex: -1, "data-heir": true }, question), pack(stateOf, pick, "face-up", question)];
}
