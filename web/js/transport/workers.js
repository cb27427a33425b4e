// Questions to the engine in this page. A long count goes to several workers, in the rounds that
// src/parallel/share.rs describes.

import { Solver, crashed, mostWorkers } from "./pool.js";
import { refuse } from "./reply.js";

/** @import { Count, Outcome, Share, Task } from "./pool.js" */
/** @import { Options, Reply } from "./reply.js" */

/** In milliseconds, as the server does. */
const REPORT_EVERY = 150;

/** Those that all questions together have taken besides their first. */
let helpers = 0;

/**
 * @param {string} route @param {{ seconds?: number | null }} request @param {Options} options
 * @returns {Promise<Reply<any>>}
 */
export async function askWorkers(route, { seconds, ...fields }, { signal, onProgress }) {
  const job = new Job({ route, fields, deadline: Date.now() + 1000 * (seconds ?? Infinity) });
  const timer = setInterval(() => onProgress?.(job.progress()), REPORT_EVERY);
  try {
    return await new Promise((resolve) => {
      const cancel = () => resolve(refuse("cancelled", { id: "cancelled", arguments: {} }));
      if (signal?.aborted) return cancel();
      signal?.addEventListener("abort", cancel, { once: true });
      job.answer().catch(crashed).then(resolve);
    });
  } finally {
    clearInterval(timer);
    job.end();
  }
}

/** One question and the workers that it holds. */
class Job {
  #task;
  /** @type {Promise<Solver>[]} */
  #solvers;
  /** Each worker's estimate of the whole count. @type {Count[]} */
  #counts = [];
  #ended = false;

  /** @param {Omit<Task, "share">} task */
  constructor(task) {
    this.#task = task;
    this.#solvers = [Solver.take(task.route)];
  }

  /** @returns {Promise<Reply<any>>} */
  async answer() {
    /** @type {string[][]} */
    const known = [];
    // Most questions have no loop to share, and the first worker answers them alone.
    const first = await this.#run(0, mostWorkers() > 1 ? { worker: 0, workers: 0, known } : null);
    if (!("part" in first)) return first;
    for (;;) {
      while (!this.#ended && helpers + 1 < mostWorkers()) {
        this.#solvers.push(Solver.take(this.#task.route));
        helpers += 1;
      }
      const workers = this.#solvers.length;
      const round = this.#solvers.map((_, worker) => this.#run(worker, { worker, workers, known }));
      const outcome = await partsOrReply(round);
      if (!Array.isArray(outcome)) return outcome;
      known.push(outcome);
    }
  }

  /** @param {number} worker @param {Share | null} share @returns {Promise<Outcome>} */
  async #run(worker, share) {
    const solver = await this.#solvers[worker];
    if (this.#ended) throw new Error("the workers have gone back to the pool");
    return solver.run({ ...this.#task, share }, (count) => (this.#counts[worker] = count));
  }

  progress() {
    const total = this.#counts[0]?.total || null;
    const counts = this.#counts.filter((count) => count.total === (total ?? 0));
    const done = counts.reduce((sum, count) => sum + count.done, 0) / (counts.length || 1);
    return { done: Math.min(Math.round(done), total ?? Infinity), total };
  }

  end() {
    this.#ended = true;
    helpers -= this.#solvers.length - 1;
    // A worker that never started has nothing to release.
    for (const solver of this.#solvers) solver.then((solver) => solver.release()).catch(() => {});
  }
}

/** Every worker's part, or the first reply of any. @param {Promise<Outcome>[]} round @returns {Promise<string[] | Reply<any>>} */
function partsOrReply(round) {
  return new Promise((resolve, reject) => {
    const parts = round.map(async (running) => {
      const outcome = await running;
      if ("part" in outcome) return outcome.part;
      resolve(outcome);
      return "";
    });
    Promise.all(parts).then(resolve, reject);
  });
}
