// The page gives no verdict on what the user never entered, and loses nothing that he did.

import assert from "node:assert/strict";
import { addressOf, answer, button, choose, holdReplies, linked, paste, press, see, type, visit } from "./harness.js";
import { SMALLEST, answered, inSight, isDisabled, selected } from "./looks.js";

const KOVALEVSKAYA = "789X.8.789.89-KA.XJQ.A.XQKA-JQ.79.XJQK.7J";
const HANDS = "♠789X ♣8 ♦789 ♥89\n♠KA ♣XJQ ♦A ♥XQKA\n♠JQ ♣79 ♦XJQK ♥7J";
const OTHER_DEAL = "#table?hands=79JKA.KA.QA.7-8X.789.789.8A-Q.XJQ.XJK.9XJ&lead=1&contract=8S&edit=1";
const BLANK = "#table?hands=--&edit=1";
const pack = (page) => page.getByRole("group", { name: "The pack" });

visit(
  "a paste replaces the old deal, and its lead and contract are asked for",
  OTHER_DEAL,
  async (page) => {
    await answered(page);
    await paste(page.locator("#deal"), HANDS);
    await inSight(page.getByRole("group", { name: "Who leads?" }));
    assert.equal(await page.locator("#deal").inputValue(), HANDS);
    assert.ok(await isDisabled(page, "Play this deal"));
    await page.reload();
    await answer(page, "Who leads?", "East");
    assert.equal(await page.getByText(/The misère|is made|is down/).count(), 0);
    await answer(page, "What is the contract?", "Misère");
    await see(page, "The misère is caught");
  },
  SMALLEST,
);

visit("a note is pasted after a deal, and terms chosen on an empty table stay", BLANK, async (page) => {
  await choose(page, "Contract", "Misère");
  await paste(page.locator("#deal"), HANDS);
  await see(page, "Who leads?");
  await paste(page.locator("#deal"), "\nEast leads");
  await see(page, "The misère is caught");
});

for (const [locale, lead, west, note] of [
  ["en", "First lead", "West", /Lead: West\nContract: Misère$/],
  ["ru", "Первый ход", "Запад", /Ход: Запад\nЗаказ: Мизер$/],
]) {
  const check = async (page) => {
    const box = page.locator("#deal");
    await box.fill(`${HANDS}\nмизер, ход Востока`);
    await linked(page, "lead", "3");
    await choose(page, lead, west);
    await linked(page, "lead", "2");
    const text = await box.inputValue();
    assert.match(text, note);
    // With two cards swapped it is another deal, so the terms come from the text alone.
    await box.fill(
      text
        .replace("♣8", "♣7")
        .replace("♣7 9", "♣8 9")
        .replace(`: ${west}`, locale === "ru" ? ": Играющий" : ": Declarer"),
    );
    await linked(page, "hands", /^789X\.7\./);
    await linked(page, "lead", "1");
    await linked(page, "contract", "misere");
  };
  visit(`the text follows the chosen lead, and is read back: ${locale}`, BLANK, check, { locale });
}

visit("a link that is cut short says what it assumes, and one with &amp; is read whole", "#dice", async (page) => {
  for (const [link, text] of [
    [`#table?hands=${KOVALEVSKAYA}`, /does not say who leads.*names no contract/],
    ["#pursuit?maze=00000&wolves=1,1&hare=4,1", "names no rules"],
    ["#advice?hand=789&le", "does not say who leads"],
    [`#table?hands=${KOVALEVSKAYA}&lead=`, "Who leads?"],
    [`#table?hands=${KOVALEVSKAYA}&amp;lead=3&amp;amp;contract=misere`, "East to play"],
  ]) {
    await page.goto(addressOf(link));
    await see(page, text);
  }
  assert.equal(await page.locator(".assumed").count(), 0);
});

visit("the rest is dealt around the hands that were typed", BLANK, async (page) => {
  for (const [text, sizes, hands] of [
    ["♠789X ♣8 ♦789 ♥89", "10, 0, 0", /^789X\.8\.789\.89-[^-]{13}-[^-]{13}$/],
    ["♠789\n♣789\n♦789\n♥7", "10, 0, 0", /^789\.789\.789\.7-[^-]{13}-[^-]{13}$/],
    ["♠789X ♣8 ♦789 ♥89\n♠KA ♣XJQ ♦A ♥XQKA", "10, 10, 0", /^789X\.8\.789\.89-KA\.XJQ\.A\.XQKA-[^-]{13}$/],
  ]) {
    await type(page, "paste the deal", text);
    await see(page, `The hands have ${sizes} cards`);
    await press(page, "Deal the rest");
    await linked(page, "hands", hands);
  }
});

for (const [link, id] of [
  ["#table?hands=JQ...--&lead=1&contract=misere&edit=1", "#deal"],
  ["#advice?hand=JQ...&lead=1", "#hand"],
]) {
  visit(`a refused text outlasts the pack, the lead and the language: ${id}`, link, async (page) => {
    await page.locator(id).fill("♠789 ♦Z");
    await see(page, "Mend or clear the text");
    await button(pack(page), "ace of hearts").click({ force: true });
    await choose(page, ...(id === "#deal" ? ["First lead", "West"] : ["Your hand", "Third"]));
    if (id === "#deal") assert.ok(await isDisabled(page, "Deal the rest"));
    await press(page, "Русский");
    await see(page, "Ответа пока нет");
    assert.equal(await page.locator(id).inputValue(), "♠789 ♦Z");
    await page.goBack();
    await page.goto(addressOf(link.replace("JQ", "A")));
    await page.getByRole("alert").waitFor({ state: "detached" });
    assert.equal(await page.locator(id).inputValue(), "♠Т");
  });
}

visit("the tenth card is taken back, not handed on", "#table?hands=789X.8.789.8--&edit=1", async (page) => {
  await press(pack(page), "9 of hearts");
  await see(page, "The hands have 10, 0, 0 cards");
  await press(pack(page), "9 of hearts, Declarer");
  await see(page, "The hands have 9, 0, 0 cards");
});

const raise = (page, card) => button(page.locator(".strip"), card).click({ position: { x: 9, y: 40 } });

for (const view of ["advice", "odds"]) {
  visit(
    `Back takes a discard back, and leaves the hand: ${view}`,
    `#${view}?hand=XJQKA.QKA.KA.7&lead=2`,
    async (page) => {
      await press(pack(page), "8 of hearts");
      await raise(page, "queen of clubs");
      await linked(page, "discard", /QC/);
      await page.goBack();
      await linked(page, "hand", "XJQKA.QKA.KA.78");
      await linked(page, "discard", null);
    },
  );
}

visit("trying a discard leaves the count of the guess running", "#dice", async (page) => {
  await see(page, "6 nets");
  await holdReplies(page, "pref/guess");
  await page.goto(addressOf("#advice?hand=789X.789X.7Q.KA&lead=2&contract=misere"));
  const count = page.locator(".chart", { hasText: "If the discard is hidden" }).locator(".work");
  await count.waitFor();
  const running = await count.elementHandle();
  await raise(page, "queen of diamonds");
  await raise(page, "7 of spades");
  await button(page, "Back to the best discard").waitFor();
  assert.ok(await running.evaluate((count) => count.isConnected));
});

visit("a pasted typo is selected at once, and a typed one on request", BLANK, async (page) => {
  const box = page.locator("#deal");
  await paste(box, `# 🂡\n${HANDS.replace("♦A", "♦A 6♠")}`);
  await page.getByRole("alert").waitFor();
  assert.match(await selected(box), /^6♠?$/);
  await press(page, "Clear");
  await box.pressSequentially("7S Z");
  await see(page, /column 4.*Z/);
  assert.equal(await selected(box), "");
  await press(page, "Show me");
  assert.equal(await selected(box), "Z");
});

visit(
  "a paste replaces a whole hand or an example, and a talon is added",
  "#odds?hand=789X.789X.7.7&lead=2",
  async (page) => {
    await paste(page.locator("#hand"), "♠789X ♣789 ♦78 ♥7");
    await linked(page, "hand", "789X.789.78.7");
    await paste(page.locator("#hand"), " A♥ K♥");
    await linked(page, "hand", "789X.789.78.7KA");
    await page.goto(addressOf("#dice"));
    await see(page, "6 nets");
    await paste(page.locator("#nets"), "1 2 3 4 5 6");
    await see(page, "1 net, 1 die");
  },
);

visit("a message names the cause, and the way out", "#tictactoe", async (page) => {
  await type(page, "Width", "abc");
  await see(page, "Width: expected a whole number from 1 to 64, not “abc”");
  await page.goto(addressOf("#dice?nets=123456"));
  await see(page, /Line 1, column 1: expected spaces between the numbers/);
  await page.locator("#nets").fill("1 2 3 4 5 6\n654 321");
  await see(page, /Line 2, column 1: expected spaces between the numbers/);
  const field = Array(21).fill("0".repeat(21)).join("-");
  await page.goto(addressOf(`#pursuit?maze=${field}&wolves=1,1-2,1-3,1&hare=9,9&rules=classic`));
  await see(page, /needs [\d,]+ MB.*take a smaller maze or fewer Wolves/);
});
