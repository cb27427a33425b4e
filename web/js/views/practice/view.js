// Practice: endless problems, each judged card by card.

import { Query } from "../../api.js";
import { makeRoom, reveal } from "../../attention.js";
import { signed } from "../../cards/faces.js";
import { felt } from "../../cards/felt.js";
import { contractText, without } from "../../cards/names.js";
import { toggleDiscard } from "../../cards/pickers.js";
import { record } from "../../cards/record.js";
import { h, redraw } from "../../dom.js";
import { say } from "../../language.js";
import { arrival, go } from "../../link.js";
import { button, iconButton, menu, noVerdict, soon, work } from "../../widgets.js";
import { tableAddress } from "../table/deals.js";
import { judgement } from "./judgement.js";
import { GRADES, KINDS, attemptAddress, readAttempt } from "./link.js";
import { frame, seek } from "./replay.js";
import { count, note, progress } from "./streak.js";

/** @import { Attempt, Update } from "./link.js" */
/** @import { Frame, Position } from "./replay.js" */

const setter = new Query("pref/practice/new");
const judge = new Query("pref/practice");
/** The cards raised for a discard, and whether a hint is on show, at one address. */
let scratch = { at: "", raised: /** @type {string[]} */ ([]), hinted: false };
/** The cards stay on the table while the next one is judged. @type {{ problem: string, position: Position, arrival: object } | undefined} */
let latest;

const freshSeed = () => String(Math.floor(Math.random() * 1e9));

/** @param {import("../../link.js").Fields} fields */
export function practice(fields) {
  const attempt = readAttempt(fields);
  const { problem, played, discard } = attempt;
  /** @type {Update} */
  const update = (change, how) => go(attemptAddress({ ...attempt, ...change }), how);
  if (!problem) return [toolbar(attempt), setting(attempt, update)];

  const fresh = judge.ask({ problem, played: played.join(" "), discard: discard.join(" ") || undefined });
  // Someone else's cards are as good as a hint, and neither add to the streak nor end it.
  if (arrival.foreign && played.length + discard.length > 0) count(problem, "hinted");
  if (fresh && (latest?.problem !== problem || latest.arrival !== arrival)) makeRoom(".room", ".seat-1 .hand");
  if (fresh) latest = { problem, position: fresh, arrival };
  const position = latest?.problem === problem && !judge.refusal && latest.position;
  if (!position) return [toolbar(attempt), waitingRoom(judge)];
  if (scratch.at !== attemptAddress(attempt)) scratch = { at: attemptAddress(attempt), raised: [], hinted: false };
  const shown = frame(problem, position, played.length > 0);
  const outcome = shown.caughtUp || position.mistake ? position.outcome : "going";
  if (fresh && outcome !== "going") count(problem, outcome);
  const kinded = { ...attempt, kind: position.kind };
  const yours = Boolean(fresh) && shown.caughtUp && outcome === "going";

  return [
    toolbar(kinded),
    h(
      "div.room",
      {},
      h(
        "section.panel.summary",
        {},
        fresh || !judge.late ? judgement(position, shown, outcome) : noVerdict(),
        h(
          "div.row",
          {},
          outcome === "going" ? duringPlay(problem, kinded, yours, update) : afterPlay(kinded, outcome, update),
        ),
      ),
      h(
        "div.cloth",
        {},
        felt(scene(attempt, position, shown, yours, update)),
        position.mistake && shown.line.length > 0 && controls(shown),
      ),
      h("div.stack.sheet", {}, sheet(position, shown, outcome)),
    ),
  ];
}

/** @param {Attempt} attempt */
function another({ kind, grade }) {
  note({ kind, grade });
  go(attemptAddress({ kind, grade, seed: freshSeed(), played: [], discard: [] }));
}

/** @param {Attempt} attempt */
function toolbar(attempt) {
  const { streak, best } = progress();
  /** @type {[string, string][][]} */
  const [kinds, grades] = [
    KINDS.map((kind) => [kind, say("page-kind-name", { kind })]),
    GRADES.map((grade) => [grade, say("page-grade-name", { grade })]),
  ];
  return h(
    "header.toolbar",
    {},
    h("h1", {}, say("page-tab-practice")),
    h("p.streak", {}, say("page-streak", { streak, best })),
    h(
      "div.row.menus",
      {},
      menu("kind", say("page-kind"), kinds, attempt.kind, (kind) => another({ ...attempt, kind })),
      menu("grade", say("page-grade"), grades, attempt.grade, (grade) => another({ ...attempt, grade })),
    ),
  );
}

/** Draws a problem from the seed, and puts the problem itself into the address. @param {Attempt} attempt @param {Update} update */
function setting({ kind, grade, seed }, update) {
  const question = /** @type {import("../../api.js").Question<"pref/practice/new">} */ ({
    kind,
    grade: Number(grade),
    seed: Number(seed),
    seconds: null,
  });
  const drawn = seed ? setter.ask(question) : undefined;
  if (!seed) soon("seed", 0, () => update({ seed: freshSeed() }, "touch"));
  if (drawn) soon("problem", 0, () => update({ problem: drawn.problem }, "touch"));
  return waitingRoom(setter);
}

/** @param {Query<any>} query */
function waitingRoom(query) {
  return h("div.room", {}, h("section.panel.summary", {}, noVerdict(query.refusal), work(query)));
}

/** @param {string} problem @param {Attempt} attempt @param {boolean} yours @param {Update} update */
function duringPlay(problem, attempt, yours, update) {
  const hint = () => {
    count(problem, "hinted");
    scratch.hinted = true;
    redraw();
  };
  const putAway = scratch.raised.length === 2 && (() => update({ discard: scratch.raised }));
  return [
    attempt.kind === "discard" && button(say("page-discard-these"), putAway, { class: "primary" }),
    button(say("page-hint"), yours && !scratch.hinted && hint),
    button(say("page-another"), () => another(attempt)),
    attempt.kind !== "discard" && restart(attempt, update),
  ];
}

/** @param {Attempt} attempt @param {string} outcome @param {Update} update */
function afterPlay(attempt, outcome, update) {
  const again = () => update({ played: attempt.played.slice(0, -1), discard: [] });
  return [
    button(say("page-next-problem"), () => another(attempt), { class: "primary", "data-heir": true, key: "next" }),
    outcome === "failed" && button(say("page-replay"), again, { key: "again" }),
    restart(attempt, update),
  ];
}

/** @param {Attempt} attempt @param {Update} update */
function restart({ played, discard }, update) {
  const begun = played.length + discard.length > 0;
  return button(say("page-start-again"), begun && (() => update({ played: [], discard: [] })), { key: "restart" });
}

/**
 * @param {Attempt} attempt @param {Position} position @param {Frame} shown @param {boolean} yours @param {Update} update
 * @returns {import("../../cards/felt.js").Scene}
 */
function scene({ played }, position, { hands, play }, yours, update) {
  const { kind, contract, legal, hint, user, discard, mistake, steps, leader } = position;
  return {
    hands,
    contract,
    // The choice of a discard depends on who will lead.
    play: kind === "discard" && yours ? { ...play, turn: leader } : play,
    discard: mistake?.discard ?? discard ?? [],
    active: yours ? legal : [],
    raised: kind === "discard" ? scratch.raised : undefined,
    press: (card) => {
      if (kind === "discard") scratch.raised = toggleDiscard(scratch.raised, card);
      else update({ played: [...played, card] });
      seek(kind === "discard" ? 0 : steps.length + 1, true);
    },
    badge: (card) =>
      scratch.hinted && hint.includes(card) ? { text: "✓", best: true, name: say("page-right-card") } : undefined,
    tag: (seat) => [
      seat === 1 && h("span.contract", {}, signed(contractText(contract))),
      h("span.count", {}, user.includes(seat) ? say("page-you") : say("page-solver")),
    ],
  };
}

/** Steps through the refutation. @param {Frame} shown */
function controls({ line, play }) {
  const [at, last] = [play.played.length, line.length];
  return h(
    "div.controls",
    {},
    h(
      "div.row",
      {},
      iconButton("start", say("page-to-start"), at > 0 && (() => seek(0))),
      iconButton("back", say("page-step-back"), at > 0 && (() => seek(at - 1)), "ArrowLeft"),
      iconButton("forward", say("page-step-forward"), at < last && (() => seek(at + 1)), "ArrowRight"),
      iconButton("end", say("page-to-end"), at < last && (() => seek(last))),
    ),
  );
}

/** @param {Position} position @param {Frame} shown @param {string} outcome */
function sheet({ mistake, dealt, discard, leader, contract }, { line, play }, outcome) {
  /** @param {string} card @param {number} at */
  const fault = (card, at) => {
    if (at === mistake?.at) return { mark: "?", name: say("page-key-mistake") };
    return card === mistake?.wrong_guess ? { mark: "✗", name: say("page-wrong-guess") } : undefined;
  };
  const steps = mistake ? line.map((step, at) => ({ ...step, fault: fault(step.card, at) })) : play.played;
  const goTo = (/** @type {string[]} */ cards) => {
    reveal(".room");
    seek(cards.length);
  };
  const hands = dealt.map((hand) => without(hand, mistake?.discard ?? discard ?? []));
  return [
    steps.length > 0 &&
      h("section.panel", {}, record({ steps, played: play.played.length, winners: play.winners, seek: goTo })),
    outcome !== "going" &&
      h("a.onward", { href: tableAddress({ hands, lead: leader, contract }) }, say("page-to-table")),
  ];
}
