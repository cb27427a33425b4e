// The pulka as it is drawn on paper. Each player has the side before him: from the middle outwards his
// mountain, his pool, and his whists on the others, in the order in which he sees them.

import { h } from "../dom.js";
import { number, say } from "../language.js";

/**
 * @import { SheetScore } from "../../types/api.js"
 * @typedef {"bottom" | "left" | "top" | "right"} Side
 */

/** The rules of an answer leave out what is as by default. */
export const USUAL_POOL = 20;
/** From the middle: the circle, then where the mountain, the pool and the whists end, and the paper's edge. */
const [CIRCLE, MOUNTAIN, POOL, WHISTS, EDGE] = [17, 72, 108, 150, 170];
/** With three players nobody sits at the top, and the paper ends this far above the middle. */
const SHORT = 66;
/** The room that a digit takes, and a line of figures. */
const [DIGIT, LINE] = [8, 15];

/** @param {Side} side @param {number} along from the player's left @param {number} depth towards him */
function point(side, along, depth) {
  return { bottom: [along, depth], left: [-depth, along], top: [-along, -depth], right: [depth, -along] }[side];
}

/** @param {Side} side */
const isUpright = (side) => side === "left" || side === "right";
/** A shared all-pass can leave a half. @param {number} total */
const figure = (total) => number(total, Number.isInteger(total) ? 0 : 1).replace(/[\s,](?=\d{3})/g, "");

/** The last sign stays, since it tells `Игрок 2` from `Игрок 3`. @param {string} name @param {number} most */
function cut(name, most) {
  const signs = [...name];
  return signs.length > most ? `${signs.slice(0, most - 2).join("")}…${signs.at(-1)}` : name;
}

/** @param {SheetScore} score */
export function paper(score) {
  const isFour = score.players.length === 4;
  /** @type {Side[]} */
  const sides = isFour ? ["bottom", "left", "top", "right"] : ["bottom", "left", "right"];
  const top = isFour ? EDGE : SHORT + 12;
  const props = {
    viewBox: `${-EDGE} ${-top} ${2 * EDGE} ${EDGE + top}`,
    role: "img",
    "aria-label": score.players.map((_, at) => spoken(score, at)).join(" "),
  };
  return h(
    "svg.paper",
    props,
    sides.map((side, at) => sector(score, at, side, isFour ? Infinity : SHORT)),
    h("circle", { r: CIRCLE }),
    h("text.length", {}, score.rules.pool ?? USUAL_POOL),
  );
}

/** @param {SheetScore} score @param {number} at @param {Side} side @param {number} top where the paper ends */
function sector({ players }, at, side, top) {
  /** Where a line at this depth starts and ends. @param {number} depth */
  const ends = (depth) => [
    side === "left" ? -Math.min(depth, top) : -depth,
    side === "right" ? Math.min(depth, top) : depth,
  ];
  /** @param {number[][]} points each is how far along and how deep */
  const line = (...points) => h("polyline", { points: points.map(([x, y]) => point(side, x, y)).join(" ") });
  /** A side's border runs to the middle, or with three players along the paper's top first. @param {number} along @param {number} depth */
  const inner = (along, depth) => [along, Math.abs(along) < depth ? 0 : depth];
  const { name, figures } = players[at];
  const others = players.slice(1).map((_, step) => (at + step + 1) % players.length);
  const [[from, to], [start, end]] = [ends(POOL + 4), ends(WHISTS)];
  const border = (/** @type {number} */ count) => from + ((to - from) * count) / others.length;
  const [x, y] = point(side, (start + end) / 2, WHISTS + 11);
  const turn = { left: -90, right: 90, top: 0, bottom: 0 }[side];
  return h(
    "g",
    {},
    line([0, 0], inner(start, WHISTS), [start, WHISTS], [end, WHISTS], inner(end, WHISTS), [0, 0]),
    [MOUNTAIN, POOL].map((depth) => line(...ends(depth).map((along) => [along, depth]))),
    others.slice(1).map((_, count) => line([border(count + 1), POOL], [border(count + 1), WHISTS])),
    h("text.name", { transform: `translate(${x} ${y}) rotate(${turn})` }, cut(name, 20)),
    cell(side, ends(MOUNTAIN / 2), MOUNTAIN - 21, say("page-paper-mountain"), figures.mountain),
    cell(side, ends(MOUNTAIN), (MOUNTAIN + POOL) / 2, say("page-paper-pool"), figures.pool),
    others.map((other, count) => {
      const caption = cut(players[other].name, isUpright(side) ? 5 : 9);
      return cell(side, [border(count), border(count + 1)], (POOL + WHISTS) / 2, caption, figures.whists[other]);
    }),
  );
}

/**
 * A caption, and as many of the latest totals as fit: in a row, or at the sides in a column.
 * @param {Side} side @param {number[]} ends @param {number} depth @param {string} caption @param {number[]} totals
 */
function cell(side, [from, to], depth, caption, totals) {
  const [x, y] = point(side, (from + to) / 2, depth);
  const texts = totals.map((total, at) => figure(total) + (at < totals.length - 1 ? "." : ""));
  const room = () => (isUpright(side) ? LINE * (texts.length + 1) : DIGIT * texts.join(" ").length);
  while (texts.length > 1 && room() > to - from) texts.shift();
  const lines = isUpright(side) ? texts.length : 1;
  const first = y - (LINE * lines) / 2;
  const spans = texts.map((text, at) => {
    const place = isUpright(side) ? { x, y: first + LINE * (at + 1) } : { dx: at > 0 && 4 };
    return h("tspan", { class: at === texts.length - 1 && "total", ...place }, text);
  });
  return [h("text.caption", { x, y: first }, caption), h("text", { x, y: first + LINE }, spans)];
}

/** One player's side, for a screen reader. @param {SheetScore} score @param {number} at */
function spoken({ players }, at) {
  const { name, pool, mountain, whists } = players[at];
  const on = players.flatMap((other, number) => (number === at ? [] : `${other.name} ${figure(whists[number])}`));
  return say("page-paper-side", { name, pool, mountain, whists: on.join(", ") });
}

/** Each player's result if the pulka ends now, and who then pays whom. @param {SheetScore} score */
export function settlement({ players, settlement }) {
  const results = players.map(({ name, settled }) =>
    h(
      "div",
      {},
      h("dt", { title: name }, name),
      h("dd", { class: settled < 0 && "loss" }, ["−", "", "+"][Math.sign(settled) + 1] + number(Math.abs(settled))),
    ),
  );
  const debts = settlement.map(({ from, to, whists }) => [
    h("span", {}, say("sheet-debt", { from: cut(players[from].name, 12), to: cut(players[to].name, 12), whists })),
    " ",
  ]);
  return h(
    "section.settlement",
    { "aria-label": say("page-paper-settlement") },
    h("dl", {}, results),
    h("p.hint", {}, debts.length > 0 ? debts : say("sheet-even")),
  );
}
