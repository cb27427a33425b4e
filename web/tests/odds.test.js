import assert from "node:assert/strict";
import { button, linked, press, see, type, visit } from "./harness.js";
import { agreeToWait } from "./looks.js";

visit("the odds rank the discards, and a catching layout opens on the table", "#odds", async (page) => {
  await agreeToWait(page);
  await see(page, "stands in 168,994 of 184,756 layouts");
  await press(page, "Show all 66");
  await page
    .getByRole("button", { name: /^ace of spades ?king of hearts/ })
    .first()
    .click();
  await linked(page, "discard", "AS-KH");
  await see(page, /^1 trick\d/);
  await page.getByRole("link", { name: "See a layout that catches it" }).click();
  await see(page, "The misère is caught");
  await page.getByRole("link", { name: "The odds of this hand" }).click();
  await linked(page, "discard", "AS-KH");
});

visit("ten cards give the odds of the bid, and a talon can be taken", "#odds?hand=&lead=2", async (page) => {
  await agreeToWait(page);
  await type(page, "Ten or twelve cards", "♠789X ♣789X ♦7 ♥Z");
  await see(page, /Line 1, column \d+: .*Z/);
  await type(page, "Ten or twelve cards", "♠789X ♣789X ♦7 ♥Q");
  await see(page, "stands in 36,269,937 of 42,678,636 cases");
  await see(page, "Cards that help");
  await page.locator("button.bar").first().click();
  await see(page, "Discards, best first");
  assert.equal(await page.locator(".strip [aria-pressed=true]").count(), 2);
});

visit(
  "a trump contract gets its tricks once two cards are discarded",
  "#odds?hand=79JKA.7KA.QA.78&lead=2&contract=S",
  async (page) => {
    await agreeToWait(page);
    for (const card of ["7 of clubs", "7 of hearts"])
      await button(page.locator(".strip"), card).click({ position: { x: 9, y: 30 } });
    await see(page, "8 tricks79.6%");
  },
);

const ON_LEAD = "#odds?hand=789XJ.789KA.8.J&discard=KC-AC&lead=1";

visit("two first cards, and two chances of no trick, are explained", ON_LEAD, async (page) => {
  await agreeToWait(page);
  await see(page, "gives the best chance of no trick");
  await see(page, /These tricks are for the lead of .*, which takes the fewest on average/);
});

visit("a catching layout does not call the recommended lead a mistake", ON_LEAD, async (page) => {
  await page.getByRole("link", { name: "See a layout that catches it" }).click();
  await see(page, "The misère is caught");
  await linked(page, "blind", "1");
  assert.equal(await page.locator(".record .cost").count(), 0);
});

const LOSING_LEAD = "#table?hands=7.8..-8.7..-9..7.&lead=1&played=8C";

visit("a lead that costs a trick is a mistake, unless it was made blind", LOSING_LEAD, async (page) => {
  await see(page, "in trick 1 cost 1 trick");
  await page.goto(`${page.url()}&blind=1`);
  await see(page, "is the best lead before the hands are seen");
});

visit("the cards that help all raise the chance", "#odds?hand=789X.789X.7.Q&lead=2", async (page) => {
  await agreeToWait(page);
  const chart = page.locator(".chart", { hasText: "Cards that help" });
  await chart.waitFor();
  const whole = parseFloat(await page.locator(".dial strong").textContent());
  const shares = (await chart.locator(".share").allTextContents()).map(parseFloat);
  assert.ok(shares.length > 0 && shares.every((share) => share >= whole), String(shares));
});

visit(
  "a strong hand is first told that the odds are a misère's",
  "#odds?hand=XJQKA.QKA.KA.KA&lead=2&contract=misere",
  async (page) => {
    await agreeToWait(page);
    await page.locator("#results > :first-child", { hasText: "this hand is not one" }).waitFor();
    await page.getByRole("link", { name: "Advice in whists" }).click();
    await page.getByRole("heading", { name: /^Declare 10/ }).waitFor();
    await see(page, "the second choice is as good");
  },
);
