// Questions to the engine. A newer question stops the one before it, so a late reply never lands.

import { redraw } from "./dom.js";
import { Pace } from "./pace.js";
import { ask } from "./transport.js";

/** @import { Refusal, Routes } from "../types/api.js" */
/** @import { Options, Progress, Reply } from "./transport/reply.js" */

/** @template {keyof Routes} Route @typedef {Routes[Route]["answer"]} Answer */
/** @template {keyof Routes} Route @typedef {Routes[Route]["request"] & { seconds?: number | null }} Question */
/**
 * @template {keyof Routes} Route
 * @typedef {(question: Question<Route>, options: Options) => Promise<Reply<Answer<Route>>>} Asker
 */

/** An old answer outlives its question by this many milliseconds at most, so that the page does not flicker. */
const MOMENT = 250;
/** Work that nobody has asked to wait for goes on only if it will end within this many seconds. */
const BRIEF = 10;
const MOST_KEPT = 40;

/** Those that the page asked for when it was last drawn. @type {Set<Query<any>>} */
let wanted = new Set();

/** Runs `draw`, then stops the work that it no longer asked for. @template T @param {() => T} draw */
export function asking(draw) {
  const before = wanted;
  wanted = new Set();
  const drawn = draw();
  for (const query of before) if (!wanted.has(query)) query.abandon();
  return drawn;
}

/** Whether the page is waiting for some answer. */
export const waiting = () => [...wanted].some((query) => query.state === "running");

/** One route's latest question and what has come of it. @template {keyof Routes} Route */
export class Query {
  /** Long work is `offered` with its likely time. @type {"idle" | "running" | "done" | "refused" | "offered" | "cancelled"} */
  state = "idle";
  /** The answer, or for a moment the one before. @type {Answer<Route> | undefined} */
  last;
  /** @type {Refusal | undefined} */
  refusal;
  /** @type {Progress | undefined} */
  progress;
  /** @type {number | undefined} */
  secondsLeft;
  /** The work has run for more than a moment. */
  late = false;
  #asker;
  #question = "";
  #stopper = new AbortController();
  /**
   * What came of the latest questions, so that Back repeats no work and restarts none that was stopped.
   * @type {Map<string, Pick<Query<Route>, "state" | "last" | "secondsLeft">>}
   */
  #kept = new Map();

  /** @param {Route} route @param {Asker<Route>} [asker] for an answer that takes more than one question */
  constructor(route, asker = (question, options) => ask(route, question, options)) {
    this.#asker = asker;
  }

  /**
   * The answer if it has come. Views call this as they draw; only a new question is sent.
   * @param {Question<Route>} question with `seconds` if the user has chosen how long to wait
   */
  ask(question) {
    wanted.add(this);
    const text = JSON.stringify(question);
    if (this.state === "idle" || text !== this.#question) {
      const kept = this.#kept.get(text);
      if (kept) this.#settle(kept.state, kept);
      else this.send(question);
      this.#question = text;
    }
    return this.state === "done" ? this.last : undefined;
  }

  /** @param {Question<Route>} question @param {(result: Answer<Route>) => void} [then] */
  send(question, then) {
    this.#question = JSON.stringify(question);
    this.#run(question, then);
  }

  /** Does the work, however long it takes. */
  start() {
    this.#kept.delete(this.#question);
    this.#run({ seconds: null, ...JSON.parse(this.#question) });
    this.late = true;
    redraw();
  }

  cancel() {
    this.#finish("cancelled");
  }

  /** Nothing more is under way, for better or worse. */
  get over() {
    return this.state !== "idle" && this.state !== "running";
  }

  abandon() {
    this.#settle("idle");
  }

  /** @param {Question<Route>} question @param {(result: Answer<Route>) => void} [then] */
  async #run(question, then) {
    this.#settle("running", { last: this.last, refusal: this.refusal });
    const { signal } = (this.#stopper = new AbortController());
    const [began, pace] = [performance.now(), new Pace()];
    const tick = () => this.#tick((performance.now() - began) / 1000, pace, "seconds" in question);
    const clock = setInterval(tick, MOMENT);
    signal.addEventListener("abort", () => clearInterval(clock));
    const onProgress = (/** @type {Progress} */ progress) => (this.progress = progress);
    const { result, refusal } = await this.#asker(question, { signal, onProgress });
    if (signal.aborted) return;
    if (refusal) {
      this.#settle("refused", { refusal });
      redraw();
    } else {
      this.#finish("done", { last: result });
      then?.(result);
    }
  }

  /** @param {number} spent in seconds @param {Pace} pace @param {boolean} agreed */
  #tick(spent, pace, agreed) {
    [this.late, this.last, this.refusal] = [true, undefined, undefined];
    const { lasted, left } = pace.note(spent, this.progress);
    this.secondsLeft = left && Math.max(left, 1);
    // Work that is agreed to starts afresh, so the offer is of all of it.
    if (!agreed && (left ?? lasted) > BRIEF) this.#finish("offered", { secondsLeft: left && spent + left });
    redraw();
  }

  /** @param {Query<Route>["state"]} state @param {Partial<Query<Route>>} [outcome] */
  #finish(state, outcome) {
    this.#settle(state, outcome);
    this.#kept.set(this.#question, { state, last: this.last, secondsLeft: this.secondsLeft });
    const [oldest] = this.#kept.keys();
    if (this.#kept.size > MOST_KEPT) this.#kept.delete(oldest);
    redraw();
  }

  /** @param {Query<Route>["state"]} state @param {Partial<Query<Route>>} [outcome] */
  #settle(state, { last, refusal, secondsLeft } = {}) {
    this.#stopper.abort();
    Object.assign(this, { state, last, refusal, secondsLeft, progress: undefined, late: false });
  }
}
