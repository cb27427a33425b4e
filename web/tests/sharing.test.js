// The page reads back whatever it prints, copies or links to.

import assert from "node:assert/strict";
import { addressOf, choose, linked, press, see, type, visit } from "./harness.js";
import { copied } from "./looks.js";

const KOVALEVSKAYA = "789X.8.789.89-KA.XJQ.A.XQKA-JQ.79.XJQK.7J";

for (const [link, text] of [
  ["#brackets?pattern=(????)", "5 completions"],
  ["#dice?nets=1.2.3.4.5.6-", "1 net, 1 die"],
  ["#odds?hand=7...", "Cards chosen: 1"],
]) {
  visit(`a shared link survives a chat program: ${link}`, link, async (page) => {
    const shared = await copied(page, "Share");
    assert.match(shared, /^[^\s()]+\w$/);
    await page.goto(addressOf("#table"));
    await page.goto(addressOf(shared.slice(shared.indexOf("#"))));
    await see(page, text);
  });
}

for (const [locale, copy] of [
  ["en", "Copy for a forum"],
  ["ru", "Скопировать для форума"],
]) {
  const readBack = async (page) => {
    const diagram = await copied(page, copy);
    assert.match(diagram, locale === "ru" ? /Запад +Восток/ : /West +East/);
    await page.goto(addressOf("#table?hands=--&edit=1"));
    await page.locator("#deal").fill(diagram);
    await linked(page, "hands", KOVALEVSKAYA);
    await linked(page, "lead", "3");
    await linked(page, "contract", "6H");
  };
  visit(`a diagram is copied, and read back: ${locale}`, "#table?contract=6H", readBack, { locale });

  const retype = async (page) => {
    const rank = await page.locator(".rank").first().textContent();
    assert.match(rank, /^1\D000$/);
    await page.locator("#first").fill("1");
    await page.locator(".rank").getByText("1", { exact: true }).waitFor();
    await page.locator("#first").fill(rank);
    await page.locator(".rank").getByText(rank).waitFor();
  };
  const link = `#brackets?pattern=${"?".repeat(20)}&first=1000`;
  visit(`a completion's number is read as it is printed: ${locale}`, link, retype, { locale });
}

for (const nets of [
  "2 1 2 3 4 5 6 6 5 4 3 2 1",
  "# 7 May\n2\n1 2 3 4 5 6\n6 5 4 3 2 1",
  "1 2 3 4 5 6\n6 5 4 3 2 1 # 2",
]) {
  visit(`a random net is added to ${JSON.stringify(nets)}`, "#dice", async (page) => {
    await page.locator("#nets").fill(nets);
    await see(page, "2 nets");
    await press(page, "Add a random net");
    await see(page, "3 nets");
  });
}

for (const [link, id] of [
  ["#odds?hand=JQKA...", "#hand"],
  ["#advice?hand=JQKA...", "#hand"],
  ["#table?hands=JQKA...-.JQKA..-..JQKA.&edit=1", "#deal"],
]) {
  const retype = async (page) => {
    const text = await page.locator(id).inputValue();
    assert.match(text, /^♠В Д К Т/);
    await page.locator(id).fill(text.replace("В", "7"));
    await linked(page, id === "#deal" ? "hands" : "hand", /^7QKA\.\.\./);
  };
  visit(`a Russian box writes the ranks as the cards are marked: ${link}`, link, retype, { locale: "ru" });
}

visit(
  "the maze has the coordinates that the answer uses",
  "#pursuit?maze=00000-00000&wolves=1,1&hare=3,1&rules=classic",
  async (page) => {
    await choose(page, "Wolves", "2");
    await see(page, /The first move is to column \d, row \d/);
    assert.deepEqual(await page.locator(".axis").allTextContents(), ["12345", "12"]);
    await page.getByText("The maze as text").click();
    await type(page, "Rows of 0", "000");
    await page.locator(".axis.across").getByText("4").waitFor({ state: "detached" });
  },
);
