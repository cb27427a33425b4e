// The engines' choices and figures may change, so nothing here depends on them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { addressOf, button, choose, press, see, type, visit } from "./harness.js";
import { SMALLEST, copied, inSight, overflow, stored, tinyTexts } from "./looks.js";
import { cardsInPlay, move, myTurn, playOn, prepare, savedFile } from "./player.js";

/** ♠AKJ97 ♣AK ♦AQ ♥8; ♠Q108 ♣QJ ♦J98 ♥K10; ♣1098 ♦K107 ♥AQJ9; the talon is 7♣ 7♥. */
const CARDS = "09a63219605ab0444";
const WON = ["6S", "pass", "pass"];
const DECLARED = [...WON, "7H 8H", "7S"];

/** Opens a pulka whose first deal has got so far. */
async function sitDown(page, seat, moves, rules = {}) {
  const pulka = { version: 1, rules, level: "beginner", seed: 1, deals: [{ cards: CARDS, seat, rules, moves }] };
  await page.evaluate((value) => localStorage.setItem("lomber-pulka", JSON.stringify(value)), pulka);
  await page.reload();
}

const offered = (page) =>
  page
    .locator(".deal :is([data-move], button.card:enabled)")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.move ?? dataset.glide).join(" "));
const firstDeal = async (page) => (await stored(page, "pulka")).deals[0];

for (const [seed, rules, wanted, options] of [
  [5, { pool: 1 }, ["6S", "whist", "open"], SMALLEST],
  [9, { pool: 1, scoring: "rostov", all_pass: "1-2-3", aid: true }, ["half", "pass"], { locale: "ru" }],
]) {
  const act = async (page) => {
    await prepare(page, seed, { rules, level: "beginner" });
    await page.locator(".lobby .large").click();
    const reloaded = new Set();
    const reload = async (phase) => {
      if (reloaded.has(phase)) return;
      const before = await offered(page);
      await page.reload();
      assert.equal(await myTurn(page), phase);
      assert.equal(await offered(page), before);
      reloaded.add(phase);
    };
    while (!page.url().includes("end=")) {
      await reload(await playOn(page, wanted, reload));
      assert.equal(new URL(page.url()).hash.replace("#play", ""), "");
      await page.locator(".tools .primary").click();
    }
    assert.ok(reloaded.has("bid"));
    await page.reload();
    await page.locator(".ended .bar").nth(4).waitFor();
    const shown = await page.locator(".ended .settlement dd").allTextContents();

    if (options.isMobile) await page.locator(".opener").last().click();
    const input = await savedFile(page, /Save the file|Сохранить файл/);
    const score = JSON.parse(execFileSync(process.env.LOMBER, ["pref", "score", "--json"], { input }));
    assert.equal(score.pool_left, 0);
    assert.equal(score.deals, (await stored(page, "pulka")).deals.length);
    assert.deepEqual(
      shown.map((figure) => Number(figure.replace("−", "-").replace(/[\s,]/g, ""))),
      score.players.map(({ settled }) => settled),
    );
  };
  visit(`a pulka is played to its settlement, and pref score agrees: ${rules.scoring ?? "sochi"}`, "", act, options);
}

visit(
  "each phase comes back after a reload, offers only legal moves, and fits a small phone",
  "",
  async (page) => {
    for (const [seat, moves, phase, legal] of [
      [1, ["6S", "6C", "pass"], "bid", "pass 6C"],
      [1, WON, "discard", "AS KS JS 9S 7S AC KC 7C AD QD 8H 7H"],
      [1, ["10D", "pass", "pass", "7H 8H"], "contract", "10D 10H 10NT"],
      [3, [...DECLARED, "pass"], "whist", "pass whist half"],
      [2, [...DECLARED, "pass", "half"], "whist", "pass whist"],
      [3, [...DECLARED, "pass", "whist"], "open", "open closed"],
      [3, [...DECLARED, "pass", "whist", "open", "AS"], "card", "QS 10S 8S"],
      [2, ["misere", "pass", "pass", "AS AC", "7H", "10H"], "card", "AH QH JH 9H"],
      [1, ["pass", "pass", "pass"], "card", "AC KC"],
    ]) {
      await sitDown(page, seat, moves);
      assert.equal(await myTurn(page), phase);
      assert.equal(await offered(page), legal);
      for (const part of [".far", ".centre", ".hand.south", ".tools"]) await inSight(page.locator(part));
      assert.equal(await overflow(page), 0);
      assert.deepEqual(await tinyTexts(page), []);
    }
  },
  { ...SMALLEST, locale: "ru", colorScheme: "dark" },
);

visit("the document and the address have no card that he cannot see", "#play", async (page) => {
  await sitDown(page, 2, DECLARED);
  await page.goto(addressOf("#play?deal=1&at=0"));
  await myTurn(page);
  const html = await page.locator("#page").innerHTML();
  const named = new Set(html.match(/\w+ of (spades|clubs|diamonds|hearts)/g));
  // His ten, and the talon.
  assert.equal(named.size, 12);
  assert.equal(await page.locator(".face").count(), 12);
  assert.ok(!html.includes(CARDS) && !named.has("ace of spades"));
});

visit("a hint and a move taken back are marked, and the keyboard is enough", "", async (page) => {
  await prepare(page, 1);
  await sitDown(page, 3, [...DECLARED, "pass"]);
  await myTurn(page);
  await button(page, "Hint").press("Enter");
  await page
    .locator(".worth")
    .filter({ hasText: /^half a whist[+−]?\d/ })
    .waitFor();
  await button(page, "whist").press("Enter");
  await page.locator("[data-move=open]:focus").waitFor();
  await page.keyboard.press("Enter");
  await page.locator("button.card:focus").waitFor();
  for (const phase of ["open", "whist"]) {
    await button(page, "Undo").press("Enter");
    await page.locator(`.deal[data-phase=${phase}] [data-move]`).first().waitFor();
  }
  await button(page, "pass").press("Enter");
  await see(page, "Moves taken back: 2. Hints: 1.");
  await page.locator(".reviewed").waitFor();
  assert.match(await savedFile(page, "Save the file"), /^West 7♠, East pass, You pass {2}# Moves taken back: 2/m);
});

visit("a passer whose partner plays his cards can hurry the deal on", "", async (page) => {
  // The usual pauses never end.
  await page.addInitScript(() => {
    const { setTimeout } = window;
    window.setTimeout = (act, delay) => (delay > 160 ? 0 : setTimeout(act, delay));
  });
  await sitDown(page, 2, [...DECLARED, "pass", "whist", "open", "AS"]);
  await press(page, "West plays your cards");
  await page
    .locator(".log tr")
    .filter({ has: page.getByRole("rowheader", { name: "3" }) })
    .waitFor();
  assert.equal(await cardsInPlay(page).count(), 0);
});

visit("a mistake opens at its moment, and a second try leaves the pulka as it is", "", async (page) => {
  await prepare(page, 1);
  await sitDown(page, 1, ["10S", "pass", "pass", "7C 7H", "10S", "whist", "whist", "8H"]);
  await playOn(page, []);
  await page.getByRole("link", { name: /^Auction: 10/ }).click();
  await page.locator(".deal[data-phase=bid]").waitFor();
  await page.locator(".worth.best").first().waitFor();
  assert.equal(await page.locator(".face").count(), 10);
  await press(page, "All cards");
  await page.locator(".hand.east .face").nth(9).waitFor();

  const before = await firstDeal(page);
  await press(page, "Try again");
  await move(page, await myTurn(page), ["6S"]);
  await press(page, "To the pulka");
  await see(page, /You: 10.* down/);
  assert.deepEqual(await firstDeal(page), before);
});

visit("a pasted record is reviewed, and the rest of a clean misère takes one tap", "", async (page) => {
  await page.getByText("Review a deal from its record").click();
  const hands = "First hand: ♠AKQ ♣AKQ ♦AK ♥AK\nSecond hand: ♠79J ♣79J ♦79 ♥79\nThird hand: ♠108 ♣108 ♦QJ10 ♥QJ10";
  await type(page, "The record", `${hands}\nAuction: pass 5S`);
  await see(page, "Line 4");
  await type(page, "The record", `${hands}\nAuction: pass misère pass\nDiscard: 8♦ 8♥\nPlay: A♠`);
  await press(page, "Review");
  await see(page, "The record stops before the end");
  await see(page, "No mistakes");
  await choose(page, "Whose decisions", "1st hand");
  await page.locator(".reviewed").waitFor();
  await choose(page, "Whose decisions", "2nd hand");
  await page.goto(addressOf("#play?deal=record&at=5"));
  await press(page, "Try again");
  await press(page, "The rest is clear: finish");
  await see(page, "You: misère made");
  assert.match(await copied(page, "Copy for a forum"), /^Play: A♠( \S+){2}(,( \S+){3}){9}$/m);
});

visit("a friend gets the same cards from the start, and they leave his address", "", async (page) => {
  await sitDown(page, 1, WON, { scoring: "leningrad", no_jumps: true });
  await myTurn(page);
  const link = (await copied(page, "Share")).replace(/.*#/, "#");
  assert.equal(link, `#play?cards=${CARDS}&seat=1&scoring=leningrad&no_jumps=true&level=beginner`);
  await page.goto(addressOf(link));
  await page.waitForURL(/#play\?deal=shared$/);
  await page.reload();
  assert.equal(await myTurn(page), "bid");
  assert.equal(await page.locator(".quiet").count(), 0);
  await button(page, "ace of spades").waitFor();
  assert.deepEqual((await firstDeal(page)).moves, WON);
  await page.goto(addressOf(link.slice(0, -20)));
  await see(page, "This link is damaged");
});

visit("a second tab follows the first, and starting anew asks", "", async (page) => {
  await sitDown(page, 1, WON);
  const second = await page.context().newPage();
  await second.goto(addressOf("#play"));
  await move(second, await myTurn(second));
  await second.locator(".deal[data-phase=contract]").waitFor();
  await page.bringToFront();
  await page.locator(".deal[data-phase=contract]").waitFor();
  await second.close();

  await page.getByRole("link", { name: "New pulka" }).click();
  await press(page, "Deal");
  await press(page, "No, keep it");
  assert.equal((await firstDeal(page)).cards, CARDS);
  await press(page, "Deal");
  await press(page, "Yes, start anew");
  await myTurn(page);
  assert.notEqual((await firstDeal(page)).cards, CARDS);
});

visit("with storage full the game goes on, says so and offers the file", "", async (page) => {
  await sitDown(page, 1, WON);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await move(page, await myTurn(page));
  await see(page, "storage is full or off");
  await see(page, "Declare your game");
  assert.equal(await cardsInPlay(page).count(), 0);
  assert.match(await savedFile(page, "Save the file"), /^Players: You, West, East$/m);
});

visit("a pulka that cannot be read is never written over unasked", "", async (page) => {
  const pulka = (version, deals) => JSON.stringify({ version, rules: {}, level: "club", seed: 1, deals });
  for (const text of [pulka(2, []), pulka(1, []).slice(0, -1), pulka(1, [null])]) {
    await page.evaluate((value) => localStorage.setItem("lomber-pulka", value), text);
    await page.reload();
    await see(page, "is damaged, or comes from a newer lomber");
    assert.equal(await savedFile(page, "Save the file"), text);
    await press(page, "Deal");
    await button(page, "Yes, start anew").waitFor();
  }
  await sitDown(page, 1, ["6S", "whist"]);
  await see(page, "cannot be made at its point of the deal");
  await page.getByRole("link", { name: "New pulka" }).waitFor();
});
