// Play's addresses. They say what is on show, and only a link for a friend has cards.

import { BadLink, address, expect, go } from "../../link.js";
import { LEVELS, SINGLES, find, savedPulka } from "./store.js";

/** @import { Fields } from "../../link.js" */
/** @import { Kept } from "./store.js" */

/** @param {Fields} [fields] @param {import("../../link.js").Change} [change] */
export const goTo = (fields = {}, change) => go(address("play", fields), change);

/** The deal that an address names, if this browser has it. @param {Fields} fields */
export function keptAt({ deal }) {
  if (deal === undefined) return find(savedPulka);
  const [, saved] = Object.entries(SINGLES).find(([name]) => name === deal) ?? [];
  return saved ? find(saved) : find(savedPulka, Number(expect(deal, /[1-9]\d*/)) - 1);
}

/** Opens a deal outside the pulka. @param {keyof typeof SINGLES} name @param {Pick<Kept, "deal" | "level">} kept @param {import("../../link.js").Change} [change] */
export function openSingle(name, { deal, level }, change) {
  SINGLES[name].write({ level, deals: [deal] });
  goTo({ deal: name }, change);
}

/** The same cards from the start, in the same seat and by the same rules. @param {Fields} fields */
export function linkForFriend(fields) {
  const kept = !fields.new && keptAt(fields);
  if (!kept) return address("play", {});
  const { cards, seat, rules } = kept.deal;
  const named = Object.entries(rules).map(([rule, value]) => [rule, String(value)]);
  return address("play", { cards, seat: String(seat), ...Object.fromEntries(named), level: kept.level });
}

/** The level comes last, so a link that was cut short lacks it. @param {Fields} fields */
export function readFriendsLink({ cards = "", seat = "", level, ...rules }) {
  if (level === undefined) throw new BadLink(cards);
  const deal = { cards, seat: Number(expect(seat, /[123]/)), rules, moves: [] };
  return { deal, level: expect(level, new RegExp(LEVELS.join("|"))) };
}
