// The score sheet: the tricks played, then the best line to the end.

import { chip } from "../../cards/faces.js";
import { SEATS, cardName, seatName, tricks } from "../../cards/names.js";
import { h } from "../../dom.js";
import { say } from "../../language.js";

/** @import { Analysis, Table, Update } from "./deals.js" */

/** @param {Table} table @param {Analysis} analysis @param {Update} update */
export function record(table, { played, line, winners }, update) {
  const steps = table.values ? [...played, ...line] : played;
  const cards = steps.map((step) => step.card);

  /** @param {number} trick @param {number} seat */
  const cell = (trick, seat) => {
    const at = [0, 1, 2].map((turn) => 3 * trick + turn).find((at) => steps[at]?.player === seat);
    if (at === undefined) return h("td");
    const { card, cost } = steps[at];
    const [led, won] = [at % 3 === 0, winners[trick] === seat && steps.length >= 3 * trick + 3];
    const lost = table.values && cost ? cost : 0;
    const notes = [
      led && say("led", "ход"),
      won && say("takes the trick", "берёт взятку"),
      lost > 0 && say(`costs ${tricks(lost)}`, `потеря: ${tricks(lost)}`),
    ];
    const label = [cardName(card), ...notes].filter(Boolean).join(", ");
    const props = {
      type: "button",
      class: [at >= played.length && "ahead", led && "led", won && "won"],
      title: label,
      "aria-label": label,
      "aria-current": at === played.length - 1 && "step",
      onclick: () => update({ played: cards.slice(0, at + 1) }),
    };
    return h("td", {}, h("button", props, chip(card), lost > 0 && h("span.cost", {}, `−${lost}`)));
  };
  const rows = Array.from({ length: Math.ceil(steps.length / 3) }, (_, trick) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, trick + 1),
      SEATS.map((seat) => cell(trick, seat)),
    ),
  );
  if (rows.length === 0) return null;
  const key = say("▸ leads; a box takes the trick.", "▸ — ход; в рамке — карта, взявшая взятку.");
  return h(
    "table.record",
    {},
    h(
      "caption",
      {},
      table.values && line.length > 0 && say("The best line is in italics. ", "Лучшая игра — курсивом. "),
      key,
    ),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td"),
        SEATS.map((seat) => h("th", { scope: "col" }, seatName(seat))),
      ),
    ),
    h("tbody", {}, rows),
  );
}
