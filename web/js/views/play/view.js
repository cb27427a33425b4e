// Play: a pulka against two engines, or a single deal. The browser's storage holds the game, and the address
// says which part of it is on show.

import { Query } from "../../api.js";
import { h, redraw } from "../../dom.js";
import { language, say } from "../../language.js";
import { BadLink, expect, here } from "../../link.js";
import { button, work } from "../../widgets.js";
import { goTo, keptAt, openSingle, readFriendsLink } from "./link.js";
import { isWatched, live } from "./live.js";
import { finale, log, pulkaPaper, saveSheet } from "./papers.js";
import { replay, showsAllCards } from "./replay.js";
import { review } from "./review.js";
import { start } from "./start.js";
import { addDeal, bare, find, savedPulka } from "./store.js";
import { summary } from "./summary.js";
import { isPasted } from "./words.js";

/**
 * @import { PulkaScore, Scene } from "../../../types/api.js"
 * @import { Child } from "../../dom.js"
 * @import { Fields } from "../../link.js"
 * @import { Kept, Pulka } from "./store.js"
 */

const [scorer, dealer] = [new Query("pref/pulka"), new Query("pref/play")];
/** These stay on show while the next are on their way. @type {{ seed?: number, sheet?: PulkaScore, cards?: string, scene?: Scene }} */
const latest = {};

/** @param {Fields} fields */
export function play(fields) {
  if (fields.cards !== undefined) return acceptFriends(fields);
  const [pulka, kept] = [savedPulka.read(), keptAt(fields)];
  const isSingle = kept && kept.saved !== savedPulka;
  if (isSingle) return [kept.saved.warning(false), game(kept, fields)];
  if (!pulka) return [savedPulka.warning(false), start(savedPulka.isUnreadable)];

  const { rules, seed, deals } = pulka;
  const fresh = scorer.ask({ rules, seed, deals: deals.map((deal) => bare(deal)), lang: language });
  if (fresh || latest.seed !== seed) Object.assign(latest, { seed, sheet: fresh });
  const { sheet } = latest;
  const warning = savedPulka.warning(sheet && (() => saveSheet(pulka, sheet)));
  if (fields.new) return [warning, start(deals.length > 0 && sheet?.score.pool_left !== 0)];
  const trouble = scorer.refusal && [work(scorer), h("a.button", { href: "#play?new=1" }, say("page-play-new"))];
  if (trouble && !sheet) return [warning, trouble];
  if (!kept) {
    // The first deal is due, or the address names one that this browser lacks.
    const next = deals.length === 0 && fresh?.next;
    if (next || fresh) queueMicrotask(() => (next ? addDeal(pulka, next) : goTo({}, "touch")));
    return h("div.verdict");
  }
  return [
    warning,
    scorer.refusal && work(scorer),
    game(kept, fields, sheet && { pulka, sheet, isFresh: Boolean(fresh) }),
  ];
}

/** A friend's deal is checked and stored, and its cards leave the address. @param {Fields} fields */
function acceptFriends(fields) {
  const linked = readFriendsLink(fields);
  if (dealer.ask({ deal: linked.deal })) queueMicrotask(() => openSingle("shared", linked, "touch"));
  const fault = dealer.state === "refused" && (dealer.refusal?.field || dealer.refusal?.code === "bad-request");
  if (fault) throw new BadLink(fields[String(fault)] ?? here());
  return work(dealer);
}

/** On a phone a paper takes the table's place while it is open. @type {{ name: string, at: string } | undefined} */
let opened;

/** @typedef {{ pulka: Pulka, sheet: PulkaScore, isFresh: boolean }} Scored */

/** @param {Kept} kept @param {Fields} fields @param {Scored} [scored] */
function game(kept, fields, scored) {
  const { deal } = kept;
  const finished = scored?.isFresh ? scored.sheet.lines.length : 0;
  // A deal is looked through only once it is over, so an address shows no card early.
  const isLive =
    kept.saved === savedPulka ? kept.index >= (scored?.sheet.lines.length ?? 0) : !isPasted(kept) && !deal.faults;
  const at =
    fields.at === undefined || isLive ? undefined : Math.min(Number(expect(fields.at, /\d+/)), deal.moves.length);
  const open = at === undefined ? isPasted(kept) : showsAllCards;
  const fresh = dealer.ask({ deal: bare(deal, at), open, lang: language });
  if (fresh || latest.cards !== deal.cards) Object.assign(latest, { cards: deal.cards, scene: fresh });
  const { scene } = latest;
  if (!scene) return [h("div.verdict"), work(dealer)];

  const unreviewed = scored?.pulka.deals.findIndex(({ faults }, index) => !faults && index < finished) ?? -1;
  const due = !deal.faults && (fresh?.ending || isPasted(kept)) ? kept : find(savedPulka, unreviewed);
  if (due) review(due);

  /** @type {{ content: Child, tools: Child }} */
  let screen;
  if (at !== undefined) screen = replay(kept, scene, fields, at, Boolean(fresh));
  else if (fields.end && scored?.sheet.score.pool_left === 0)
    screen = {
      content: finale(scored.pulka, scored.sheet),
      tools: onward(say("page-play-new"), () => goTo({ new: "1" })),
    };
  else if (scene.whole && (fresh || !isLive) && !isWatched(kept))
    screen = { content: summary(kept, scene, scene.whole, fields), tools: afterDeal(kept, scored) };
  else if (isLive || isWatched(kept)) screen = live(kept, scene, Boolean(fresh));
  else screen = { content: h("div.verdict"), tools: null };

  if (opened?.at !== here()) opened = undefined;
  /** @param {string} name @param {string} label */
  const opener = (name, label) => {
    const flip = () => {
      opened = opened?.name === name ? undefined : { name, at: here() };
      redraw();
    };
    return button(label, flip, { class: "opener", "aria-pressed": opened?.name === name });
  };
  return h(
    "div.game",
    { "data-opened": opened?.name },
    h("div.screen", { key: deal.cards }, screen.content, dealer.refusal && work(dealer)),
    h(
      "div.tools",
      {},
      screen.tools,
      at === undefined && [opener("log", say("page-play-log")), scored && opener("pulka", say("sheet-column-pool"))],
    ),
    h(
      "aside.papers",
      {},
      scored && h("section.panel.for-pulka", {}, pulkaPaper(scored.pulka, scored.sheet)),
      h("section.panel.for-log", {}, log(kept, scene), !scored && h("a", { href: "#play" }, say("page-play-to-pulka"))),
    ),
  );
}

/** @param {string} label @param {(() => void) | false | null} act */
function onward(label, act) {
  const press = () => {
    opened = undefined;
    if (act) act();
  };
  return button(label, Boolean(act) && press, { class: "primary", "data-heir": true });
}

/** @param {Kept} kept @param {Scored} [scored] */
function afterDeal({ index }, scored) {
  if (!scored || index + 1 < scored.pulka.deals.length) return onward(say("page-play-to-pulka"), () => goTo());
  const { pulka, sheet, isFresh } = scored;
  const { next } = sheet;
  if (sheet.score.pool_left === 0) return onward(say("page-play-settle"), () => goTo({ end: "1" }));
  const dealNext = () => {
    if (next) addDeal(pulka, next);
    goTo({}, "touch");
  };
  return onward(say("page-play-next"), isFresh && next && dealNext);
}
