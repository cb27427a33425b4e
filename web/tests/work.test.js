// Long work waits to be asked for, and stays stopped.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Pace } from "../js/pace.js";
import { ON_FILE, button, holdReplies, press, see, visit } from "./harness.js";

const tab = (page, name) => page.getByRole("link", { name, exact: true }).click();

visit("long work gives its likely time, and waits", "#dice", async (page) => {
  await see(page, "6 nets");
  // Work that gets nowhere is long on any machine.
  await holdReplies(page);
  await page.evaluate(() => (location.hash = "#odds?hand=8XQ.8XQ.9J.9J&lead=1"));
  await see(page, "The count may take minutes");
  assert.equal(await page.getByRole("progressbar").count(), 0);
  await press(page, "Count");
  await page.getByRole("progressbar").waitFor();
  await press(page, "Cancel");
  await see(page, "Cancelled.");
});

visit("a count's time is worked out from its progress", "#dice", async (page) => {
  await see(page, "6 nets");
  // The engine does ten steps a second, of ten thousand.
  await page.evaluate(() => {
    const began = performance.now();
    const report = (send) =>
      setInterval(() => send({ progress: { done: Math.floor((performance.now() - began) / 100), total: 10_000 } }), 50);
    const line = (reply) => new TextEncoder().encode(`${JSON.stringify(reply)}\n`);
    const start = (stream) => void report((reply) => stream.enqueue(line(reply)));
    window.fetch = async () => new Response(new ReadableStream({ start }));
    Worker.prototype.postMessage = function () {
      report((data) => this.dispatchEvent(new MessageEvent("message", { data })));
    };
    location.hash = "#odds?hand=8XQ.8XQ.9J.9J&lead=1";
  });
  await see(page, /The count will take about \d+ minutes/);
});

test("the time before a stage does not slow its pace", () => {
  const pace = new Pace();
  const left = (time, done, total) => pace.note(time, { done, total }).left;
  assert.deepEqual([left(1, 9, null), left(3, 20, null), left(3.25, 1, 231)], [undefined, undefined, undefined]);
  assert.equal(left(5.25, 116, 231), 2);
  // The next stage has as many steps.
  assert.deepEqual([left(8, 1, 231), left(10, 11, 231)], [undefined, 44]);
});

visit("an engine that dies says so, and the next question is answered", "#dice", async (page) => {
  await see(page, "6 nets");
  await page.evaluate(() => {
    const [{ fetch }, { postMessage }] = [window, Worker.prototype];
    window.fetch = () => ((window.fetch = fetch), Promise.reject(new TypeError("gone")));
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = postMessage;
      this.terminate();
      this.onerror(new ErrorEvent("error", { message: "gone" }));
    };
    location.hash = "#brackets?pattern=????";
  });
  await see(page, ON_FILE ? /lomber has failed.*gone/ : "lomber does not answer");
  await press(page, "Try again");
  await see(page, "2 completions");
});

visit("cancelled work does not start again by itself", "#tictactoe?width=8&height=8&k=5&seconds=60", async (page) => {
  await page
    .locator(".work", { has: page.locator("progress") })
    .and(page.locator(".outcome:has-text('Not proved') *"))
    .waitFor();
  await press(page, "Cancel");
  await see(page, "Cancelled.");
  await tab(page, "Dice");
  await see(page, "6 nets");
  await tab(page, "Tic-tac-toe");
  await see(page, "Cancelled.");
  assert.equal(await page.getByRole("progressbar").count(), 0);
  await press(page, "Try again");
  await button(page, "Cancel").waitFor();
});
