// Playing a deal out: the cards that can be pressed, the solver's replies, and the steps back and forth.

import { pauseAfter } from "../../cards/felt.js";
import { PACK, SEATS, tricks, without } from "../../cards/names.js";
import { record } from "../../cards/record.js";
import { h } from "../../dom.js";
import { say } from "../../language.js";
import { choice, iconButton, soon, toggle } from "../../widgets.js";
import { judged } from "./judgement.js";

/** @import { Analysis, Table, Update } from "./deals.js" */
/** @import { Study } from "./study.js" */

/** The solver plays the seats that are not the user's. @param {Table} table @param {Study} study @param {Update} update */
export function reply({ played, you }, { fresh }, update) {
  if (!fresh?.turn || you.includes(fresh.turn)) return;
  soon("card", pauseAfter(played), () => update({ played: [...played, fresh.line[0].card] }, "touch"));
}

/**
 * @param {Table} table @param {Study} study @param {Update} update
 * @returns {import("../../cards/felt.js").Scene}
 */
export function inPlay({ hands, contract, played, you, values }, { fresh, analysis }, update) {
  const choices = analysis?.turn && you.includes(analysis.turn) ? analysis.values : [];
  return {
    hands: analysis?.hands ?? hands.map((hand) => without(hand, played)),
    contract,
    play: analysis,
    discard: without(PACK, hands.flat()),
    active: choices.map((choice) => choice.card),
    press: (card) => fresh && update({ played: [...played, card] }),
    badge: (card) => {
      const value = choices.find((choice) => choice.card === card);
      if (!values || !value) return undefined;
      const { tricks: count, best } = value;
      return { text: count, best, name: best ? say("page-best-card", { tricks: tricks(count) }) : tricks(count) };
    },
    tag: (seat) => {
      const yours = you.includes(seat);
      const onclick = () => update({ you: SEATS.filter((other) => (other === seat ? !yours : you.includes(other))) });
      const props = { type: "button", title: say("page-swap-player"), onclick };
      return h("button.who", props, yours ? say("page-you") : say("page-solver"));
    },
  };
}

/** @param {number[]} you @param {Update} update */
export function sides(you, update) {
  /** @type {[string, string][]} */
  const options = ["1", "23", "123", ""].map((seats) => [seats, say("page-role", { seats: Number(seats) })]);
  return choice("you", say("page-you-play"), options, you.join(""), (seats) => update({ you: [...seats].map(Number) }));
}

/** @param {Table} table @param {Analysis} analysis @param {Update} show */
export function sheet(table, analysis, show) {
  return record({
    steps: table.values ? [...judged(table, analysis), ...analysis.line] : analysis.played,
    played: analysis.played.length,
    winners: analysis.winners,
    seek: (played) => show({ played }),
  });
}

/** @param {Table} table @param {Study} study @param {Update} update */
export function controls({ played, you, values }, { fresh, analysis }, update) {
  // Undo goes back to the user's own last card, since the solver would replay its own at once.
  // For the same reason a watcher who steps back takes over.
  const own = analysis?.played.findLastIndex((step, at) => at < played.length && you.includes(step.player)) ?? -1;
  const undo =
    you.length > 0
      ? own >= 0 && (() => update({ played: played.slice(0, own) }))
      : () => update({ played: played.slice(0, -1), you: [1, 2, 3] });
  /** @param {number} [cards] */
  const follow = (cards) =>
    Boolean(analysis?.turn) &&
    (() => {
      if (fresh) update({ played: [...played, ...fresh.line.slice(0, cards).map((step) => step.card)] });
    });
  const started = played.length > 0;
  return h(
    "div.controls",
    {},
    h(
      "div.row",
      {},
      iconButton("start", say("page-to-start"), started && (() => update({ played: [] }))),
      iconButton("back", say("page-undo"), started && undo, "ArrowLeft"),
      iconButton("forward", say("page-play-best"), follow(1), "ArrowRight"),
      iconButton("end", say("page-play-out"), follow()),
    ),
    toggle(say("page-show-values"), values, (values) => update({ values }, "touch")),
    values &&
      h(
        "p.hint",
        {},
        say("page-values-key"),
        " ",
        h("span.key", {}, h("span.value.best"), " ", say("page-key-best")),
        h("span.key", {}, h("span.value.worse"), " ", say("page-key-mistake")),
      ),
  );
}
