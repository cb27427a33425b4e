// The engine's answer for the user's seat at the point that the calls have reached.

import { Query } from "../../api.js";
import { readConvention } from "../../cards/convention.js";
import { signed } from "../../cards/faces.js";
import { FULL_HAND, WITH_TALON, cardsText, moveText, sorted } from "../../cards/names.js";
import { whistBar, whistFigure } from "../../cards/whists.js";
import { chart, topBars } from "../../charts.js";
import { h } from "../../dom.js";
import { say, show } from "../../language.js";
import { noVerdict, verdict, work } from "../../widgets.js";
import { callsSoFar, faceUp, nextCall } from "./calls.js";
import { callsOf, dealt, seatOf, talonOf } from "./link.js";

/**
 * @import { Child } from "../../dom.js"
 * @import { Table } from "./calls.js"
 * @import { Case, Update } from "./link.js"
 * @typedef {import("../../api.js").Answer<"pref/move">} Advice
 */

const [calling, discarding, moving] = [new Query("pref/calls"), new Query("pref/move"), new Query("pref/move")];

/** Where the calls have led, once that is known, and what to show. @param {Case} asked @param {Update} update */
export function atTheTable(asked, update) {
  const { scoring, players } = readConvention();
  const table = calling.ask({ calls: callsOf(asked), scoring, players });
  /** @param {Child[]} content */
  const panel = (...content) => h("section.panel", { id: "engine" }, content);
  if (!table) return { table, shown: panel(pending(calling.refusal), work(calling)) };

  const calls = callsSoFar(asked, table, update);
  const wanted = cardsWanted(asked, table, update);
  if (wanted) return { table, shown: panel(calls, wanted) };

  const thought = think(asked, table);
  if (thought instanceof Query) return { table, shown: panel(calls, pending(thought.refusal), work(thought)) };

  const { answers, discard } = thought;
  const isOwn = table.chooser === seatOf(asked.lead);
  const choose = (/** @type {string} */ call) => update({ calls: [...callsOf(asked), call], discard });
  const end = (!isOwn || table.phase === "over") && h("p", {}, say("page-ask-end", { phase: table.phase }));
  const shown = [
    panel(
      calls,
      answers.length > 0 && judgement(asked, answers),
      table.legal.length > 0 ? nextCall(table, isOwn, choose) : end,
    ),
    answers.length > 0 &&
      h(
        "div.charts",
        {},
        answers.map((answer) => choices(asked, answer)),
      ),
  ];
  return { table, shown };
}

/** The focus waits here for the next question. @param {unknown} refused */
const pending = (refused) => h("div", { tabindex: -1, "data-heir": true }, noVerdict(refused));

/** Asks for the cards that lie face up, once the user has a choice to make. @param {Case} asked @param {Table} table @param {Update} update */
function cardsWanted({ hand, lead, talon, shown }, table, update) {
  const seat = seatOf(lead);
  const declares = table.declarer === seat;
  if (hand.length === WITH_TALON || table.phase === "over" || (table.chooser !== seat && !declares)) return null;
  if (talon.length < table.face_up) {
    const bid = table.calls.findLast((call) => call.seat === seat && call.phase === "bid")?.call;
    const misere = bid === "misere";
    return faceUp(say("page-ask-mark-talon", { count: table.face_up }), talon, hand, (talon) => {
      const taken = declares && talon.length === table.face_up;
      const twelve = { hand: sorted([...hand, ...talon]), misere, bid: misere ? undefined : bid };
      update({ talon, ...(taken && twelve) }, "picking");
    });
  }
  if (table.shown.length === 0 || shown.length === FULL_HAND) return null;
  const question = say("page-ask-mark-partner", { count: shown.length });
  return faceUp(question, shown, [...hand, ...talon], (shown) => update({ shown }, "picking"));
}

/**
 * His next move, after his discard if he has not chosen one; or the question that has no answer yet.
 * @param {Case} asked @param {Table} table @returns {{ answers: Advice[], discard: string[] } | Query<"pref/move">}
 */
function think(asked, table) {
  const seat = seatOf(asked.lead);
  const { scoring, players } = readConvention();
  /** @param {string} phase */
  const said = (phase) => table.calls.filter((call) => call.phase === phase).map(({ call }) => call);
  const talon = talonOf(asked).join(" ");
  const auction = { seat, hand: dealt(asked).join(" "), bids: said("bid"), talon, scoring, players };

  const answers = [];
  let discard = table.declarer === seat ? asked.discard : [];
  if (table.declarer === seat && discard.length < 2) {
    const advice = discarding.ask(auction);
    if (!advice) return discarding;
    answers.push(advice);
    discard = advice.move.split(" ");
  }
  if (table.chooser !== seat || table.phase === "over") return { answers, discard };
  const partners = table.shown.filter((other) => other !== seat);
  const advice = moving.ask({
    ...auction,
    discard: discard.join(" ") || undefined,
    contract: said("contract")[0],
    whists: said("whist"),
    open: said("open").length > 0 ? said("open")[0] === "open" : undefined,
    shown: Object.fromEntries(partners.map((other) => [other, asked.shown.join(" ")])),
  });
  return advice ? { answers: [...answers, advice], discard } : moving;
}

/** @param {Case} asked @param {Advice[]} answers */
function judgement({ hand, discard }, answers) {
  const headlines = answers.map(({ phase, move }, at) => {
    const kind = phase === "discard" || phase === "card" || /^\d|misere/.test(move) ? phase : move;
    return [at > 0 && h("br"), signed(say("page-ask-best", { kind, move: moveText(move, phase) }))];
  });
  const others = answers.flatMap(({ phase, move: best, choices }) =>
    choices
      .filter(({ close, move }) => close && move !== best)
      .slice(0, 3)
      .map(({ move }) => moveText(move, phase)),
  );
  const last = answers[answers.length - 1];
  return verdict(
    "good",
    headlines,
    hand.length === WITH_TALON &&
      discard.length === 2 &&
      signed(say("page-ask-own-discard", { discard: cardsText(discard) })),
    `${say("page-ask-worth", { whists: whistFigure(last) })} ${show(last.reason)}`,
    others.length > 0 && signed(say("page-ask-close", { moves: others.join(", ") })),
  );
}

/** @param {Case} asked @param {Advice} answer */
function choices(asked, { phase, choices, layouts }) {
  const bar = whistBar(choices);
  const rows = choices.map((choice) => ({
    label: signed(moveText(choice.equals.join(" ") || choice.move, phase)),
    ...bar(choice),
  }));
  const isAssumed = asked.hand.length === WITH_TALON && asked.talon.length < 2;
  const about = [
    say("page-ask-assumes", { layouts }),
    isAssumed && [" ", signed(say("page-ask-assumed-talon", { talon: cardsText(talonOf(asked)) }))],
  ];
  return chart(say("page-ask-choices", { phase }), about, topBars(phase, rows));
}
