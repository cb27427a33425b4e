// After a deal: how the score was written, his mistakes, and how the cards lay.

import { sign, signed } from "../../cards/faces.js";
import { SEATS, SUITS, cardsText, contractText, inSuit, index, moveText } from "../../cards/names.js";
import { whistFigure } from "../../cards/whists.js";
import { h } from "../../dom.js";
import { number, say } from "../../language.js";
import { address } from "../../link.js";
import { copyText, shareLink } from "../../share.js";
import { button, choice, verdict } from "../../widgets.js";
import { linkForFriend } from "./link.js";
import { faultList } from "./review.js";
import { amend } from "./store.js";
import { clockwise, helpText, isPasted, nameOf } from "./words.js";

/** @import { DealEnding, Scene, SheetScore, WholeDeal } from "../../../types/api.js" */
/** @import { Kept } from "./store.js" */

/**
 * @param {Kept} kept @param {Scene} scene @param {WholeDeal} whole @param {import("../../link.js").Fields} fields
 * @param {SheetScore} [score] of the pulka, if the deal is in one
 */
export function summary(kept, scene, whole, fields, score) {
  const { deal } = kept;
  const linkTo = (/** @type {number} */ at) =>
    address("play", { deal: fields.deal ?? String(kept.index + 1), at: String(at) });
  const seats = SEATS.map((seat) => /** @type {[number, string]} */ ([seat, nameOf(kept, seat)]));
  const share = () => shareLink(new URL(linkForFriend(fields), location.href));
  return h(
    "div.panel.ended",
    {},
    scene.ending
      ? [headline(kept, scene, scene.ending), written(kept, scene, scene.ending)]
      : verdict("plain", say("page-play-unfinished")),
    score &&
      h(
        "p.hint",
        {},
        say("page-play-standing", { figure: whistFigure({ whists: score.results[0] }), left: score.pool_left }),
      ),
    isPasted(kept) &&
      choice("seat", say("page-play-whose"), seats, deal.seat, (seat) => amend(kept, { seat, faults: undefined })),
    faultList(deal, linkTo),
    layout(kept, scene, whole),
    h(
      "div.row",
      {},
      h("a.button", { href: linkTo(0) }, say("page-play-look-through")),
      button(say("page-play-share"), share),
      button(say("page-copy-diagram"), () => copyText(whole.record, () => say("page-play-record-note"))),
    ),
  );
}

/** @param {Kept} kept @param {Scene} scene @param {DealEnding} ending */
function headline(kept, { declarer, contract, all_pass, tricks }, { down, results }) {
  const own = results[kept.deal.seat - 1];
  const name = declarer ? nameOf(kept, declarer) : "";
  let text = say("page-play-given-up", { name });
  if (all_pass) text = say("page-play-all-pass", { price: all_pass });
  else if (contract === "misere") text = say("page-play-misere-ended", { name, down });
  else if (contract) text = say("page-play-game-ended", { name, contract: contractText(contract), down });
  const notes = [contract && tricks.length === 0 && say("page-play-not-played"), helpText(kept.deal)];
  return verdict(own > 0 ? "good" : own < 0 ? "bad" : "plain", signed(text), notes.filter(Boolean).join(" "));
}

/** @param {Kept} kept @param {Scene} scene @param {DealEnding} ending */
function written(kept, scene, { pool, mountain, whists, results }) {
  const columns = [
    say("page-play-tricks"),
    say("sheet-column-pool"),
    say("sheet-column-mountain"),
    say("engine-column-whists"),
    say("sheet-column-result"),
  ];
  const figure = (/** @type {number} */ value) => (value ? number(value, Number.isInteger(value) ? 0 : 1) : "");
  /** @param {number} seat a fourth is the dealer */
  const row = (seat) => {
    const { taken = "", call = null } = scene.seats[seat - 1] ?? {};
    const cells = [
      scene.tricks.length > 0 && taken,
      ...[pool, mountain, whists].map((column) => figure(column[seat - 1])),
    ];
    return h(
      "tr",
      { class: seat === kept.deal.seat && "own" },
      h(
        "th",
        { scope: "row" },
        nameOf(kept, seat),
        scene.contract && call && h("small", {}, " ", moveText(call, "whist")),
      ),
      [...cells, whistFigure({ whists: results[seat - 1] })].map((cell) => h("td", {}, cell)),
    );
  };
  return h(
    "table.written",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td"),
        columns.map((name) => h("th", { scope: "col" }, name)),
      ),
    ),
    h("tbody", {}, [...clockwise(kept), 4].slice(0, results.length).map(row)),
  );
}

/** The hands as dealt. @param {Kept} kept @param {Scene} scene @param {WholeDeal} whole */
function layout(kept, { discard }, { dealt, talon }) {
  const [own, west, east] = clockwise(kept);
  /** @param {number} seat */
  const hand = (seat) =>
    h(
      "div",
      {},
      h("strong", {}, nameOf(kept, seat)),
      SUITS.map((suit) =>
        h(
          "p",
          {},
          sign(suit),
          " ",
          inSuit(dealt[seat - 1], suit)
            .reverse()
            .map(index)
            .join(" ") || "—",
        ),
      ),
    );
  const aside = [
    say("page-play-talon-was", { cards: cardsText(talon) }),
    discard.length > 0 && say("page-discard-was", { cards: cardsText(discard) }),
  ];
  return h("section.dealt", {}, [west, own, east].map(hand), h("p.hint", {}, signed(aside.filter(Boolean).join(" "))));
}
