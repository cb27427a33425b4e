import assert from "node:assert/strict";
import { PHONE, press, see, visit } from "./harness.js";
import { overflow, tinyTexts } from "./looks.js";

for (const link of [
  "#chess",
  "#play?cards=09a63219605ab0445&seat=1&level=club",
  "#play?cards=09a63219605ab0444&seat=1&chess=1&level=club",
  "#advice?hand=7&bid=5S",
  "#practice?kind=chess",
  "#table?hands=7Z",
  "#table?hands=7-7-8",
  "#odds?hand=7&discard=AS",
  "#pursuit?maze=00-0",
  "#tictactoe?played=a",
]) {
  visit(`a damaged link says so: ${link}`, link, async (page) => {
    await see(page, "This link is damaged");
    await page.getByRole("link", { name: "Start afresh" }).click();
    await page.locator(".verdict").first().waitFor();
  });
}

visit("a link with an illegal card is refused by name", "#table?played=JD-7S", async (page) => {
  await see(page, "must follow suit");
  await press(page, "To the start");
  await see(page, "The misère is caught");
});

visit(
  "the language follows the browser, and a switch is remembered",
  "#table",
  async (page) => {
    await see(page, "Мизер ловится");
    await press(page, "English");
    await page.reload();
    await see(page, "The misère is caught");
    assert.equal(await page.locator("html").getAttribute("lang"), "en");
  },
  { locale: "ru-RU" },
);

const VIEWS = ["play", "advice", "practice", "odds", "tictactoe", "pursuit", "brackets", "dice", "table"];

for (const [locale, colorScheme] of [
  ["en", "light"],
  ["ru", "dark"],
]) {
  visit(
    `every view fits a phone, and names its controls: ${locale}, ${colorScheme}`,
    "",
    async (page) => {
      for (const view of VIEWS) {
        const tab = page.locator(`nav a[href^="#${view}"]`).last();
        await tab.tap();
        await tab.and(page.locator("[aria-current=page]")).waitFor();
        await page.locator(".verdict :is(h1, h2)").filter({ hasNotText: "…" }).first().waitFor();
        assert.equal(await overflow(page), 0, page.url());
        assert.deepEqual(await tinyTexts(page), [], page.url());
        assert.doesNotMatch(await page.locator("main").ariaSnapshot(), /- (button|radio|checkbox|textbox|link)(?! ")/);
      }
    },
    { ...PHONE, locale, colorScheme },
  );
}
