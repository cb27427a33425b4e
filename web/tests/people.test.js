// What a link or another tab brings never passes for the user's own.

import assert from "node:assert/strict";
import { addressOf, button, choose, linked, paste, press, see, visit } from "./harness.js";
import { expose } from "./launch.js";
import { answered, copied, stored } from "./looks.js";

const LINKED = "#table?scoring=leningrad&players=4";
const tab = (page, name) => page.getByRole("link", { name, exact: true }).click();

async function chooseTerm(page, group, name) {
  await page.locator("#convention").evaluate((details) => (details.open = true));
  await choose(page, group, name);
}

visit("a link's convention stays with its position, and is never saved", LINKED, async (page) => {
  await press(page, /^jack of diamonds, 1 trick/);
  await linked(page, "played", "JD");
  await page.reload();
  await see(page, "Leningrad for four");
  await chooseTerm(page, "The defenders whist", "Always");
  await see(page, "Leningrad for four, always whisted");
  assert.deepEqual(await stored(page, "convention"), { whist: "always" });
  await page.goto(addressOf("#advice?hand="));
  await see(page, "Sochi for three, always whisted");
});

visit("the user's later choice outlasts Back and the tabs", LINKED, async (page) => {
  await press(page, /^jack of diamonds, 1 trick/);
  await page.goto(addressOf("#advice?hand=&scoring=leningrad"));
  await see(page, "Cards chosen: 0");
  await chooseTerm(page, "Convention", "Rostov");
  await tab(page, "Table");
  await see(page, "Rostov for four");
  for (let steps = 0; steps < 3; steps++) await page.goBack();
  await see(page, "East to play");
  await see(page, "Rostov for four");
  await page.locator("#convention summary").click();
  await press(page, "Use my own");
  await see(page, "Rostov for three");
});

/** Two problems of one move, each with a right discard. */
const FIRST = ["#practice?problem=discard-6H-2-9577b95b5ae8f8fe&grade=1", "JS", "9D"];
const SECOND = ["#practice?problem=discard-misere-1-e996fee9f1a5e375&grade=1", "9H", "JH"];

async function solve(page, [link, ...cards]) {
  await page.goto(addressOf(link));
  for (const card of cards) await page.locator(`[data-glide="${card}"]:enabled`).click({ position: { x: 22, y: 22 } });
  await press(page, "Discard");
  await see(page, "Solved");
}

visit("two tabs share one convention and one streak", "#table", async (page) => {
  const other = await page.context().newPage();
  await other.goto(addressOf("#table"));
  await chooseTerm(other, "Players", "4");
  await page.bringToFront();
  await see(page, "Sochi for four");
  await chooseTerm(page, "Convention", "Rostov");
  assert.deepEqual(await stored(page, "convention"), { players: "4", scoring: "rostov" });
  await solve(page, FIRST);
  await other.bringToFront();
  await solve(other, SECOND);
  await see(other, "In a row: 2. Best: 2");
});

visit("a problem is shared from its start, and a friend's solution counts for nothing", "#dice", async (page) => {
  await solve(page, FIRST);
  assert.ok((await copied(page, "Share")).endsWith(FIRST[0]));
  await page.goto(addressOf(`${SECOND[0]}&discard=9H-JH`));
  await page.reload();
  await see(page, "Solved");
  await press(page, "Start again");
  await button(page, "Hint").waitFor();
  await page.goto(addressOf("#practice?problem=catch-misere-3-ab97bfd50ab7af55&played=QS"));
  await see(page, "is a mistake");
  await see(page, "In a row: 1. Best: 1");
});

visit("an example is shared whole", "#table", async (page) => {
  await answered(page);
  assert.match(await copied(page, "Share"), /#table\?hands=789X\.8\.789\.89-KA.*&lead=3&contract=misere&scoring=sochi/);
  for (const view of ["advice?hand", "odds?hand", "pursuit?maze", "brackets?pattern", "dice?nets"]) {
    await page.goto(addressOf(`#${view.split("?")[0]}`));
    await page.locator(".notice").waitFor({ state: "detached" });
    assert.ok((await copied(page, "Share")).includes(`#${view}=`), view);
  }
});

visit("a link is found in a pasted message", "#dice", async (page) => {
  for (const [message, text] of [
    ["Глянь: lomber.html#table?hands=7...-8...-9...&lead=2&contract=misere.", "West to play"],
    ["see (lomber.html#brackets?pattern=%3F%3F%3F%3F), please", "2 completions"],
    ["[url=lomber.html#odds?hand=78...&amp;lead=2&amp;contract=S]this[/url]", "Cards chosen: 2"],
    ["lomber.html#brackets?pattern=(%3F%3F%3F%3F)\n", "5 completions"],
  ]) {
    await page.goto(addressOf("#dice"));
    await paste(page.locator("#nets"), message);
    await see(page, text);
  }
});

visit("a public page opens the share sheet, and copies the link if that fails", "#dice", async (page) => {
  await expose(page, "share");
  const url = "https://lomber.example/#table?lead=2";
  const handed = await page.evaluate(async (url) => {
    const handed = [];
    const stand = (name, value) => Object.defineProperty(navigator, name, { value, configurable: true });
    stand("clipboard", { writeText: async (text) => handed.push(`copied ${text}`) });
    for (const failure of [null, "AbortError", "NotAllowedError"]) {
      stand("share", async (data) => {
        handed.push(`${failure ?? "sent"} ${data.url}`);
        if (failure) throw new DOMException("", failure);
      });
      await window.share.shareLink(new URL(url));
    }
    return handed;
  }, url);
  assert.deepEqual(
    handed,
    ["sent", "AbortError", "NotAllowedError", "copied"].map((how) => `${how} ${url}`),
  );
});
