// One deal on show: in play, summed up or looked through, with its buttons and the papers beside it.

import { Query } from "../../api.js";
import { h, redraw } from "../../dom.js";
import { language, say } from "../../language.js";
import { expect, here } from "../../link.js";
import { saveFile } from "../../storage.js";
import { button, work } from "../../widgets.js";
import { goTo } from "./link.js";
import { isWatched, live } from "./live.js";
import { finale, log, pulkaPaper } from "./papers.js";
import { replay, showsAllCards } from "./replay.js";
import { review } from "./review.js";
import { addDeal, amend, bare, find, savedPulka } from "./store.js";
import { summary } from "./summary.js";
import { isPasted } from "./words.js";

/**
 * @import { PulkaScore, Scene } from "../../../types/api.js"
 * @import { Child } from "../../dom.js"
 * @import { Fields } from "../../link.js"
 * @import { Kept, Pulka } from "./store.js"
 *
 * @typedef {{ pulka: Pulka, sheet: PulkaScore, isFresh: boolean, warning: Child }} Scored
 */

const dealer = new Query("pref/play");
/** It stays on show while the next of the same kind is on its way. @type {{ kind?: string, scene?: Scene }} */
let latest = {};
/** On a phone a paper takes the table's place while it is open. @type {{ name: string, at: string } | undefined} */
let opened;

/** @param {Kept} kept @param {Fields} fields @param {Scored} [scored] unless the deal is a single one */
export function game(kept, fields, scored) {
  const { deal } = kept;
  // Only a deal that has ended is looked through, so no address shows a card early.
  const at = fields.at && deal.ended ? Math.min(Number(expect(fields.at, /\d+/)), deal.moves.length) : undefined;
  const open = at === undefined ? isPasted(kept) : showsAllCards;
  const fresh = dealer.ask({ deal: bare(deal, at), open, lang: language });
  const kind = [deal.cards, fields.deal, at === undefined].join();
  if (fresh || latest.kind !== kind) latest = { kind, scene: fresh };
  const { scene } = latest;
  if (!scene) return [h("div.verdict"), work(dealer)];

  if (fresh?.ending && !deal.ended) queueMicrotask(() => amend(kept, { ended: true }));
  const isDue = (/** @type {import("./store.js").Deal} */ { ended, faults }) => ended && !faults;
  const due = isDue(deal) ? kept : scored && find(savedPulka, scored.pulka.deals.findIndex(isDue));
  if (due) review(due);

  const { content, tools } =
    at === undefined
      ? screen(kept, scene, Boolean(fresh), fields, scored)
      : replay(kept, scene, Boolean(fresh), fields, at);
  const { whole } = scene;
  const warning = scored?.warning ?? kept.saved.warning(whole ? () => saveFile("deal.txt", whole.record) : false);
  if (opened?.at !== here()) opened = undefined;
  const openers = [
    opener("log", say("page-play-log")),
    scored ? opener("pulka", say("page-play-sheet")) : !deal.ended && button(say("page-play-to-pulka"), () => goTo()),
  ];
  return h(
    "div.game",
    { "data-opened": opened?.name },
    h("div.screen", { key: deal.cards }, warning, content, dealer.state === "refused" && work(dealer)),
    h("div.tools", { onclick: closePaper }, tools, at === undefined && openers),
    h(
      "aside.papers",
      {},
      scored && h("section.panel.for-pulka", {}, pulkaPaper(scored.pulka, scored.sheet)),
      h("section.panel.for-log", {}, log(kept, scene)),
    ),
  );
}

/**
 * @param {Kept} kept @param {Scene} scene @param {boolean} isFresh @param {Fields} fields @param {Scored} [scored]
 * @returns {{ content: Child, tools: Child }}
 */
function screen(kept, scene, isFresh, fields, scored) {
  if (!scene.whole || isWatched(kept)) return live(kept, scene, isFresh);
  const isFull = scored?.sheet.score.pool_left === 0;
  if (isFull && fields.end) {
    return {
      content: finale(scored.pulka, scored.sheet),
      tools: onward(say("page-play-new"), () => goTo({ new: "1" })),
    };
  }
  const content = summary(kept, scene, scene.whole, fields, scored?.sheet.score);
  if (kept.index + 1 !== scored?.pulka.deals.length)
    return { content, tools: onward(say("page-play-to-pulka"), () => goTo()) };
  if (isFull) return { content, tools: onward(say("page-play-settle"), () => goTo({ end: "1" })) };
  const next = scored.isFresh && kept.deal.ended && scored.sheet.next;
  const dealNext = () => {
    if (next) addDeal(scored.pulka, next);
    goTo({}, "touch");
  };
  return { content, tools: onward(say("page-play-next"), Boolean(next) && dealNext) };
}

/** @param {string} label @param {(() => void) | false} act */
const onward = (label, act) => button(label, act, { class: "primary", "data-heir": true });

/** @param {string} name @param {string} label */
function opener(name, label) {
  const flip = () => {
    opened = opened?.name === name ? undefined : { name, at: here() };
    redraw();
  };
  return button(label, flip, { class: "opener", "aria-pressed": opened?.name === name });
}

/** Any other button acts on the table, and so brings it back. @param {{ target: Element }} event */
function closePaper({ target }) {
  if (target.closest(".opener")) return;
  opened = undefined;
  redraw();
}
