// The maze as it is drawn: walls, pieces, and a number of moves in each cell that has one.

import { h } from "../../dom.js";
import { counted, say } from "../../language.js";
import { grid } from "../../widgets.js";
import { cellsOf, isFree, same } from "./maze.js";

/** @import { Cell } from "../../link.js" */

/** @param {number} count */
export const moves = (count) => counted(count, "move", ["ход", "хода", "ходов"]);

const HEADS = {
  wolf: ["M-6.5-7-2.5-3.5h5L6.5-7 7 1.5 2 7h-4L-7 1.5Z", "M-4-.5l2 1M4-.5l-2 1M0 4.5v.1"],
  hare: ["M-3-.5C-7-9-1-11-.8-1.5H.8C1-11 7-9 3-.5 7.5 3 4 7.5 0 7.5S-7.5 3-3-.5Z", "M-2 2.5v.1M2 2.5v.1M0 5v.1"],
};

/** @param {"wolf" | "hare"} kind */
export function piece(kind) {
  const [head, features] = HEADS[kind];
  return h(
    "svg.piece",
    { class: kind, viewBox: "-11 -11 22 22", "aria-hidden": true },
    h("circle", { r: 10.5 }),
    h("path.head", { d: head }),
    h("path.features", { d: features }),
  );
}

/**
 * @typedef {object} Scene
 * @property {string[]} rows
 * @property {Cell[]} wolves
 * @property {Cell} hare
 * @property {Map<string, number | null>} heat by `x,y`: the moves to the catch, or null for never
 * @property {(cell: Cell) => void} [press] a click, or Enter
 * @property {(cell: Cell) => void} [drag] the mouse coming in with its button down
 */

/** @param {(event: MouseEvent) => boolean} test @param {() => void} act */
const when = (test, act) => (/** @type {MouseEvent} */ event) => {
  if (test(event)) act();
};

/** @param {Scene} scene */
export function board({ rows, wolves, hare, heat, press, drag }) {
  const longest = Math.max(1, ...[...heat.values()].map(Number));
  const cells = cellsOf(rows).map((cell) => {
    const [free, value] = [isFree(rows, cell), heat.get(String(cell))];
    const pack = wolves.flatMap((wolf, at) => (same(wolf, cell) ? [at] : []));
    const holds = [
      !free && say("wall", "стена"),
      pack.length > 0 && say("Wolf", "Волк"),
      same(hare, cell) && say("Hare", "Заяц"),
    ];
    const fate = value === null ? say("safe", "не поймать") : value !== undefined && moves(value);
    const props = {
      class: [!free && "wall", value === null && "safe", typeof value === "number" && "hot"],
      style: typeof value === "number" ? { "--heat": 1 - value / longest } : undefined,
      "aria-label": [cell.join(" "), ...holds, fate].filter(Boolean).join(", "),
      "aria-disabled": !press,
      // A pointer acts as it goes down, so that it can draw. A click with no `detail` is a key's.
      onmousedown: when(
        (event) => event.button === 0,
        () => press?.(cell),
      ),
      onclick: when(
        (event) => event.detail === 0,
        () => press?.(cell),
      ),
      onmouseenter: when(
        (event) => event.buttons === 1,
        () => drag?.(cell),
      ),
    };
    return h(
      "button",
      props,
      value === null ? "∞" : value,
      same(hare, cell) && h("span.stand", { key: "hare", "data-glide": "hare" }, piece("hare")),
      pack.map((at) =>
        h(
          "span.stand",
          { key: at, "data-glide": `wolf ${at}` },
          piece("wolf"),
          pack.length > 1 && h("small", {}, pack.length),
        ),
      ),
    );
  });
  // Once the maze is drawn, the arrow keys belong to the chase.
  const arrows = drag ? {} : { onkeydown: undefined };
  return grid("maze", say("The maze", "Лабиринт"), rows[0].length, cells, arrows);
}
