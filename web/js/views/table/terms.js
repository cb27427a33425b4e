// The terms of a deal: what is played, and who leads.

import { contractChoice, leadChoice, levelChoice } from "../../cards/pickers.js";
import { h } from "../../dom.js";
import { sizeOf } from "./deals.js";

/** @import { Table, Update } from "./deals.js" */

/** @param {Table} table @param {Update} update */
export function terms({ hands, lead, contract }, update) {
  return h(
    "div.row.terms",
    {},
    contractChoice(contract, (contract) => update({ contract, played: [] })),
    ["full", "talon"].includes(sizeOf(hands)) && levelChoice(contract, (contract) => update({ contract })),
    leadChoice(lead, (lead) => update({ lead, played: [] })),
  );
}
