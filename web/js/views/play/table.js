// The table as one seat sees it: his cards below, the other two above, and the trick between them.

import { chip, face, signed } from "../../cards/faces.js";
import { SUITS, cardName, held, moveText, suitOf, tricks } from "../../cards/names.js";
import { h } from "../../dom.js";
import { say } from "../../language.js";
import { clockwise, nameOf, placeOf } from "./words.js";

/**
 * @import { Scene } from "../../../types/api.js"
 * @import { Child, Props } from "../../dom.js"
 * @import { Kept } from "./store.js"
 *
 * @typedef {object} Controls
 * @property {Child} prompt
 * @property {Child} [choices] in the trick's place
 * @property {string[]} [active] the cards that can be pressed
 * @property {(card: string) => void} [press]
 * @property {string[]} [raised] chosen for the discard
 * @property {string[]} [advised]
 * @property {boolean} [sweeps] a finished trick leaves the table after a while
 */

const PLACES = ["south", "west", "east"];

/** @param {Kept} kept @param {Scene} scene @param {Controls} controls */
export function table(kept, scene, controls) {
  const [own, west, east] = clockwise(kept);
  const isOpen = [west, east].some((seat) => scene.seats[seat - 1].cards);
  return h(
    "div.baize.deal",
    { class: isOpen && "open", "data-phase": scene.phase },
    h("div.far", {}, player(kept, scene, west), talon(scene), player(kept, scene, east)),
    h(
      "div.middle",
      {},
      [west, east].map((seat) => hand(kept, scene, seat, controls)),
      h("div.centre", {}, controls.choices || trick(kept, scene, controls.sweeps)),
      !controls.choices && [discard(scene), lastTrick(kept, scene)],
    ),
    h("div.near", {}, player(kept, scene, own), h("div.verdict", { role: "status" }, controls.prompt)),
    hand(kept, scene, own, controls),
  );
}

/** @param {string} card @param {Props} [props] */
export const picture = (card, props) =>
  h("div.card", { key: card, role: "img", "aria-label": cardName(card), ...props }, face(card));

/** A name, the tricks taken, and the contract or the last call. @param {Kept} kept @param {Scene} scene @param {number} seat */
function player(kept, scene, seat) {
  const { taken, call } = scene.seats[seat - 1];
  const declares = scene.declarer === seat;
  const said = (declares && scene.contract) || (!(scene.all_pass && scene.tricks.length > 0) && call);
  const tally = h("span.tally", { role: "img", "aria-label": tricks(taken) }, taken);
  return h(
    "div.player",
    { class: [PLACES[placeOf(kept, seat)], scene.turn === seat && scene.phase !== "over" && "moving"] },
    h(
      "div.plate",
      {},
      (scene.phase === "card" || scene.tricks.length > 0) && tally,
      h("strong", {}, nameOf(kept, seat)),
    ),
    h(
      "div.said",
      { "aria-live": "polite" },
      said && h("span.call", { key: said, class: declares && "declared" }, signed(moveText(said, "bid"))),
      !said && scene.phase === "bid" && h("small", {}, say("page-play-hand", { seat })),
    ),
  );
}

/** @param {Kept} kept @param {Scene} scene @param {number} seat @param {Controls} controls */
function hand(kept, scene, seat, { active = [], press, raised, advised = [] }) {
  const { cards, count } = scene.seats[seat - 1];
  const place = placeOf(kept, seat);
  const props = { key: place, class: PLACES[place], role: "group", "aria-label": nameOf(kept, seat) };
  if (!cards)
    return h(
      "div.hand.backs",
      props,
      Array.from({ length: count }, () => h("div.slot", {}, h("div.card.back"))),
    );

  const order = held(cards, "");
  const heir = order.find((card) => active.includes(card));
  /** @param {string} card */
  const slot = (card) => {
    const isActive = active.includes(card);
    const isNew = scene.phase === "discard" && scene.talon?.includes(card);
    const props = {
      type: "button",
      class: [heir && !isActive && "barred", advised.includes(card) && "advised", isNew && "bought"],
      disabled: !isActive,
      "data-glide": card,
      "data-heir": card === heir,
      "aria-label": cardName(card),
      "aria-pressed": raised && isActive ? raised.includes(card) : undefined,
      onclick: () => press?.(card),
    };
    return h("div.slot", { key: card }, h("button.card", props, face(card), place > 0 && chip(card)));
  };
  const suit = (/** @type {string} */ suit) =>
    h("div.suit", { key: suit }, order.filter((card) => suitOf(card) === suit).map(slot));
  return h("div.hand", props, place === 0 ? order.map(slot) : SUITS.map(suit));
}

/** @param {Scene} scene */
function talon({ talon, talon_lead, all_pass }) {
  const cards = [0, 1].map((at) => {
    const card = talon?.[at];
    if (!card) return h("div.card.back");
    return picture(card, { class: all_pass && (card === talon_lead ? "winning" : "beaten") });
  });
  const caption = all_pass ? say("page-play-all-pass", { price: all_pass }) : say("page-play-talon");
  return h("figure.talon", { class: all_pass && "all-pass" }, h("div", {}, cards), h("figcaption", {}, caption));
}

/** @param {Kept} kept @param {Scene} scene @param {boolean} [sweeps] */
function trick(kept, scene, sweeps) {
  const { cards = [], winner } = scene.tricks.at(-1) ?? {};
  const faces = cards.map(([seat, card]) =>
    picture(card, {
      class: [PLACES[placeOf(kept, seat)], !scene.seats[seat - 1].cards && "thrown", winner === seat && "winning"],
      "aria-label": `${nameOf(kept, seat)}: ${cardName(card)}`,
      "data-glide": card,
    }),
  );
  const taker = sweeps && winner && `to-${PLACES[placeOf(kept, winner)]}`;
  return h("div.pile", { key: scene.tricks.length, class: taker, "aria-live": "polite" }, faces);
}

/** @param {Kept} kept @param {Scene} scene */
function lastTrick(kept, scene) {
  const last = scene.tricks.findLast(({ cards }) => cards.length === 3);
  const chips = last?.cards.map(([seat, card]) =>
    h("span.mini", { class: [PLACES[placeOf(kept, seat)], seat === last.winner && "winning"] }, chip(card)),
  );
  return chips && h("figure.corner.last", {}, h("figcaption", {}, say("page-play-last-trick")), h("div", {}, chips));
}

/** @param {Scene} scene */
function discard({ discard }) {
  const chips = discard.map((card) => h("span.mini", {}, chip(card)));
  return (
    chips.length > 0 && h("figure.corner", {}, h("figcaption", {}, say("pref-column-discard")), h("div", {}, chips))
  );
}

let layout = "";

/** On a low screen, his cards and the buttons matter more than the menu. @param {unknown[]} state all that the table's height depends on */
export function keepInSight(...state) {
  if (layout === state.join()) return;
  layout = state.join();
  queueMicrotask(() => document.querySelector(".tools")?.scrollIntoView({ block: "nearest" }));
}
