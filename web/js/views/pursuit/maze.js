// A maze with its pieces, and how a link says it.

import { BadLink, address, expect, list, readCells, writeCells } from "../../link.js";

/**
 * @import { Cell } from "../../link.js"
 *
 * @typedef {object} Hunt
 * @property {string[]} rows of 0 (free) and 1 (wall)
 * @property {Cell[]} wolves
 * @property {Cell} hare
 * @property {string} rules
 * @property {string} mode `edit`, `watch` or `run`
 * @property {Cell[]} steps the user's steps as the Hare
 * @property {number} at the half-moves of the chase that have been watched
 *
 * @typedef {(change: Partial<Hunt>, how?: import("../../link.js").Change) => void} Update
 */

const MOST_SIDE = 64;

/** @param {import("../../link.js").Fields} fields @returns {Hunt} */
export function readHunt(fields) {
  const { maze, wolves, hare } = fields;
  const rows = list(maze, /[01]{1,64}/);
  if (rows.length === 0 || rows.length > MOST_SIDE || rows.some((row) => row.length !== rows[0].length))
    throw new BadLink(maze);
  const [pack, hares] = [readCells(wolves), readCells(hare)];
  if (pack.length < 1 || pack.length > 3) throw new BadLink(`wolves=${wolves ?? ""}`);
  if (hares.length !== 1) throw new BadLink(`hare=${hare ?? ""}`);
  return {
    rows,
    wolves: pack,
    hare: hares[0],
    rules: expect(fields.rules ?? "statement", /statement|touch|classic/),
    mode: expect(fields.mode ?? "edit", /edit|watch|run/),
    steps: readCells(fields.steps),
    at: Number(expect(fields.at ?? "0", /\d{1,6}/)),
  };
}

/** @param {Hunt} hunt */
export function huntAddress({ rows, wolves, hare, rules, mode, steps, at }) {
  return address("pursuit", {
    maze: rows.join("-"),
    wolves: writeCells(wolves),
    hare: writeCells([hare]),
    rules,
    mode: mode === "edit" ? undefined : mode,
    steps: mode === "run" ? writeCells(steps) : undefined,
    at: mode === "watch" && at > 0 ? String(at) : undefined,
  });
}

/** @param {Cell} a @param {Cell} b */
export const same = (a, b) => a[0] === b[0] && a[1] === b[1];
/** @param {string[]} rows @param {Cell} cell */
export const isFree = (rows, [x, y]) => rows[y - 1]?.[x - 1] === "0";

/** Every cell, row by row. @param {string[]} rows @returns {Cell[]} */
export function cellsOf(rows) {
  return rows.flatMap((row, y) => [...row].map((_, x) => /** @type {Cell} */ ([x + 1, y + 1])));
}

/** The cells after `from` on a line to `to`, each beside the last, so that a wall along them has no gap. @param {Cell} from @param {Cell} to */
export function line([x, y], to) {
  const [across, down] = [to[0] - x, to[1] - y];
  /** @type {Cell[]} */
  const cells = [];
  for (let [i, j] = [0, 0]; i < Math.abs(across) || j < Math.abs(down);) {
    if ((i + 0.5) / Math.abs(across) < (j + 0.5) / Math.abs(down)) i++;
    else j++;
    cells.push([x + i * Math.sign(across), y + j * Math.sign(down)]);
  }
  return cells;
}

/** @param {number} width @param {number} height @param {(cell: Cell) => boolean} free */
export function build(width, height, free) {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (free([x + 1, y + 1]) ? 0 : 1)).join(""),
  );
}

/** Corridors dug at random, with no loops. @param {number} width @param {number} height */
export function dig(width, height) {
  const dug = new Set(["1,1"]);
  const trail = [[1, 1]];
  while (trail.length > 0) {
    const [x, y] = trail[trail.length - 1];
    const ways = [
      [x - 2, y],
      [x + 2, y],
      [x, y - 2],
      [x, y + 2],
    ].filter(([x, y]) => x >= 1 && y >= 1 && x <= width && y <= height && !dug.has(`${x},${y}`));
    const next = ways[Math.floor(Math.random() * ways.length)];
    if (!next) {
      trail.pop();
      continue;
    }
    dug.add(String(next)).add(String([(x + next[0]) / 2, (y + next[1]) / 2]));
    trail.push(next);
  }
  return build(width, height, (cell) => dug.has(String(cell)));
}

/** A new maze, with any piece that has lost its cell moved to a free one. @param {Hunt} hunt @param {string[]} rows */
export function settle(hunt, rows) {
  const free = cellsOf(rows).filter((cell) => isFree(rows, cell));
  const hare = isFree(rows, hunt.hare) ? hunt.hare : (free.at(-1) ?? hunt.hare);
  const den = free.find((cell) => !same(cell, hare));
  const wolves = hunt.wolves.map((wolf) => (isFree(rows, wolf) && !same(wolf, hare) ? wolf : (den ?? wolf)));
  return { rows, wolves, hare };
}
