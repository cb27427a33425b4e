// What the engine says of the deal on the table.

import { Query } from "../../api.js";
import { readConvention } from "../../cards/convention.js";
import { splitContract } from "../../cards/names.js";
import { language } from "../../language.js";
import { work } from "../../widgets.js";
import { sizeOf } from "./deals.js";

/**
 * @import { Analysis, Table } from "./deals.js"
 *
 * @typedef {object} Study
 * @property {Analysis} [fresh] the answer for the very position on the table
 * @property {Analysis} [analysis] that, or for a moment the one before: it is shown, but no move is made from it
 * @property {Analysis["hidden_discard"]} [hidden]
 * @property {boolean} [refused]
 * @property {import("../../dom.js").Child} [status] the progress, or why there is no answer
 */

const solver = new Query("pref/solve");
/** Asked apart, since it takes longer and does not change with the play. */
const guesser = new Query("pref/solve");

/** @param {Table} table @returns {Study} */
export function study({ hands, lead, contract, played, edit }) {
  const size = sizeOf(hands);
  if (size === "unfinished" || !lead || !contract) return {};
  const deal = [...hands.map((hand) => hand.join(" ")), lead].join("\n");
  const fresh = solver.ask({
    deal,
    contract: size === "ending" ? splitContract(contract).strain : contract,
    // The editor shows the deal from its start, and keeps the cards played for afterwards.
    played: edit ? "" : played.join(" "),
    lang: language,
    ...readConvention(),
  });
  const analysis = String(solver.last?.deal.hands) === String(hands) ? solver.last : fresh;
  const concealed = size === "full" && contract === "misere";
  const hidden = concealed ? guesser.ask({ deal, hidden_discard: true })?.hidden_discard : undefined;
  return { fresh, analysis, hidden, refused: Boolean(solver.refusal), status: work(solver) };
}
