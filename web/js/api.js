// Questions to the server. A newer question stops the one before it, so a late reply never lands.

import { redraw } from "./dom.js";

/**
 * @typedef {{ code: string, cause: string, field?: string | null, line?: number | null,
 *   column?: number | null, found?: string }} Refusal
 * @typedef {{ done: number, total: number | null }} Progress
 */

const MOST_BODY_BYTES = 256 * 1024;

/**
 * The server's lines: some with `progress`, then one with `result` or `error`.
 * @param {string} route @param {string} body @param {AbortSignal} signal
 * @returns {AsyncGenerator<{ progress?: Progress, result?: any, error?: Refusal }>}
 */
async function* replies(route, body, signal) {
  if (new Blob([body]).size > MOST_BODY_BYTES) {
    yield { error: { code: "body-size", cause: "a request has at most 256 KB" } };
    return;
  }
  try {
    const headers = { "Content-Type": "application/json", Accept: "application/x-ndjson" };
    const response = await fetch(`api/${route}`, { method: "POST", headers, body, signal });
    if (!response.ok || !response.body) {
      yield await response.json();
      return;
    }
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop() ?? "";
      yield* lines.map((line) => JSON.parse(line));
    }
  } catch {
    yield { error: { code: "offline", cause: "lomber does not answer: is `lomber serve` running?" } };
  }
}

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

/** One route's latest question and what has come of it. @template Result */
export class Query {
  /** @type {"idle" | "running" | "done" | "refused" | "cancelled"} */
  state = "idle";
  /** The last result, kept for a moment more so that the page does not flicker. @type {Result | undefined} */
  last;
  /** @type {Refusal | undefined} */
  refusal;
  /** Set once the work has proved long. @type {Progress | undefined} */
  progress;
  #route;
  #body = "";
  #stopper = new AbortController();

  /** @param {string} route */
  constructor(route) {
    this.#route = route;
  }

  /**
   * The answer if it has come. Views call this as they draw; only a new question is sent.
   * @param {object} question
   */
  ask(question) {
    wanted.add(this);
    if (this.state === "idle" || JSON.stringify(question) !== this.#body) this.send(question);
    return this.state === "done" ? this.last : undefined;
  }

  /** @param {object} question @param {(result: Result) => void} [then] */
  async send(question, then) {
    this.#stop("running");
    this.#body = JSON.stringify(question);
    const { signal } = (this.#stopper = new AbortController());
    for await (const { progress, result, error } of replies(this.#route, this.#body, signal)) {
      if (signal.aborted) return;
      this.progress = progress;
      this.last = result;
      if (error) [this.state, this.refusal] = ["refused", error];
      if (result) {
        this.state = "done";
        then?.(result);
      }
      redraw();
    }
  }

  cancel() {
    this.#stop("cancelled");
    redraw();
  }

  retry() {
    this.#stop("idle");
    redraw();
  }

  abandon() {
    if (this.state !== "done") this.#stop("idle");
  }

  /** @param {Query<Result>["state"]} state */
  #stop(state) {
    this.#stopper.abort();
    [this.state, this.progress, this.refusal] = [state, undefined, undefined];
  }
}

/**
 * A text field that the server reads. It shows what was typed, mistakes and all, until the
 * position is changed in some other way.
 * @template Result
 */
export class Draft {
  /** @type {string | undefined} */
  #typed;
  /** The position that the typing belongs to. @type {string | undefined} */
  #position;
  /** @type {Query<Result>} */
  #query;

  /** @param {string} route */
  constructor(route) {
    this.#query = new Query(route);
  }

  get refusal() {
    return this.#query.refusal;
  }

  /** What the field shows. @param {string} position the present position, as text */
  text(position) {
    if (this.#position !== undefined && this.#position !== position) {
      this.#typed = undefined;
      this.#query.abandon();
    }
    this.#position = position;
    return this.#typed ?? position;
  }

  /** @param {string} text @param {object} question @param {(result: Result) => void} apply */
  type(text, question, apply) {
    this.#typed = text;
    this.#query.send(question, (result) => {
      this.#position = undefined;
      apply(result);
    });
    redraw();
  }
}
