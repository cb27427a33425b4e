import assert from "node:assert/strict";
import { addressOf, button, choose, linked, press, see, visit } from "./harness.js";
import { agreeToWait, copied } from "./looks.js";

const TWELVE = "#advice?hand=79JKA.7KA.QA.78&lead=2";
const pick = (page, card) => button(page.locator(".strip"), card).click({ position: { x: 9, y: 40 } });

visit("twelve cards give the contract and the discard, and the worth of another", TWELVE, async (page) => {
  await agreeToWait(page);
  await page.getByRole("heading", { name: /^Declare 8 ?Spades Discard 7 ?Hearts 8 ?Hearts$/ }).waitFor();
  await see(page, "On average +27.8 whists. It is made 97.7% of the time.");
  await button(page, /^7 ?Spades ?7 of hearts ?8 of hearts/).click();
  await page.getByText("7, with 7 8 away.").waitFor();
  await pick(page, "queen of diamonds");
  await pick(page, "7 of hearts");
  await linked(page, "discard", /^(QD-7H|7H-QD)$/);
});

visit("the user's own discard is weighed", `${TWELVE}&discard=QD-7H`, async (page) => {
  await agreeToWait(page);
  await see(page, "On average +20.0 whists.");
  await press(page, "Back to the best discard");
  await linked(page, "discard", null);
});

visit("the bidding sets the lowest contract", TWELVE, async (page) => {
  await agreeToWait(page);
  await page.getByLabel("Bidding reached").selectOption("9S");
  await see(page, "On average −41.8 whists.");
});

visit("the convention is remembered, and a shared link carries it", TWELVE, async (page) => {
  await page.getByText("Scoring: Sochi for three").click();
  await choose(page, "Convention", "Leningrad");
  await choose(page, "Players", "4");
  assert.match(await copied(page, "Share"), /scoring=leningrad&players=4/);
  await page.goto(addressOf("#table?scoring=rostov"));
  await see(page, "Scoring: Rostov for four");
  await page.goto(addressOf("#table"));
  await page.reload();
  await see(page, "Scoring: Leningrad for four");
  await see(page, "−150.0");
});

visit("ten cards give the highest bid, and a talon leads on", "#advice?hand=XJQKA.QKA.KA.&lead=1", async (page) => {
  await agreeToWait(page);
  await page.getByRole("heading", { name: /^Bid up to 10/ }).waitFor();
  await see(page, /≈100%/);
  await see(page, "A pass is not worth zero");
  await page.locator(".bar .label", { hasText: "–" }).first().waitFor();
  await page.locator("button.bar").first().click();
  await page
    .locator("#exact")
    .getByRole("heading", { name: /^Declare 10/ })
    .waitFor();
});

for (const view of ["advice", "odds"]) {
  visit(`a misère shows the guess: ${view}`, `#${view}?hand=789.X.789XJ.7JQ&lead=2&contract=misere`, async (page) => {
    await agreeToWait(page);
    await see(page, /best chance of no trick is 5\d\.\d%, by lot, against 22\.7%/);
    // The whists take seconds, and are the same in both views.
    if (view === "odds") await see(page, /Keep to one discard: it is worth −3\d/);
  });
}
