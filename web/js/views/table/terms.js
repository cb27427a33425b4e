// The terms of a deal: what is played, and who leads.

import { SEATS, seatName } from "../../cards/names.js";
import { contractChoice, contractOptions, leadChoice, levelChoice } from "../../cards/pickers.js";
import { h } from "../../dom.js";
import { say } from "../../language.js";
import { button, verdict } from "../../widgets.js";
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

/** Stands in the verdict's place, since neither is ever guessed. @param {Table} table @param {Update} update */
export function missingTerms({ lead, contract }, update) {
  /** @param {string} question @param {import("../../dom.js").Tag[]} answers */
  const ask = (question, answers) => {
    answers[0].props["data-heir"] = true;
    return h(
      "div.ask",
      { key: question, role: "group", "aria-label": question },
      verdict("plain", question),
      h("div.row", {}, answers),
    );
  };
  const leads = SEATS.map((lead) => button(seatName(lead), () => update({ lead })));
  const contracts = contractOptions().map(([contract, label, name]) =>
    button(label, () => update({ contract }), { "aria-label": name }),
  );
  return [!lead && ask(say("page-ask-lead"), leads), !contract && ask(say("page-ask-contract"), contracts)];
}
