// Tic-tac-toe on any board, against the prover.

import { Query } from "../api.js";
import { h } from "../dom.js";
import { field } from "../field.js";
import { say } from "../language.js";
import { address, beforeTyping, expect, flag, go, readCells, writeCells } from "../link.js";
import { button, choice, grid, heading, noVerdict, soon, toggle, verdict, work } from "../widgets.js";

/**
 * @typedef {{ width: string, height: string, k: string, played: import("../link.js").Cell[], you: string,
 *   values: boolean, seconds: string }} Game the sizes are as typed
 * @typedef {(change: Partial<Game>, how?: import("../link.js").Change) => void} Update
 * @typedef {import("../api.js").Answer<"mnk">} Analysis
 * @typedef {import("../../types/api.js").Refusal} Refusal
 * @typedef {{ x: number, y: number }} Cell
 */

/** Asked with no time to think, so that a move shows at once. */
const position = new Query("mnk");
const proof = new Query("mnk");
/** The last size that the engine accepted. Such a board is drawn without waiting for it. */
let accepted = "";

const MARKS = { first: "x", second: "o" };
const BOARDS = ["3,3,3", "4,4,3", "4,4,4", "5,5,4", "6,5,4", "8,8,5"];

/** @param {Game} game */
const sizeOf = ({ width, height, k }) => [width, height, k].map((text) => text.trim()).join();

/** @returns {["width" | "height" | "k", string][]} */
const sizeNames = () => [
  ["width", say("page-width")],
  ["height", say("page-height")],
  ["k", say("page-in-a-row")],
];

/** The engine takes numbers, so it cannot be asked about this. @param {Game} game @returns {Refusal | undefined} */
function notASize(game) {
  const [id, name] = sizeNames().find(([id]) => !/^\s*\d{1,4}\s*$/.test(game[id])) ?? [];
  if (!id || !name) return undefined;
  return { code: "number", message: { id: "page-not-a-size", arguments: { name, text: game[id].slice(0, 20) } } };
}

/** @param {import("../link.js").Fields} fields @returns {Game} */
function readGame({ width = "3", height = "3", k = "3", ...fields }) {
  return {
    width,
    height,
    k,
    played: readCells(fields.played),
    you: expect(fields.you ?? "x", /x|o|xo/),
    values: flag(fields.values, false),
    seconds: expect(fields.seconds ?? "2", /[1-9]\d?/),
  };
}

/** @param {import("../link.js").Fields} fields */
export function mnk(fields) {
  const game = readGame(fields);
  const { width, height, k } = game;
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

  const [across, down, row] = [width, height, k].map(Number);
  const unread = notASize(game);
  const question = { width: across, height: down, k: row, played: game.played.join(" ") };
  const now = unread ? undefined : position.ask({ ...question, seconds: 0 });
  if (now) accepted = sizeOf(game);
  const yours = Boolean(now?.turn && game.you.includes(MARKS[now.turn]));
  const proved = now?.turn
    ? proof.ask({ ...question, each_move: game.values && yours, seconds: Number(game.seconds) })
    : now;

  /** @param {Cell} cell @param {import("../link.js").Change} [how] */
  const play = ({ x, y }, how) => update({ played: [...game.played, [x, y]] }, how);
  const best = proved?.best;
  if (best && !yours) soon("mark", 250, () => play(best, "touch"));
  const own = game.played.findLastIndex((_, at) => game.you.includes("xo"[at % 2]));
  const badSize = unread ?? (position.refusal?.field === "width" && position.refusal);

  return [
    heading(say("page-mnk-title"), say("page-mnk-about")),
    h(
      "div.split.board-first",
      {},
      h(
        "section.panel.outcome",
        {},
        unread ? noVerdict(unread) : judgement(proved ?? position.last, Boolean(proved)),
        now?.turn ? work(proof) : !badSize && work(position),
      ),
      h(
        "div.stage",
        {},
        accepted === sizeOf(game) && board([across, down], game.played, proved ?? now, yours ? play : undefined),
        game.values && h("p.hint", {}, say("page-mnk-key")),
      ),
      h(
        "section.panel.options",
        {},
        h(
          "div.row",
          {},
          button(say("page-undo"), own >= 0 && (() => update({ played: game.played.slice(0, own) }))),
          button(say("page-best-move"), yours && best ? () => play(best) : false),
          button(say("page-new-game"), game.played.length > 0 && (() => update({ played: [] }))),
        ),
        settings(game, badSize, update),
      ),
    ),
  ];
}

/** @param {Game} game @param {Refusal | false} refusal @param {Update} update */
function settings(game, refusal, update) {
  /** @param {"width" | "height" | "k"} id @param {string} label */
  const size = (id, label) =>
    field({
      id,
      label,
      value: game[id],
      refusal: id === "k" && refusal,
      props: { inputmode: "numeric", "aria-invalid": Boolean(refusal), "aria-describedby": "k-note" },
      type: (text) => {
        // The game comes back if the size does.
        const before = readGame(beforeTyping());
        const same = sizeOf({ ...game, [id]: text }) === sizeOf(before);
        update({ [id]: text, played: same ? before.played : [] }, "typing");
      },
    });
  /** @type {[string, string][]} */
  const sides = [
    ["x", say("page-crosses")],
    ["o", say("page-noughts")],
    ["xo", say("page-both-sides")],
  ];
  /** @param {string} board */
  const lay = (board) => {
    const [width, height, k] = board.split(",");
    update({ width, height, k, played: [] });
  };
  const boards = BOARDS.map(
    (board) => /** @type {[string, string]} */ ([board, board.replace(",", "×").replace(",", "/")]),
  );
  const times = ["2", "10", "60"].map(
    (time) => /** @type {[string, string]} */ ([time, say("page-seconds-short", { count: Number(time) })]),
  );
  return [
    choice("you", say("page-mnk-you"), sides, game.you, (you) => update({ you })),
    toggle(say("page-mnk-values"), game.values, (values) => update({ values }, "touch")),
    choice("board", say("page-mnk-boards"), boards, sizeOf(game), lay),
    h(
      "div.sizes",
      {},
      sizeNames().map(([id, label]) => size(id, label)),
    ),
    choice("seconds", say("page-time-to-think"), times, game.seconds, (seconds) => update({ seconds }, "touch")),
  ];
}

/** @param {Analysis | undefined} analysis @param {boolean} final */
function judgement(analysis, final) {
  if (!analysis) return noVerdict(position.refusal);
  const { value, turn, cannot_win, nodes, win_in } = analysis;
  if (!turn) return verdict("plain", say("page-mnk-result", { value }), say("page-game-over"));
  const mover = say("page-mnk-turn", { side: turn });
  if (value === "unknown") {
    const known = cannot_win.map((side) => say("page-mnk-cannot-win", { side }));
    return verdict("plain", final ? say("page-not-proved-in-time") : say("page-not-proved-yet"), mover, ...known);
  }
  const searched = nodes > 0 && say("page-searched", { count: nodes });
  const speed = win_in ? say("page-win-in", { count: win_in }) : searched;
  return verdict("plain", say("page-mnk-value", { value }), [mover, " ", speed]);
}

/** What a move is worth to the side that makes it. @param {string} value @param {string | null} [turn] */
function worth(value, turn) {
  if (value === "unknown" || value === "draw") return value;
  return value === turn ? "win" : "loss";
}

/** Signs, since no word fits a cell of a large board on a phone. */
const SIGNS = { win: "+", draw: "=", loss: "−", unknown: "?" };

/**
 * @param {number[]} size @param {Game["played"]} played @param {Analysis | undefined} analysis
 * @param {((cell: Cell) => void) | undefined} play
 */
function board([width, height], played, analysis, play) {
  const cells = Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [(at % width) + 1, Math.floor(at / width) + 1];
    const number = played.findIndex((cell) => String(cell) === `${x},${y}`);
    const mark = number < 0 ? "." : "XO"[number % 2];
    /** @param {Cell} cell */
    const isHere = (cell) => cell.x === x && cell.y === y;
    const move = analysis?.moves?.find(isHere);
    const kind = move && worth(move.value, analysis?.turn);
    const open = mark === "." && play;
    const label = [`${x} ${y}`, mark !== "." && mark, kind && say("page-mnk-worth", { kind })];
    const props = {
      class: [
        analysis?.winning_cells.some(isHere) && "winning",
        mark !== "." && number === played.length - 1 && "last",
        kind,
      ],
      "aria-label": label.filter(Boolean).join(", "),
      "aria-disabled": !open,
      onclick: open ? () => play({ x, y }) : undefined,
    };
    const drawn = mark === "X" ? h("path.cross", { d: "M-5-5 5 5M5-5-5 5" }) : h("circle.nought", { r: 5.5 });
    const picture = h("svg", { viewBox: "-10 -10 20 20", "aria-hidden": true }, drawn);
    return h("button", props, mark === "." ? kind && SIGNS[kind] : picture);
  });
  return grid("marks", say("page-board"), width, cells);
}
