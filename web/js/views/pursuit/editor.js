// Drawing a maze and placing the pieces.

import { Draft } from "../../api.js";
import { h, redraw } from "../../dom.js";
import { say } from "../../language.js";
import { button, choice, field } from "../../widgets.js";
import { piece } from "./board.js";
import { build, cellsOf, dig, isFree, same, settle } from "./maze.js";

/**
 * @import { Cell, Change } from "../../link.js"
 * @import { Hunt, Update } from "./maze.js"
 */

/** @type {Draft<{ rows: string[] }>} */
const draft = new Draft("pursuit/maze");
const SIZES = [5, 7, 10, 15, 21, 31];
/** What a click places: `wall`, `hare`, or a Wolf's index. */
let tool = "wall";
/** Whether the stroke that is being drawn clears walls or builds them. */
let clearing = false;

/** What the mouse does on the maze. @param {Hunt} hunt @param {Update} update */
export function brush({ rows, wolves, hare }, update) {
  /** @param {Cell} cell @param {boolean} free */
  const painted = (cell, free) =>
    build(rows[0].length, rows.length, (other) => (same(other, cell) ? free : isFree(rows, other)));
  /** @param {Cell} cell @param {Change} how */
  const apply = (cell, how) => {
    if ([hare, ...wolves].some((other) => same(other, cell))) return;
    if (tool === "wall") update({ rows: painted(cell, clearing) }, how);
    else if (tool === "hare") update({ rows: painted(cell, true), hare: cell }, how);
    else update({ rows: painted(cell, true), wolves: wolves.with(Number(tool), cell) }, how);
  };
  if (Number(tool) >= wolves.length) tool = "0";
  return {
    /** A click on a piece picks it up. @param {Cell} cell */
    press(cell) {
      const wolf = wolves.findIndex((wolf) => same(wolf, cell));
      if (wolf >= 0 || same(hare, cell)) return take(wolf >= 0 ? String(wolf) : "hare");
      clearing = !isFree(rows, cell);
      apply(cell, "step");
    },
    /** @param {Cell} cell */
    drag(cell) {
      if (tool === "wall" || isFree(rows, cell)) apply(cell, "touch");
    },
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
  const lay = (rows) => update(settle(hunt, rows));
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
    ["wall", say("Walls", "Стены")],
    ["hare", piece("hare"), say("Hare", "Заяц")],
  ];
  wolves.forEach((_, at) =>
    tools.push([String(at), [piece("wolf"), wolves.length > 1 && at + 1], `${say("Wolf", "Волк")} ${at + 1}`]),
  );

  return [
    choice("tool", say("A click places", "Щелчок ставит"), tools, tool, take),
    h(
      "div.row",
      {},
      choice(
        "wolves",
        say("Wolves", "Волков"),
        [1, 2, 3].map((count) => [count, count]),
        wolves.length,
        gather,
      ),
      choice(
        "side",
        say("Size", "Размер"),
        SIZES.map((side) => [side, side]),
        width === height ? width : 0,
        resize,
      ),
    ),
    h(
      "div.row",
      {},
      button(say("Random maze", "Случайный лабиринт"), () => lay(dig(width, height))),
      button(say("No walls", "Без стен"), () => lay(build(width, height, () => true))),
    ),
    h(
      "details",
      {},
      h("summary", {}, say("The maze as text", "Лабиринт текстом")),
      field({
        id: "rows",
        label: say(
          "Rows of 0 (free) and 1 (wall), or a MovingAI map",
          "Строки из 0 (проход) и 1 (стена) или карта MovingAI",
        ),
        rows: 10,
        value: draft.text(rows.join("\n")),
        refusal: draft.refusal,
        type: (maze) => draft.type(maze, { maze }, ({ rows }) => lay(rows)),
      }),
    ),
  ];
}
