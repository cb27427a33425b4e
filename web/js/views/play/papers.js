// What lies beside the table: the pulka, and all that was said and played in this deal.

import { chip, signed } from "../../cards/faces.js";
import { rulesSummary } from "../../cards/house-rules.js";
import { SEATS, moveText } from "../../cards/names.js";
import { paper, settlement } from "../../cards/paper.js";
import { h } from "../../dom.js";
import { say } from "../../language.js";
import { address } from "../../link.js";
import { saveFile } from "../../storage.js";
import { button, folded, verdict } from "../../widgets.js";
import { losses } from "./review.js";
import { helpText, nameOf } from "./words.js";

/** @import { PulkaScore, Scene } from "../../../types/api.js" */
/** @import { Child } from "../../dom.js" */
/** @import { Kept, Pulka } from "./store.js" */

/** As `pref score` reads it. @param {Pulka} pulka @param {PulkaScore} sheet */
export function saveSheet({ deals }, { heading, lines }) {
  const noted = lines.map((line, at) => [line, deals[at] && helpText(deals[at])].filter(Boolean).join("  # "));
  saveFile("pulka.txt", `${heading}${noted.join("\n")}\n`);
}

/** @param {Pulka} pulka @param {PulkaScore} sheet */
export function pulkaPaper(pulka, sheet) {
  const lines = sheet.lines.map((line, at) => {
    const help = pulka.deals[at] && helpText(pulka.deals[at]);
    const href = address("play", { deal: String(at + 1) });
    return h("a.line", { href }, h("span", {}, `${at + 1}. `, signed(line), help && h("small", {}, " ", help)));
  });
  return [
    h("p.hint", {}, rulesSummary(pulka.rules), " · ", say("page-play-level", { level: pulka.level })),
    paper(sheet.score),
    settlement(sheet.score),
    lines.length > 0 && folded("deals", say("page-play-deals", { count: lines.length }), h("div", {}, lines.reverse())),
    h(
      "div.row",
      {},
      h("a.button", { href: address("play", { new: "1" }) }, say("page-play-new")),
      button(say("page-save-file"), () => saveSheet(pulka, sheet)),
    ),
  ];
}

/** The end of a pulka. @param {Pulka} pulka @param {PulkaScore} sheet */
export function finale({ deals }, { score }) {
  const { settled } = score.players[0];
  const total = (/** @type {"undone" | "hints"} */ note) => deals.reduce((sum, deal) => sum + (deal[note] ?? 0), 0);
  const headline = say("page-play-final", { sign: Math.sign(settled) + 1, whists: Math.abs(settled) });
  const help = helpText({ undone: total("undone"), hints: total("hints") });
  return h(
    "div.panel.ended",
    {},
    verdict(settled < 0 ? "bad" : "good", headline, `${say("page-play-pool-full", { count: deals.length })} ${help}`),
    settlement(score),
    losses(deals),
  );
}

/** A column for each seat, from first hand. @param {Kept} kept @param {Scene} scene */
export function log(kept, { calls, tricks }) {
  /** @type {{ phase: string, cells: Child[] }[]} */
  const rounds = [];
  for (const { seat, phase, call } of calls) {
    const last = rounds.at(-1);
    if (last?.phase !== phase || last.cells.length >= seat) rounds.push({ phase, cells: [] });
    rounds[rounds.length - 1].cells[seat - 1] = signed(moveText(call, phase));
  }
  /** @param {Child} title @param {(seat: number) => Child} cell */
  const row = (title, cell) => h("tr", {}, h("th", { scope: "row" }, title), SEATS.map(cell));
  const said = rounds.map(({ phase, cells }, at) =>
    row(phase !== rounds[at - 1]?.phase && say("page-play-phase", { phase }), (seat) => h("td", {}, cells[seat - 1])),
  );
  const played = tricks.map(({ cards, winner }, at) =>
    row(at + 1, (seat) => {
      const turn = cards.findIndex(([player]) => player === seat);
      return h("td", { class: [turn === 0 && "led", winner === seat && "won"] }, turn >= 0 && chip(cards[turn][1]));
    }),
  );
  return h(
    "table.record.log",
    {},
    h("caption", {}, tricks.length > 0 && say("page-record-key")),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td"),
        SEATS.map((seat) => h("th", { scope: "col" }, nameOf(kept, seat))),
      ),
    ),
    h("tbody", {}, said, played),
  );
}
