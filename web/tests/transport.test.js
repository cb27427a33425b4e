import assert from "node:assert/strict";
import { ON_FILE, visit } from "./harness.js";
import { expose, serve } from "./launch.js";

const HAND = "7S 8S 10S 7C 9C JC 8D 9D 7H 10H";
const QUICK = ["pref/cards", { cards: "7п Дч" }];
/** Nobody waits for the end of these. The first is shared among workers, and the second is not. */
const LONG = [
  ["pref/advise", { hand: "8S JS KS 9C QC 8D 10D AD 9H JH", lead: 1, within: 0, seconds: null }],
  ["mnk", { width: 8, height: 8, k: 5, seconds: null }],
];
const SAMPLES = [
  ["pref/odds", { hand: "7S 8S 9S 10S 7C 8C 9C 7D 9D QH", discard: "AS KH", lead: 2, tricks: true }],
  ["pref/odds", { hand: "AS KS JS 9S 7S AC KC AD QD 8H", discard: "7C 7H", lead: 2, contract: "7S" }],
  ["pref/odds", { hand: "7S 7S", discard: "", lead: 1 }],
  ["pref/discard", { hand: `${HAND} AS KH`, lead: 1 }],
  ["pref/bid", { hand: "7S 8S 9S 10S 7C 8C 9C 7D 9D QH", lead: 2 }],
  ["pref/advise", { hand: "9S JS QS QC KC AC JD AD 8H AH 9D 9H", lead: 3, within: 2 }],
  ["pref/guess", { hand: "7S 8S 9S 10C 7D 8D 9D 10D JD 7H JH QH", among: "10C QH; JH QH", lead: 2 }],
  [
    "pref/guess",
    { hand: "7S 8S 9S 10C 7D 8D 9D 10D JD 7H JH QH", among: "10C QH; JH QH", lead: 2, worth: true, within: 8 },
  ],
  ["pref/solve", { deal: "♠789X ♣8 ♦789 ♥89\n♠KA ♣XJQ ♦A ♥XQKA\n♠JQ ♣79 ♦XJQK ♥7J\n3" }],
  ["brackets", { pattern: "?".repeat(200), first: "1,000,000,000,000", limit: 3 }],
  ["brackets/random", { pattern: "?".repeat(200), limit: 3, seed: 1 }],
  ["dice", { nets: "1 2 6 4 5 3\n2 1 6 4 5 3" }],
  ["pursuit", { maze: "000\n010\n000", wolves: [[1, 1]], hare: [3, 3] }],
];

/** A test of `transport.ask` on a device with so many cores. */
function asking(name, act, cores = 3) {
  visit(name, "#brackets", async (page) => {
    const device = { hardwareConcurrency: { value: cores }, deviceMemory: { value: 8 } };
    await page.evaluate((device) => void Object.defineProperties(navigator, device), device);
    await expose(page, "transport");
    await act(page, (route, request) => page.evaluate((all) => window.transport.ask(...all), [route, request]));
  });
}

/** Starts a question, and returns once it has reported progress. */
function start(page, [route, request]) {
  const begin = ([route, request]) =>
    new Promise((onProgress) => {
      const { signal } = (window.stopper ??= new AbortController());
      const reply = window.transport.ask(route, request, { signal, onProgress });
      (window.replies ??= []).push(reply);
      reply.then(onProgress);
    });
  return page.evaluate(begin, [route, request]);
}

/** Keeps the workers that have had a task and are not ended in `window.busy`. The one numbered `doomed` dies. */
function watchWorkers(page, doomed = -1) {
  return page.evaluate((doomed) => {
    const { postMessage, terminate } = Worker.prototype;
    window.busy = new Set();
    Worker.prototype.postMessage = function (message) {
      window.busy.add(this);
      if (message.task.share?.worker === doomed) this.onerror(new ErrorEvent("error", { message: "gone" }));
      else postMessage.call(this, message);
    };
    Worker.prototype.terminate = function () {
      window.busy.delete(this);
      terminate.call(this);
    };
  }, doomed);
}

function cancelAll(page) {
  return page.evaluate(async () => {
    window.stopper.abort();
    return (await Promise.all(window.replies)).map((reply) => reply.refusal?.code);
  });
}

asking("a refusal has its field, its place and its message", async (_, ask) => {
  const { refusal } = await ask("pref/cards", { cards: "7S 7S" });
  assert.deepEqual([refusal.code, refusal.field, refusal.line, refusal.column], ["card-twice", "cards", 1, 4]);
  assert.deepEqual(refusal.message.arguments.card, { cards: "7♠" });
});

asking("a text that is too long, or cut within a character, is refused as text", async (page, ask) => {
  assert.equal((await ask("pref/cards", { cards: "7".repeat(300_000) })).refusal.code, "body-size");
  const cut = await page.evaluate(() => window.transport.ask("pref/cards", { cards: "7S 🂡".slice(0, -1) }));
  assert.equal(cut.refusal.field, "cards");
});

asking("long work reports progress, lets a quick question by, and is cancelled", async (page, ask) => {
  for (const question of LONG) assert.deepEqual(Object.keys(await start(page, question)), ["done", "total"]);
  assert.deepEqual((await ask(...QUICK)).result, { cards: ["7S", "QH"] });
  assert.deepEqual(await cancelAll(page), ["cancelled", "cancelled"]);
  assert.deepEqual((await ask(...QUICK)).result, { cards: ["7S", "QH"] });
});

asking("work stops when its seconds are up", async (_, ask) => {
  const [route, request] = LONG[0];
  assert.equal((await ask(route, { ...request, seconds: 0.3 })).refusal.code, "out-of-time");
});

if (ON_FILE) {
  for (const cores of [1, 5]) {
    const compare = async (_, ask) => {
      const server = await serve();
      try {
        for (const [route, request] of SAMPLES) {
          const post = {
            method: "POST",
            headers: { "Content-Type": "application/json" },
            body: JSON.stringify(request),
          };
          const native = await (await fetch(`${server.address}api/${route}`, post)).json();
          assert.deepEqual(await ask(route, request), native.error ? { refusal: native.error } : { result: native });
        }
      } finally {
        server.stop();
      }
    };
    asking(`the file answers as the server does, with workers: ${cores}`, compare, cores);
  }

  asking("a long count takes a worker for each core, and Cancel ends them", async (page) => {
    await watchWorkers(page);
    const until = (count) => page.waitForFunction((count) => window.busy.size === count, count);
    await start(page, LONG[0]);
    await until(3);
    await cancelAll(page);
    await until(0);
  });

  asking(
    "one of four workers dies, and the page goes on",
    async (page, ask) => {
      await watchWorkers(page, 3);
      assert.equal((await ask(...LONG[0])).refusal.code, "internal");
      assert.deepEqual((await ask(...QUICK)).result, { cards: ["7S", "QH"] });
    },
    4,
  );

  asking("running out of memory is a refusal, and the page goes on", async (page, ask) => {
    await page.evaluate(() => {
      const { compile } = WebAssembly;
      WebAssembly.compile = (buffer) => {
        // The memory's section ends in its start and its limit, in pages of 64 KB. This leaves 1 MB between them.
        const bytes = new Uint8Array(buffer);
        const section = [5, 5, 1, 1, undefined, 0x80, 0x40];
        const at = bytes.findIndex((_, at) =>
          section.every((byte, index) => bytes[at + index] === (byte ?? bytes[at + index])),
        );
        bytes.set([0x80 | (bytes[at + 4] + 16), 0], at + 5);
        return compile(bytes);
      };
    });
    assert.equal((await ask(...LONG[0])).refusal.code, "out-of-memory");
    assert.deepEqual((await ask(...QUICK)).result, { cards: ["7S", "QH"] });
  });
}
