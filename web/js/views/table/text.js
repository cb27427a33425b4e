// The deal as text: what the editor's box shows, and what typing in it does.

import {
  FULL_HAND,
  SUITS,
  WITH_TALON,
  contractText,
  handText,
  inSuit,
  seatName,
  sorted,
  without,
} from "../../cards/names.js";
import { Draft } from "../../draft.js";
import { field } from "../../field.js";
import { say } from "../../language.js";
import { beforeTyping } from "../../link.js";
import { ask } from "../../transport.js";
import { EMPTY, readTable, sizeOf } from "./deals.js";

/** @import { Table, Update } from "./deals.js" */

const draft = new Draft("pref/deal", async (question, options) => {
  const whole = await ask("pref/deal", question, options);
  const hands = whole.refusal && (await firstHands(question.deal ?? "", options));
  return hands ? { result: { hands, lead: null, contract: null, discard: null } } : whole;
});

/**
 * A deal that is only begun: a hand or two, a line each, or the declarer's with a line for each suit.
 * @param {string} text @param {import("../../transport/reply.js").Options} options
 * @returns {Promise<[string[], string[], string[]] | undefined>}
 */
async function firstHands(text, options) {
  const lines = text.split("\n").filter((line) => line.trim());
  if (lines.length > SUITS.length) return undefined;
  /** @type {string[][]} */
  const read = [];
  for (const cards of lines) {
    const { result } = await ask("pref/cards", { cards }, options);
    if (!result) return undefined;
    read.push(result.cards);
  }
  const cards = read.flat();
  if (new Set(cards).size < cards.length) return undefined;
  const bySuit = SUITS.every((suit) => read.filter((line) => inSuit(line, suit).length > 0).length <= 1);
  if (bySuit && [FULL_HAND, WITH_TALON].includes(cards.length)) return [cards, [], []];
  const [own = [], west = []] = read;
  return read.length <= 2 && own.length <= WITH_TALON && west.length <= FULL_HAND ? [own, west, []] : undefined;
}

/** While the text is unread, there is no answer and no play. @param {Table} table */
export function dealText({ hands, lead, contract }) {
  const notes = [
    lead && say("page-lead-line", { seat: seatName(lead) }),
    contract && say("page-contract-line", { contract: contractText(contract) }),
  ];
  const lines = [...hands.map(handText), ...(sizeOf(hands) === "unfinished" ? [] : notes)];
  return draft.show([hands, lead, contract], lines.filter(Boolean).join("\n"));
}

export const forgetText = () => draft.drop();

/**
 * A text that only adds cards goes on with the deal before it. Any other is a new deal, which takes
 * nothing from the old. The cards played stay if nothing has changed.
 * @param {import("../../api.js").Answer<"pref/deal">} read @returns {Partial<Table>}
 */
function typedDeal(read) {
  const before = readTable(beforeTyping());
  const goesOn = before.hands.every((hand, at) => without(hand, read.hands[at]).length === 0);
  const { lead, contract } = goesOn ? before : EMPTY;
  const deal = { hands: read.hands.map(sorted), lead: read.lead ?? lead, contract: read.contract ?? contract };
  const same = JSON.stringify(Object.values(deal)) === JSON.stringify([before.hands, before.lead, before.contract]);
  return { ...deal, played: same ? before.played : [] };
}

/** A deal has three lines, or thirty cards on one. A note or a suit's sign has neither. */
const WHOLE_DEAL = /\S\s*\n.*\S\s*\n\s*\S|(\S\s*){30}/;

/** @param {Table} table @param {Update} update */
export function dealField(table, update) {
  const { value, refusal } = dealText(table);
  return field({
    id: "deal",
    props: { "data-heir": true },
    label: say("page-deal-label"),
    rows: 5,
    value,
    hint: say("page-deal-hint"),
    refusal,
    replacedBy: (pasted) => !refusal && sizeOf(table.hands) !== "unfinished" && WHOLE_DEAL.test(pasted),
    type: (deal) => {
      if (deal !== "") return draft.type(deal, { deal }, (read) => update(typedDeal(read), "typing"));
      draft.drop();
      update(EMPTY, "typing");
    },
  });
}
