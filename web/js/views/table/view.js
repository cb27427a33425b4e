// The card table: a deal with open cards, its verdict, and play against the solver.

import { Query } from "../../api.js";
import { PACK, tricks, without } from "../../cards/names.js";
import { contractChoice, leadChoice } from "../../cards/pickers.js";
import { h } from "../../dom.js";
import { counted, say } from "../../language.js";
import { go } from "../../link.js";
import { button, choice, iconButton, soon, toggle, verdict, work } from "../../widgets.js";
import { oddsAddress } from "../odds/view.js";
import { FULL_HAND, etudeDeal, etudeOn, etudes, randomDeal, readTable, tableAddress } from "./deals.js";
import { editor, takeBack } from "./editor.js";
import { felt } from "./felt.js";
import { record } from "./record.js";

/** @import { Analysis, Table, Update } from "./deals.js" */

/** @type {Query<Analysis>} */
const solver = new Query("pref/solve");
/** The solver waits this many milliseconds before a card, and longer over a finished trick. */
const PAUSE = { follow: 450, lead: 1000 };

/** @param {import("../../link.js").Fields} fields */
export function table(fields) {
  const table = readTable(fields);
  const { hands, lead, contract, played, you, edit } = table;
  /** @type {Update} */
  const update = (change, how) => go(tableAddress({ ...table, ...change }), how);

  const dealt = hands.every((hand) => hand.length > 0 && hand.length === hands[0].length);
  const full = dealt && hands[0].length === FULL_HAND;
  const deal = [...hands.map((hand) => hand.join(" ")), lead].join("\n");
  const hidden_discard = full && contract === "misere" && played.length === 0;
  const fresh = dealt ? solver.ask({ deal, contract, played: played.join(" "), hidden_discard }) : undefined;
  // The last answer stays on show for the moment that the next takes, but no move is made from it.
  const analysis = dealt && String(solver.last?.deal.hands) === String(hands) ? solver.last : undefined;

  if (fresh?.turn && !edit && !you.includes(fresh.turn)) {
    const pause = played.length > 0 && played.length % 3 === 0 ? PAUSE.lead : PAUSE.follow;
    soon("card", pause, () => update({ played: [...played, fresh.line[0].card] }, "touch"));
  }
  /** @param {string} card */
  const press = (card) => (edit ? takeBack(table, update, card) : fresh && update({ played: [...played, card] }));
  const outlook = { hand: without(PACK, hands.slice(1).flat()), discard: without(PACK, hands.flat()), lead, contract };

  return [
    toolbar(table, update),
    h(
      "div.room",
      { class: edit && "editing" },
      h(
        "section.panel.summary",
        {},
        dealt ? judgement(analysis) : undealt(hands),
        dealt && work(solver),
        full && !edit && h("a", { href: oddsAddress(outlook) }, say("The odds of this hand", "Шансы этой руки"), " →"),
      ),
      edit && editor(table, update),
      h(
        "div.cloth",
        {},
        felt(table, analysis, update, press),
        !edit && controls(table, fresh, analysis, update),
        h(
          "div.row.terms",
          {},
          contractChoice(contract, (contract) => update({ contract, played: [] })),
          leadChoice(lead, (lead) => update({ lead, played: [] })),
        ),
      ),
      !edit && h("section.panel.sheet", {}, sides(you, update), analysis && record(table, analysis, update)),
    ),
  ];
}

/** @param {Table} table @param {Update} update */
function toolbar(table, update) {
  const etude = etudeOn(table);
  const famous = etudes().map((other) =>
    button(other.name, () => update(etudeDeal(other)), { "aria-pressed": other.hands === etude?.hands }),
  );
  const random = () => update({ hands: randomDeal(table.contract), played: [] });
  const edit = table.edit ? say("Play this deal", "Играть") : say("Lay out a deal", "Свой расклад");
  return h(
    "header.toolbar",
    {},
    h("h1", {}, etude?.title ?? say("Your deal", "Ваш расклад")),
    h("div.row", { role: "group", "aria-label": say("Études", "Этюды") }, famous),
    h(
      "div.row",
      {},
      button(say("Random deal", "Случайный расклад"), random),
      button(edit, () => update({ edit: !table.edit, played: [] }), { class: "primary" }),
    ),
  );
}

/** @param {string[][]} hands */
function undealt(hands) {
  const sizes = hands.map((hand) => hand.length).join(", ");
  return verdict(
    "plain",
    say("Deal the cards", "Раздайте карты"),
    say(
      `The hands have ${sizes} cards. The verdict comes when they are equal: ten each, or fewer for an endgame.`,
      `Карт на руках: ${sizes}. Ответ появится, когда их станет поровну: по десять или меньше для концовки.`,
    ),
  );
}

/** @param {Analysis | undefined} analysis */
function judgement(analysis) {
  if (!analysis) return verdict("plain", "…");
  const { contract, turn, played, hidden_discard } = analysis;
  const count = counted(analysis.tricks, "trick", ["взятку", "взятки", "взяток"]);
  const takes = turn
    ? say(`With best play the declarer takes ${count}.`, `При лучшей игре играющий берёт ${count}.`)
    : say(`The declarer took ${count}.`, `Играющий взял ${count}.`);
  const slips = played.filter((step) => step.cost).length;
  const mistakes =
    played.length > 0 &&
    (slips > 0
      ? say(`Mistakes in the play: ${slips}.`, `Ошибок в розыгрыше: ${slips}.`)
      : say("No mistakes in the play.", "Ошибок в розыгрыше нет."));
  if (contract !== "misere") return verdict("plain", tricks(analysis.tricks), takes, mistakes);
  if (analysis.tricks === 0) {
    const safe = say("No defence gives the declarer a trick.", "Никакая защита не даст играющему взятку.");
    return verdict(
      "good",
      turn ? say("The misère stands", "Мизер не ловится") : say("The misère is made", "Мизер сыгран"),
      turn ? safe : takes,
      mistakes,
    );
  }
  const blind =
    hidden_discard &&
    (hidden_discard.verdict === "guess"
      ? say("If the discard is hidden, the defenders must guess it.", "Если снос закрыт, его придётся угадывать.")
      : say("Hiding the discard does not save him.", "Закрытый снос его не спасает."));
  return verdict("bad", say("The misère is caught", turn ? "Мизер ловится" : "Мизер пойман"), takes, blind, mistakes);
}

/** @param {number[]} you @param {Update} update */
function sides(you, update) {
  /** @type {[string, string][]} */
  const options = [
    ["1", say("Declarer", "Игра")],
    ["23", say("Defence", "Вист")],
    ["123", say("All", "Все руки")],
    ["", say("Watch", "Зритель")],
  ];
  return choice("you", say("You play", "Ваша роль"), options, you.join(""), (seats) =>
    update({ you: [...seats].map(Number) }),
  );
}

/** @param {Table} table @param {Analysis | undefined} fresh @param {Analysis | undefined} analysis @param {Update} update */
function controls({ played, you, values }, fresh, analysis, update) {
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
      iconButton("start", say("To the start", "В начало"), started && (() => update({ played: [] }))),
      iconButton("back", say("Undo", "Ход назад"), started && undo, "ArrowLeft"),
      iconButton("forward", say("Play the best card", "Лучший ход"), follow(1), "ArrowRight"),
      iconButton("end", say("Play the best line to the end", "Доиграть лучшим образом"), follow()),
    ),
    toggle(say("Show values", "Показывать оценки"), values, (values) => update({ values }, "touch")),
    values &&
      h(
        "p.hint",
        {},
        say("The declarer’s tricks after each card: ", "Взятки играющего после хода: "),
        h("span.key", {}, h("span.value.best"), say(" best", " лучший")),
        h("span.key", {}, h("span.value.worse"), say(" mistake", " ошибка")),
      ),
  );
}
