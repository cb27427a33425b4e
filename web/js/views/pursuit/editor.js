// Drawing a maze and placing the pieces.

import { h, redraw } from "../../dom.js";
import { Draft } from "../../draft.js";
import { field } from "../../field.js";
import { say } from "../../language.js";
import { beforeTyping } from "../../link.js";
import { button, choice, folded } from "../../widgets.js";
import { piece } from "./board.js";
import { build, cellsOf, dig, isFree, readHunt, same, settle } from "./maze.js";

/**
 * @import { Cell } from "../../link.js"
 * @import { Hunt, Update } from "./maze.js"
 */

const draft = new Draft("pursuit/maze");
const SIZES = [5, 7, 10, 15, 21, 31];
/** What a click places: `wall`, `hare`, or a Wolf's index. */
let tool = "wall";
/** Whether the stroke that is being drawn clears walls or builds them. */
let clearing = false;
/** Whether the stroke has changed anything yet. The rest of it is the same step for Back. */
let begun = false;

/** The maze as text. While it is unread, no answer is shown. @param {Hunt} hunt */
export const mazeText = ({ rows }) => draft.show(rows, rows.join("\n"));

/** What a pointer does on the maze. @param {Hunt} hunt @param {Update} update */
export function brush({ rows, wolves, hare }, update) {
  /** @param {Cell[]} cells @param {boolean} free */
  const painted = (cells, free) =>
    build(rows[0].length, rows.length, (cell) => (cells.some((one) => same(one, cell)) ? free : isFree(rows, cell)));
  /** @param {Cell[]} stroke */
  const apply = (stroke) => {
    const cells = stroke.filter((cell) => ![hare, ...wolves].some((other) => same(other, cell)));
    const last = cells.at(-1);
    if (!last) return;
    const how = begun ? "touch" : "step";
    begun = true;
    if (tool === "wall") update({ rows: painted(cells, clearing) }, how);
    else if (tool === "hare") update({ rows: painted([last], true), hare: last }, how);
    else update({ rows: painted([last], true), wolves: wolves.with(Number(tool), last) }, how);
  };
  if (Number(tool) >= wolves.length) tool = "0";
  return {
    /** A click on a piece picks it up. @param {Cell} cell */
    press(cell) {
      begun = false;
      const wolf = wolves.findIndex((wolf) => same(wolf, cell));
      if (wolf >= 0 || same(hare, cell)) return take(wolf >= 0 ? String(wolf) : "hare");
      clearing = !isFree(rows, cell);
      apply([cell]);
    },
    /** @param {Cell[]} cells */
    drag: (cells) => apply(cells.filter((cell) => tool === "wall" || isFree(rows, cell))),
  };
}

/** @param {string} name */
function take(name) {
  tool = name;
  redraw();
}

/** @param {Hunt} hunt @param {Update} update */
export function editor(hunt, update) {
  const { rows, wolves, hare } = hunt;
  const [width, height] = [rows[0].length, rows.length];
  /** @param {string[]} rows */
  const lay = (rows) => {
    draft.drop();
    update(settle(hunt, rows));
  };
  /** The pieces are placed from where they stood before the typing. @param {{ rows: string[] }} read */
  const typed = ({ rows }) => update(settle(readHunt(beforeTyping()), rows), "typing");
  const { value, refusal } = mazeText(hunt);
  /** @param {number} side */
  const resize = (side) => lay(build(side, side, ([x, y]) => rows[y - 1]?.[x - 1] !== "1"));
  /** @param {number} count */
  const gather = (count) => {
    const spare = cellsOf(rows).filter(
      (cell) => isFree(rows, cell) && ![hare, ...wolves].some((other) => same(other, cell)),
    );
    update({ wolves: [...wolves, ...spare, ...wolves, ...wolves].slice(0, count) });
  };
  /** @type {[string, import("../../dom.js").Child, string?][]} */
  const tools = [
    ["wall", say("page-walls")],
    ["hare", piece("hare"), say("page-hare")],
  ];
  wolves.forEach((_, at) =>
    tools.push([String(at), [piece("wolf"), wolves.length > 1 && at + 1], say("page-wolf-number", { number: at + 1 })]),
  );

  return [
    choice("tool", say("page-tool"), tools, tool, take),
    h(
      "div.row",
      {},
      choice(
        "wolves",
        say("page-wolves"),
        [1, 2, 3].map((count) => [count, count]),
        wolves.length,
        gather,
      ),
      choice(
        "side",
        say("page-size"),
        SIZES.map((side) => [side, side]),
        width === height ? width : 0,
        resize,
      ),
    ),
    h(
      "div.row",
      {},
      button(say("page-random-maze"), () => lay(dig(width, height))),
      button(say("page-no-walls"), () => lay(build(width, height, () => true))),
    ),
    folded(
      "maze-text",
      say("page-maze-as-text"),
      field({
        id: "rows",
        label: say("page-maze-rows"),
        rows: 7,
        value,
        refusal,
        replacedBy: (pasted) => !refusal && pasted.trim().includes("\n"),
        type: (maze) => draft.type(maze, { maze }, typed),
      }),
    ),
  ];
}
