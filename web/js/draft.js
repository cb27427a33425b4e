// Text that the user types or pastes, and the engine reads as a position.

import { Query } from "./api.js";
import { redraw } from "./dom.js";
import { arrival } from "./link.js";

/** @import { Answer, Asker, Question } from "./api.js" */

/**
 * It shows what was typed until the position is changed in some other way. A text that is refused
 * is in no position yet, so it stays until it is mended or dropped, or a link or Back leads elsewhere.
 * @template {keyof import("../types/api.js").Routes} Route
 */
export class Draft {
  /** @type {string | undefined} */
  #typed;
  /** The position that the typing belongs to. @type {string | undefined} */
  #position;
  #arrival = arrival;
  /** @type {Query<Route>} */
  #query;

  /** @param {Route} route @param {Asker<Route>} [asker] */
  constructor(route, asker) {
    this.#query = new Query(route, asker);
  }

  /**
   * What the field shows. While the text is `unread`, the position is an older one, and no answer is shown for it.
   * @param {unknown} position as data, which is the same in any language @param {string} text the position in words
   */
  show(position, text) {
    const key = JSON.stringify(position);
    const moved = this.#position !== undefined && this.#position !== key;
    if (moved && (!this.#query.refusal || this.#arrival !== arrival)) this.drop();
    [this.#position, this.#arrival] = [key, arrival];
    const { refusal, late, state } = this.#query;
    const unread = Boolean(refusal) || late || state === "offered";
    return { value: this.#typed ?? text, refusal, unread, settled: state === "idle" || state === "done" };
  }

  /** @param {string} text @param {Question<Route>} question @param {(result: Answer<Route>) => void} apply */
  type(text, question, apply) {
    this.#typed = text;
    this.#query.send(question, (result) => {
      this.#position = undefined;
      apply(result);
    });
    redraw();
  }

  /** Forgets what was typed. */
  drop() {
    this.#typed = undefined;
    this.#query.abandon();
    redraw();
  }
}
