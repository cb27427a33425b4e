import assert from "node:assert/strict";
import { answer, button, choose, linked, press, see, type, visit } from "./harness.js";

const KOVALEVSKAYA = "789X.8.789.89-KA.XJQ.A.XQKA-JQ.79.XJQK.7J";

visit("the page opens on a famous misère, with each card's value", "#table", async (page) => {
  await see(page, "Kovalevskaya’s misère");
  await see(page, "The misère is caught");
  await button(page, "jack of diamonds, 1 trick, best").waitFor();
  await page.getByLabel("Show values").uncheck();
  await button(page, "jack of diamonds").waitFor();
  assert.equal(await page.locator(".card .value, .record").count(), 0);
});

visit("the études have their published verdicts", "#table", async (page) => {
  for (const [name, tricks] of [
    ["Lasker", "2 tricks"],
    ["de Gaulle", "1 trick"],
  ]) {
    await press(page, name);
    await see(page, `the declarer takes ${tricks}.`);
  }
});

visit("a wrong lead lets the misère go, and Undo and Back take it back", "#table", async (page) => {
  const mislead = async () => {
    await press(page, "queen of spades, 0 tricks");
    await see(page, "The misère stands");
    await see(page, /East: Q.* in trick 1 cost 1 trick, or .* whists\. .* was better/);
  };
  await mislead();
  await press(page, "Undo");
  await see(page, "The misère is caught");
  await mislead();
  await page.reload();
  await see(page, "The misère stands");
  await page.goBack();
  await see(page, "The misère is caught");
});

visit("the solver plays the other seats, and Undo returns to the user's card", "#table", async (page) => {
  await choose(page, "You play", "Declarer");
  await linked(page, "played", /^.D$/);
  assert.ok(await button(page.locator(".felt"), "7 of spades").isDisabled());
  await press(page, /^7 of diamonds, \d/);
  await linked(page, "played", /^.D-7D-AD-/);
  await press(page, "Undo");
  await linked(page, "played", /^.D$/);
});

visit("the best line is stepped through and played out", "#table", async (page) => {
  await see(page, "East to play");
  await page.keyboard.press("ArrowRight");
  await see(page, "Declarer to play");
  await press(page, "Play the best line to the end");
  await see(page, "The declarer took 1 trick.");
  await page
    .locator(".record tbody tr")
    .first()
    .getByRole("button", { name: /takes the trick/ })
    .click();
  await see(page, "West takes it");
});

visit("cards are played by keyboard alone", "#table", async (page) => {
  await button(page, "jack of diamonds, 1 trick, best").focus();
  await page.keyboard.press("Enter");
  await page.locator(".seat-1 .card:focus").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await linked(page, "played", "JD-8D");
});

visit("an endgame is laid out by clicking", "#table", async (page) => {
  await press(page, "Lay out a deal");
  await press(page, "Clear");
  const pack = page.getByRole("group", { name: "The pack" });
  for (const [seat, card] of [
    ["1 Declarer", "8 of spades"],
    ["2 West", "7 of spades"],
    ["3 East", "ace of clubs"],
  ]) {
    await see(page, "Deal the cards");
    await choose(page, "Give cards to", seat);
    await button(pack, card).click();
  }
  await answer(page, "Who leads?", "East");
  await answer(page, "What is the contract?", "Misère");
  await see(page, "The misère stands");
  await choose(page, "First lead", "West");
  await see(page, "The misère is caught");
  await choose(page, "Contract", "Clubs");
  await see(page, "the declarer takes 0 tricks");
  await press(page, "Deal the rest");
  await linked(page, "hands", /^[^-]{13}-[^-]{13}-[^-]{13}$/);
});

visit("a deal is pasted in Russian, and a mistake leaves the text as typed", "#table?hands=--&edit=1", async (page) => {
  const deal = "78910, 8, 789, 89\nКТ, 10ВД, Т, 10ДКТ\nВД, 79, 10ВДК, 7В";
  await type(page, "paste the deal", deal.replace("7В", "8В"));
  await see(page, /Line 3, column 16: .*8♥/);
  await press(page, "Русский");
  await see(page, /Строка 3, столбец 16: .*8♥/);
  assert.equal(await page.locator("#deal").inputValue(), deal.replace("7В", "8В"));
  await page.locator("#deal").fill(`${deal}\n3`);
  await linked(page, "hands", KOVALEVSKAYA);
  assert.equal(await page.locator("#deal").inputValue(), `${deal}\n3`);
  await answer(page, "Какой заказ?", "Мизер");
  await see(page, "Мизер ловится");
});

visit("a random deal gets a verdict", "#table", async (page) => {
  await press(page, "Random deal");
  await see(page, "Your deal");
  await see(page, /The misère (stands|is caught)/);
  assert.equal(await page.locator(".hand .card").count(), 30);
});

visit(
  "a level gives the result and the score",
  `#table?hands=79JKA.KA.QA.7-8X.789.789.8A-Q.XJQ.XJK.9XJ&lead=1&contract=S`,
  async (page) => {
    await see(page, "the declarer takes 8 tricks");
    const spades = await page.locator(".seat-1 .card").evaluateAll((cards) => cards.map((card) => card.dataset.glide));
    assert.deepEqual(spades.slice(0, 5), ["AS", "KS", "JS", "9S", "7S"]);
    await choose(page, "Level", "8");
    await see(page, "is made");
    await see(page, "The declarer’s pool6");
    await choose(page, "Level", "10");
    await see(page, "is down 2");
    await see(page, "The declarer’s mountain20");
  },
);

visit("a printed diagram is pasted, with its lead", "#table?hands=--&edit=1", async (page) => {
  const diagram = `Запад          Восток
♠ Т К          ♠ Д В
♣ Д В 10       ♣ 9 7
♦ Т            ♦ К Д В 10
♥ Т К Д 10     ♥ В 7
       Юг
       ♠ 10 9 8 7
       ♣ 8
       ♦ 9 8 7
       ♥ 9 8
Мизер, ход Востока`;
  await type(page, "paste the deal", diagram);
  await see(page, "Kovalevskaya’s misère");
  await press(page, "Play this deal");
  await see(page, "East to play");
});

visit(
  "twelve cards give each discard's tricks in that layout",
  `#table?hands=${KOVALEVSKAYA.replace(".8.", ".8KA.")}&lead=3`,
  async (page) => {
    await see(page, "A best discard in this layout is");
    await press(page, "Show all 66");
    await press(page, /^king of clubs ?ace of clubs ?1 trick/);
    await see(page, "Kovalevskaya’s misère");
  },
);

visit("a guess shows the defenders' plans, and the point of choice", "#table", async (page) => {
  await press(page, "Lasker");
  await see(page, "the defenders must guess it");
  await see(page, /The plan against .* or .*: play 7/);
  await press(page, "Go to that point");
  await linked(page, "played", /./);
});
