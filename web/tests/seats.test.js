// Advice for each seat. The hands are clear-cut, so that a stronger engine says the same.

import assert from "node:assert/strict";
import { answer, button, choose, linked, press, see, visit } from "./harness.js";
import { SMALLEST, overflow, tinyTexts } from "./looks.js";

const says = (page, name) => page.locator("#engine").getByRole("heading", { name }).waitFor();

async function mark(page, question, cards) {
  for (const card of cards) await answer(page, question, card);
}

visit(
  "a defender is told to whist, how to play and what to lead",
  "#advice?hand=KA.KA.789.78A&lead=1&calls=pass",
  async (page) => {
    await answer(page, "What did second hand bid", /^6 ?Diamonds/);
    await answer(page, "What did third hand bid", "pass");
    await answer(page, "What did second hand declare", /^6 ?Diamonds/);
    await answer(page, "What did third hand say", "pass");
    await mark(page, "talon’s two cards", ["7 of spades", "7 of clubs"]);
    await says(page, "Whist");
    assert.deepEqual([await overflow(page), await tinyTexts(page)], [0, []]);
    await answer(page, "What did you say", "whist");
    await says(page, /^Play (open|closed)/);
    await answer(page, "How did you", "open");
    const ranks = ["8", "9", "10", "jack", "queen"];
    await mark(
      page,
      "partner’s ten cards",
      ranks.flatMap((rank) => [`${rank} of spades`, `${rank} of clubs`]),
    );
    await says(page, /^Lead/);
    // The address follows a run of taps a moment later.
    await linked(page, "shown", /Q.*Q/);
    await page.reload();
    await says(page, /^Lead/);
    await press(page, /^2nd: 6 ?Diamonds/);
    await linked(page, "calls", "pass");
  },
  SMALLEST,
);

visit("a declarer goes from his bid to his lead", "#advice?hand=XJQKA.QKA.KA.&lead=2", async (page) => {
  await says(page, /^Bid/);
  await choose(page, "Your hand", "First");
  await answer(page, "What did you bid", /^7 ?Spades/);
  for (const seat of ["second", "third"]) await answer(page, `What did ${seat} hand bid`, "pass");
  await mark(page, "talon’s two cards", ["7 of hearts", "8 of hearts"]);
  await says(page, /^Discard 7 ?Hearts 8 ?Hearts Declare 10/);
  await linked(page, "bid", "7S");
  await press(page, "Higher bids");
  await answer(page, "What did you declare", /^10 ?Spades/);
  for (const seat of ["second", "third"]) await answer(page, `What did ${seat} hand say`, "whist");
  await says(page, /^Lead/);
});

visit(
  "a weak hand passes an eight, and is offered only legal calls",
  "#advice?hand=78J.78J.8Q.9J&lead=3&calls=8H",
  async (page) => {
    await says(page, "Pass");
    assert.equal(await button(page.locator("#engine"), /^[67]/).count(), 0);
  },
);

visit(
  "an all-pass needs the talon's first card",
  "#advice?hand=789J.789.8Q.9&lead=1&calls=pass-pass-pass",
  async (page) => {
    await mark(page, "talon’s first card", ["ace of diamonds"]);
    await says(page, /^Lead (8|Q) ?Diamonds/);
  },
);

visit("calls that cannot have been made are refused", "#advice?hand=78J.78J.8Q.9J&lead=3&calls=8H-6S", async (page) => {
  await see(page, "he must bid at least 8NT");
});
