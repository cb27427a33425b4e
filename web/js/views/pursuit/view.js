// Pursuit: set up a maze, watch the chase, or run as the Hare.

import { Query } from "../../api.js";
import { h } from "../../dom.js";
import { say } from "../../language.js";
import { go } from "../../link.js";
import { button, choice, heading, iconButton, soon, verdict, work } from "../../widgets.js";
import { board, moves } from "./board.js";
import { brush, editor } from "./editor.js";
import { cellsOf, huntAddress, isFree, readHunt, same } from "./maze.js";

/**
 * @import { Cell } from "../../link.js"
 * @import { Hunt, Update } from "./maze.js"
 * @typedef {{ kind: string }} Ending
 * @typedef {object} Answer the answer of `pursuit`
 * @property {number | null} moves
 * @property {Cell[] | null} first_move
 * @property {{ kind: string, distance?: number } | null} safe
 * @property {(number | null)[][]} heat
 * @property {{ turns: { wolves: Cell[], hare: Cell | null }[], ending: Ending }} chase
 * @property {{ wolves: Cell[], hare: Cell, moves_made: number, choices: { hare: Cell, moves: number | null }[],
 *   ending: Ending | null }} run
 * @typedef {{ scene: Partial<import("./board.js").Scene>, status?: import("../../dom.js").Child,
 *   controls: import("../../dom.js").Child, hint: string }} Mode
 */

/** @type {Query<Answer>} */
const solver = new Query("pursuit");
let playing = false;

/** @param {import("../../link.js").Fields} fields */
export function pursuit(fields) {
  const hunt = readHunt(fields);
  const { rows, wolves, hare, rules, mode } = hunt;
  /** @type {Update} */
  const update = (change, how) => go(huntAddress({ ...hunt, ...change }), how);
  const answer = solver.ask({ maze: rows.join("\n"), rules, wolves, hare, steps: mode === "run" ? hunt.steps : [] });
  const { scene, status, controls, hint } = (mode === "edit" ? setUp : mode === "watch" ? watch : run)(
    hunt,
    answer,
    update,
  );

  /** @type {[string, string][]} */
  const modes = [
    ["edit", say("Set up", "Расставить")],
    ["watch", say("Watch", "Смотреть")],
    ["run", say("Run as the Hare", "Убегать")],
  ];
  /** @param {string} mode */
  const enter = (mode) => {
    playing = mode === "watch";
    update({ mode, steps: [], at: 0 });
  };
  return [
    heading(
      say("The Wolf and the Hare", "Волк и Заяц"),
      say(
        "They move in turn, the Wolves first. The solver knows the shortest catch from every position.",
        "Ходят по очереди, Волки первыми. Для каждой позиции известна самая быстрая поимка.",
      ),
    ),
    h(
      "div.split.board-first",
      {},
      h(
        "section.panel",
        {},
        status ?? judgement(solver.last),
        work(solver),
        choice("mode", say("Mode", "Режим"), modes, mode, enter),
        controls,
        rulesChoice(rules, update),
      ),
      h("div.stage", {}, board({ rows, wolves, hare, heat: new Map(), ...scene }), h("p.hint", {}, hint)),
    ),
  ];
}

/** @param {string} rules @param {Update} update */
function rulesChoice(rules, update) {
  /** @type {[string, string][]} */
  const names = [
    ["statement", say("Statement", "Из условия")],
    ["touch", say("Touch", "Касание")],
    ["classic", say("Classic", "Классика")],
  ];
  const meaning = {
    statement: say(
      "Everyone must step. A Wolf catches by stepping beside the Hare.",
      "Ходить обязаны все. Волк ловит, встав рядом с Зайцем.",
    ),
    touch: say(
      "Everyone must step. Whoever steps beside the other, the Hare is caught.",
      "Ходить обязаны все. Кто бы ни встал рядом с другим, Заяц пойман.",
    ),
    classic: say(
      "Anyone may stay. A Wolf catches by stepping onto the Hare.",
      "Можно стоять на месте. Волк ловит, встав на клетку Зайца.",
    ),
  }[rules];
  return h(
    "div",
    {},
    choice("rules", say("Rules", "Правила"), names, rules, (rules) => update({ rules, steps: [], at: 0 })),
    h("p.hint", {}, meaning),
  );
}

/** @param {Answer | undefined} answer */
function judgement(answer) {
  if (!answer) return verdict("plain", "…");
  if (answer.moves !== null) {
    const first = answer.first_move?.map((cell) => `(${cell.join(", ")})`).join(", ");
    return verdict(
      "bad",
      say("Caught in ", "Пойман за ") + moves(answer.moves),
      say(`The first move is to ${first}.`, `Первый ход: ${first}.`),
    );
  }
  const distance = answer.safe?.distance;
  const why = {
    unreachable: say("Walls part it from every Wolf.", "От Волков его отделяют стены."),
    "wolves-stuck": say("The Wolves have no move.", "Волкам некуда ходить."),
    "odd-distance": say(
      `The distance, ${distance}, is odd, so the Wolf’s own step never ends beside it.`,
      `Расстояние нечётно (${distance}), и Волк никогда не встанет рядом своим ходом.`,
    ),
  }[answer.safe?.kind ?? ""];
  return verdict(
    "good",
    say("The Hare escapes", "Заяц убегает"),
    why ?? say("It has a safe answer to every move.", "На любой ход у него есть ответ."),
  );
}

/** @param {Ending} ending */
function ended({ kind }) {
  return (
    {
      caught: say("The Hare is caught.", "Заяц пойман."),
      touched: say("The Hare has stepped beside a Wolf.", "Заяц встал рядом с Волком."),
      "wolves-stuck": say("The Wolves have no move, so the Hare wins.", "Волкам некуда ходить: Заяц выиграл."),
      "hare-stuck": say(
        "The Hare has no move, and by the rules that is its win.",
        "Зайцу некуда ходить, и по правилам он выиграл.",
      ),
    }[kind] ?? say("And so it goes on for ever.", "И так без конца.")
  );
}

/** @param {Hunt} hunt @param {Answer | undefined} _ @param {Update} update @returns {Mode} */
function setUp(hunt, _, update) {
  const heat = new Map();
  for (const [x, y] of cellsOf(hunt.rows)) {
    const value = solver.last?.heat[y - 1]?.[x - 1];
    if (value !== 0 && isFree(hunt.rows, [x, y])) heat.set(`${x},${y}`, value);
  }
  return {
    scene: { heat, ...brush(hunt, update) },
    controls: editor(hunt, update),
    hint: say(
      "Each number is the moves that catch a Hare who starts there; ∞ means never.",
      "Число в клетке — за сколько ходов поймают Зайца, начавшего с неё; ∞ — никогда.",
    ),
  };
}

/** @param {Hunt} hunt @param {Answer | undefined} answer @param {Update} update @returns {Mode} */
function watch(hunt, answer, update) {
  const frames = [{ wolves: hunt.wolves, hare: hunt.hare }];
  for (const { wolves, hare } of answer?.chase.turns ?? []) {
    frames.push({ wolves, hare: frames[frames.length - 1].hare });
    if (hare) frames.push({ wolves, hare });
  }
  const last = frames.length - 1;
  const at = Math.min(hunt.at, last);
  const moving = playing && at < last;
  if (moving) soon("frame", 350, () => update({ at: at + 1 }, "touch"));
  /** @param {number} to @param {boolean} [onwards] */
  const seek =
    (to, onwards = false) =>
    () => {
      playing = onwards;
      update({ at: to }, "touch");
    };
  return {
    scene: frames[at],
    controls: [
      h(
        "div.row",
        {},
        iconButton("start", say("To the start", "В начало"), at > 0 && seek(0)),
        iconButton("back", say("Back", "Назад"), at > 0 && seek(at - 1), "ArrowLeft"),
        button(
          moving ? say("Pause", "Пауза") : say("Play", "Пуск"),
          moving ? seek(at) : seek(at < last ? at : 0, true),
          { class: "primary" },
        ),
        iconButton("forward", say("Forward", "Вперёд"), at < last && seek(at + 1), "ArrowRight"),
        iconButton("end", say("To the end", "В конец"), at < last && seek(last)),
      ),
      h(
        "p",
        {},
        say(`Move ${Math.ceil(at / 2)}. `, `Ход ${Math.ceil(at / 2)}. `),
        answer && at === last && ended(answer.chase.ending),
      ),
    ],
    hint: say("Both sides play their best.", "Обе стороны играют наилучшим образом."),
  };
}

/** @param {Hunt} hunt @param {Answer | undefined} answer @param {Update} update @returns {Mode} */
function run({ steps, rules }, answer, update) {
  const now = solver.last?.run;
  const choices = now?.choices ?? [];
  /** @param {Cell} cell */
  const stepTo = (cell) => {
    const legal = choices.some((choice) => same(choice.hare, cell));
    return legal ? () => answer && update({ steps: [...steps, cell] }) : undefined;
  };
  /** @param {string} arrow @param {string} name @param {string} key @param {number} right @param {number} down */
  const way = (arrow, name, key, right, down) =>
    button(arrow, now && stepTo([now.hare[0] + right, now.hare[1] + down]), {
      "aria-label": name,
      title: name,
      "aria-keyshortcuts": key,
    });
  const made = now && say("The Wolves have made ", "Волки сделали ") + moves(now.moves_made) + ".";
  return {
    scene: now
      ? {
          wolves: now.wolves,
          hare: now.hare,
          heat: new Map(choices.map((choice) => [String(choice.hare), choice.moves])),
          press: (cell) => stepTo(cell)?.(),
        }
      : {},
    status: now && verdict("plain", now.ending ? ended(now.ending) : say("Your move", "Ваш ход"), made),
    controls: [
      h(
        "div.row",
        {},
        way("←", say("Left", "Влево"), "ArrowLeft", -1, 0),
        way("↑", say("Up", "Вверх"), "ArrowUp", 0, -1),
        way("↓", say("Down", "Вниз"), "ArrowDown", 0, 1),
        way("→", say("Right", "Вправо"), "ArrowRight", 1, 0),
        rules === "classic" && way(say("Stay", "Стоять"), say("Stay", "Стоять"), ".", 0, 0),
      ),
      h(
        "div.row",
        {},
        button(say("Undo", "Ход назад"), steps.length > 0 && (() => update({ steps: steps.slice(0, -1) }))),
        button(say("Start again", "Заново"), steps.length > 0 && (() => update({ steps: [] }))),
      ),
    ],
    hint: say(
      "Click a numbered cell, or use the arrow keys. The number is how many moves you then last.",
      "Нажмите клетку с числом или стрелку на клавиатуре. Число — сколько ходов вы потом продержитесь.",
    ),
  };
}
