// The Web Workers of the one-file page. No task waits: it takes an idle worker or starts a new one.

import { refuse } from "./reply.js";

/** @import { Reply } from "./reply.js" */

/**
 * @typedef {{ worker: number, workers: number, known: string[][] }} Share as in src/parallel/share.rs
 * @typedef {{ route: string, fields: object, share: Share | null, deadline: number }} Task
 * @typedef {{ done: number, total: number }} Count
 * @typedef {{ progress?: Count, reply?: string, bytes?: number, outOfMemory?: true, crash?: string }} Report
 * @typedef {Reply<any> | { part: string }} Outcome
 */

/** A worker never gives memory back, so only one idle worker may be larger than this. */
const LARGE = 48 << 20;
/** So many idle workers are kept, or as many as one question takes: each move of an engine asks one. */
const USUAL_IDLE = 4;
/** Milliseconds for an abandoned task to finish: most do, and that is cheaper than a new worker. */
const GRACE = 100;

/** web/build puts the worker's script and the engine into the page; `lomber serve` does not. */
const [script, packed] = ["worker", "engine"].map((id) => document.getElementById(id)?.textContent);
export const hasEngine = Boolean(packed);

/** @type {ReturnType<typeof load> | undefined} */
let loaded;
/** The latest first. @type {Solver[]} */
let idle = [];

/** Each worker has its own tables, so memory limits their number as well as cores do. */
export function mostWorkers() {
  const gigabytes = /** @type {any} */ (navigator).deviceMemory ?? (navigator.maxTouchPoints > 0 ? 3 : 8);
  return Math.max(1, Math.min(navigator.hardwareConcurrency ?? 2, Math.floor(gigabytes), 8));
}

async function load() {
  const letters = atob(packed ?? "");
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  const unpacked = new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
  const address = URL.createObjectURL(new Blob([script ?? ""], { type: "text/javascript" }));
  // The page's policy lets a script's address come only from here.
  const policy = /** @type {any} */ (window).trustedTypes?.createPolicy("worker", { createScriptURL: () => address });
  return {
    module: await WebAssembly.compile(await unpacked.arrayBuffer()),
    address: policy?.createScriptURL("") ?? address,
  };
}

/** @param {unknown} why @returns {Reply<never>} */
export const crashed = (why) => refuse("internal", { id: "transport-crashed", arguments: { why: String(why) } });

/** One worker, lent to one question until `release`. */
export class Solver {
  #worker;
  #module;
  #route = "";
  #bytes = 0;
  /** Settles when the present task ends. @type {Promise<Outcome> | undefined} */
  #task;

  /** @param {Awaited<ReturnType<typeof load>>} engine */
  constructor({ module, address }) {
    this.#worker = new Worker(address);
    this.#module = module;
  }

  /**
   * The worker that last had this route is best: it may hold the solved maze. Other routes do not
   * take a large one, which may have no room left.
   * @param {string} route @returns {Promise<Solver>}
   */
  static async take(route) {
    const engine = await (loaded ??= load());
    const taken = idle.find((solver) => solver.#route === route) ?? idle.findLast((solver) => solver.#bytes <= LARGE);
    idle = idle.filter((solver) => solver !== taken);
    return taken ?? new Solver(engine);
  }

  /** @param {Task} task @param {(count: Count) => void} onCount @returns {Promise<Outcome>} */
  run(task, onCount) {
    // Until it replies, the worker is not fit to keep.
    this.#bytes = Infinity;
    this.#route = task.route;
    return (this.#task = new Promise((resolve) => {
      this.#worker.onerror = (event) => resolve(crashed(event.message));
      this.#worker.onmessageerror = (event) => resolve(crashed(event.type));
      /** @param {MessageEvent<Report>} event */
      this.#worker.onmessage = ({ data: { progress, reply, bytes, outOfMemory, crash } }) => {
        if (progress) onCount(progress);
        if (outOfMemory) resolve(refuse("out-of-memory", { id: "transport-out-of-memory", arguments: {} }));
        if (crash) resolve(crashed(crash));
        if (reply) resolve(JSON.parse(reply));
        this.#bytes = bytes ?? Infinity;
      };
      this.#worker.postMessage({ module: this.#module, task });
    }));
  }

  /** A busy worker reads no messages, so the only way to stop its task is to end it. */
  async release() {
    await Promise.race([this.#task, new Promise((resolve) => setTimeout(resolve, GRACE))]);
    if (this.#bytes === Infinity) return this.#worker.terminate();
    const all = [this, ...idle];
    const large = all.find((solver) => solver.#bytes > LARGE);
    const most = Math.max(USUAL_IDLE, mostWorkers());
    idle = all.filter((solver) => solver === large || solver.#bytes <= LARGE).slice(0, most);
    for (const solver of all) if (!idle.includes(solver)) solver.#worker.terminate();
  }
}
