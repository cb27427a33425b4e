// Play: a pulka against two engines, or a single deal. The browser's storage holds the game, and the address
// says which part of it is on show.

import { Query } from "../../api.js";
import { h } from "../../dom.js";
import { language, say } from "../../language.js";
import { BadLink, here } from "../../link.js";
import { work } from "../../widgets.js";
import { game } from "./game.js";
import { goTo, keptAt, openSingle, readFriendsLink } from "./link.js";
import { saveSheet } from "./papers.js";
import { start } from "./start.js";
import { addDeal, bare, savedPulka } from "./store.js";

/** @import { Fields } from "../../link.js" */

const [scorer, checker] = [new Query("pref/pulka"), new Query("pref/play")];
/** It stays on show while the next is on its way. @type {{ seed?: number, sheet?: import("../../../types/api.js").PulkaScore }} */
let latest = {};

/** @param {Fields} fields */
export function play(fields) {
  if (fields.cards !== undefined) return acceptFriends(fields);
  const [pulka, kept] = [savedPulka.read(), keptAt(fields)];
  if (kept && kept.saved !== savedPulka) return game(kept, fields);
  if (!pulka) return [savedPulka.warning(false), start(savedPulka.isUnreadable)];

  const { rules, seed, deals } = pulka;
  const fresh = scorer.ask({ rules, seed, deals: deals.map((deal) => bare(deal)), lang: language });
  if (fresh || latest.seed !== seed) latest = { seed, sheet: fresh };
  const { sheet } = latest;
  const warning = savedPulka.warning(sheet && (() => saveSheet(pulka, sheet)));
  if (fields.new) return [warning, start(deals.length > 0 && sheet?.score.pool_left !== 0)];
  const trouble = scorer.state === "refused" && work(scorer);
  if (kept && sheet) return game(kept, fields, { pulka, sheet, isFresh: Boolean(fresh), warning: [warning, trouble] });
  if (trouble) return [trouble, h("a.button", { href: "#play?new=1" }, say("page-play-new"))];
  // The first deal is due, or the address names one that this browser lacks.
  const next = deals.length === 0 && fresh?.next;
  if (fresh) queueMicrotask(() => (next ? addDeal(pulka, next) : goTo({}, "touch")));
  return h("div.verdict");
}

/** A friend's deal is checked and stored, and its cards leave the address. @param {Fields} fields */
function acceptFriends(fields) {
  const linked = readFriendsLink(fields);
  if (checker.ask({ deal: linked.deal })) queueMicrotask(() => openSingle("shared", linked, "touch"));
  const { field, code } = (checker.state === "refused" && checker.refusal) || {};
  if (field || code === "bad-request") throw new BadLink(fields[field ?? ""] ?? here());
  return work(checker);
}
