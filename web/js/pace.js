// How long the rest of a count will take.

/** A stage is timed for this many seconds before its pace is trusted. */
const TRIAL = 2;

/**
 * A count goes in stages, and each reports its own steps from 0. So the pace is that of the present
 * stage alone: the time spent before it says nothing of its steps.
 */
export class Pace {
  /** When the stage was first seen, and how far it had come by then. */
  #first = { time: 0, done: 0 };
  /** @type {import("./transport/reply.js").Progress} */
  #latest = { done: 0, total: null };

  /**
   * The seconds that the stage has `lasted`, and those `left` of it if they can be told.
   * @param {number} time in seconds @param {import("./transport/reply.js").Progress} [progress]
   */
  note(time, { done, total } = this.#latest) {
    if (total !== this.#latest.total || done < this.#latest.done) this.#first = { time, done };
    this.#latest = { done, total };
    const [lasted, steps] = [time - this.#first.time, done - this.#first.done];
    return { lasted, left: total && steps > 0 && lasted >= TRIAL ? (lasted * (total - done)) / steps : undefined };
  }
}
