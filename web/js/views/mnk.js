// Tic-tac-toe on any board, against the prover.

import { Query } from "../api.js";
import { h } from "../dom.js";
import { counted, say } from "../language.js";
import { address, expect, flag, go, readCells, writeCells } from "../link.js";
import { button, choice, field, grid, heading, soon, toggle, verdict, work } from "../widgets.js";

/**
 * @typedef {{ width: string, height: string, k: string, played: import("../link.js").Cell[], you: string,
 *   values: boolean, seconds: string }} Game the sizes are as typed
 * @typedef {(change: Partial<Game>, how?: import("../link.js").Change) => void} Update
 * @typedef {"first" | "second"} Side
 * @typedef {{ value: Side | "draw" | "unknown", cannot_win: Side[] }} Value
 * @typedef {{ x: number, y: number }} Cell
 * @typedef {Value & { best: Cell | null, moves?: (Cell & Value)[], nodes: number, width: number,
 *   board: string[], turn: Side | null, winning_cells: Cell[] }} Analysis
 */

/** Asked with no time to think, so that a move shows at once. @type {Query<Analysis>} */
const position = new Query("mnk");
/** @type {Query<Analysis>} */
const proof = new Query("mnk");

const MARKS = { first: "x", second: "o" };
const BOARDS = ["3,3,3", "4,4,3", "4,4,4", "5,5,4", "6,5,4", "8,8,5"];

/** @param {import("../link.js").Fields} fields */
export function mnk(fields) {
  const { width = "3", height = "3", k = "3" } = fields;
  /** @type {Game} */
  const game = {
    width,
    height,
    k,
    played: readCells(fields.played),
    you: expect(fields.you ?? "x", /x|o|xo/),
    values: flag(fields.values, false),
    seconds: expect(fields.seconds ?? "2", /[1-9]\d?/),
  };
  /** @type {Update} */
  const update = (change, how) => {
    const { played, values, seconds, ...rest } = { ...game, ...change };
    const extra = {
      played: writeCells(played),
      values: values ? "1" : undefined,
      seconds: seconds === "2" ? undefined : seconds,
    };
    go(address("tictactoe", { ...rest, ...extra }), how);
  };

  // What is no small whole number goes as 0, which the server refuses with the limits.
  const [across, down, row] = [width, height, k].map((text) => (/^\s*\d{1,4}\s*$/.test(text) ? Number(text) : 0));
  const question = { width: across, height: down, k: row, played: game.played.join(" ") };
  const now = position.ask({ ...question, seconds: 0 });
  const yours = Boolean(now?.turn && game.you.includes(MARKS[now.turn]));
  const proved = now?.turn
    ? proof.ask({ ...question, each_move: game.values && yours, seconds: Number(game.seconds) })
    : now;

  /** @param {Cell} cell @param {import("../link.js").Change} [how] */
  const play = ({ x, y }, how) => update({ played: [...game.played, [x, y]] }, how);
  const best = proved?.best;
  if (best && !yours) soon("mark", 250, () => play(best, "touch"));
  const own = game.played.findLastIndex((_, at) => game.you.includes("xo"[at % 2]));
  const badSize = position.refusal?.field === "width";

  return [
    heading(
      say("Tic-tac-toe", "Крестики-нолики"),
      say(
        "Play either side, on any board of up to 64 cells. Every verdict is proved; what is not proved in time is called unknown.",
        "Играйте за любую сторону на любой доске до 64 клеток. Каждая оценка доказана, а что не доказано вовремя, названо неизвестным.",
      ),
    ),
    h(
      "div.split.board-first",
      {},
      h(
        "section.panel",
        {},
        judgement(proved ?? position.last, Boolean(proved)),
        now?.turn ? work(proof) : !badSize && work(position),
        h(
          "div.row",
          {},
          button(say("Undo", "Ход назад"), own >= 0 && (() => update({ played: game.played.slice(0, own) }))),
          button(say("Best move", "Лучший ход"), yours && best ? () => play(best) : false),
          button(say("New game", "Заново"), game.played.length > 0 && (() => update({ played: [] }))),
        ),
        settings(game, badSize && position.refusal, update),
      ),
      h(
        "div.stage",
        {},
        position.last && board(position.last, proved, game.played.at(-1), yours ? play : undefined),
        game.values &&
          h(
            "p.hint",
            {},
            say(
              "Each cell tells how the game ends for the side that takes it.",
              "В клетке написано, чем кончится партия для того, кто в неё пойдёт.",
            ),
          ),
      ),
    ),
  ];
}

/** @param {Game} game @param {import("../api.js").Refusal | false | undefined} refusal @param {Update} update */
function settings(game, refusal, update) {
  /** @param {"width" | "height" | "k"} id @param {string} label */
  const size = (id, label) =>
    field({
      id,
      label,
      value: game[id],
      refusal: id === "k" && refusal,
      props: { inputmode: "numeric", "aria-invalid": Boolean(refusal), "aria-describedby": "k-note" },
      type: (text) => update({ [id]: text, played: [] }, game.played.length > 0 ? "step" : "touch"),
    });
  /** @type {[string, string][]} */
  const sides = [
    ["x", say("Crosses", "Крестики")],
    ["o", say("Noughts", "Нолики")],
    ["xo", say("Both", "Обоих")],
  ];
  /** @param {string} board */
  const lay = (board) => {
    const [width, height, k] = board.split(",");
    update({ width, height, k, played: [] });
  };
  const boards = BOARDS.map(
    (board) => /** @type {[string, string]} */ ([board, board.replace(",", "×").replace(",", "/")]),
  );
  const times = ["2", "10", "60"].map((time) => /** @type {[string, string]} */ ([time, time + say(" s", " с")]));
  return [
    choice("you", say("You play", "Вы играете за"), sides, game.you, (you) => update({ you })),
    toggle(say("Show each cell’s value", "Показывать оценку каждой клетки"), game.values, (values) =>
      update({ values }, "touch"),
    ),
    choice(
      "board",
      say("Board / in a row", "Доска / сколько в ряд"),
      boards,
      [game.width, game.height, game.k].join(),
      lay,
    ),
    h(
      "div.sizes",
      {},
      size("width", say("Width", "Ширина")),
      size("height", say("Height", "Высота")),
      size("k", say("In a row", "В ряд")),
    ),
    choice("seconds", say("Time to think", "Время на раздумье"), times, game.seconds, (seconds) =>
      update({ seconds }, "touch"),
    ),
  ];
}

/** @param {Side} side */
const sideName = (side) => (side === "first" ? say("Crosses", "Крестики") : say("Noughts", "Нолики"));

/** @param {Analysis | undefined} analysis @param {boolean} final */
function judgement(analysis, final) {
  if (!analysis) return verdict("plain", "…");
  const {
    value,
    turn,
    cannot_win: [denied],
    nodes,
  } = analysis;
  if (!turn) {
    const won = value === "first" || value === "second";
    return verdict(
      "plain",
      won ? sideName(value) + say(" have won", " выиграли") : say("A draw", "Ничья"),
      say("The game is over.", "Партия окончена."),
    );
  }
  const mover = say(`${sideName(turn)} to move.`, `Ходят ${sideName(turn).toLowerCase()}.`);
  if (value === "unknown") {
    const known = denied && sideName(denied) + say(" cannot force a win.", " не могут выиграть силой.");
    return verdict(
      "plain",
      final ? say("Not proved in time", "Не доказано вовремя") : say("Not proved yet", "Пока не доказано"),
      mover,
      known,
    );
  }
  const searched =
    nodes > 0 && say("Searched: ", "Перебрано: ") + counted(nodes, "position", ["позиция", "позиции", "позиций"]) + ".";
  const headline =
    value === "draw"
      ? say("A draw with best play", "Ничья при лучшей игре")
      : sideName(value) + say(" win with best play", " выигрывают");
  return verdict("plain", headline, [mover, " ", searched]);
}

/** What a move is worth to the side that makes it. @param {Value} move @param {Side | null} turn */
function worth({ value }, turn) {
  if (value === "unknown") return { kind: "unknown", word: "?" };
  if (value === "draw") return { kind: "draw", word: say("draw", "ничья") };
  return value === turn ? { kind: "win", word: say("win", "победа") } : { kind: "loss", word: say("loss", "проигр.") };
}

/**
 * @param {Analysis} position @param {Analysis | undefined} proved
 * @param {number[] | undefined} last @param {((cell: Cell) => void) | undefined} play
 */
function board({ board, width, winning_cells, turn }, proved, last, play) {
  const cells = [...board.join("")].map((mark, at) => {
    const [x, y] = [(at % width) + 1, Math.floor(at / width) + 1];
    /** @param {Cell} cell */
    const isHere = (cell) => cell.x === x && cell.y === y;
    const move = proved?.moves?.find(isHere);
    const value = move && worth(move, turn);
    const open = mark === "." && play;
    const props = {
      class: [winning_cells.some(isHere) && "winning", String(last) === `${x},${y}` && "last", value?.kind],
      "aria-label": [`${x} ${y}`, mark !== "." && mark, value?.word].filter(Boolean).join(", "),
      "aria-disabled": !open,
      onclick: open ? () => play({ x, y }) : undefined,
    };
    const drawn = mark === "X" ? h("path.cross", { d: "M-5-5 5 5M5-5-5 5" }) : h("circle.nought", { r: 5.5 });
    return h(
      "button",
      props,
      mark === "." ? value?.word : h("svg", { viewBox: "-10 -10 20 20", "aria-hidden": true }, drawn),
    );
  });
  return grid("marks", say("The board", "Доска"), width, cells);
}
