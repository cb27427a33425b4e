// An answer is never on show for a question that is no longer asked, and half-typed text changes nothing else.

import assert from "node:assert/strict";
import { button, holdReplies, linked, press, see, type, visit } from "./harness.js";
import { answered, isDisabled, stepsBack } from "./looks.js";

const KOVALEVSKAYA = "789X.8.789.89-KA.XJQ.A.XQKA-JQ.79.XJQK.7J";
const CORRIDOR = "#pursuit?maze=00000-00000&wolves=1,1&hare=5,2&rules=classic";
const RESULTS = ".dial, .bar, .record, #marks, #maze .hot, .completions, .die";

/** A link, its text field, a text that is refused, and one that is read. */
const FIELDS = [
  ["#table?edit=1", "#deal", "7S 7S", "7S\n8S\n9S"],
  ["#odds", "#hand", "7S Z", "7S"],
  ["#advice", "#hand", "7S Z", "7S"],
  ["#tictactoe", "#width", "40", "4"],
  [CORRIDOR, "#rows", "00\n0x", "000"],
  ["#brackets", "#pattern", "(x)", "??"],
  ["#brackets", "#first", "x", "2"],
  ["#dice", "#nets", "1 2 9", "1 2 3 4 5 6"],
  ["#dice", "#faces", "up", "right,left,top,front,bottom,back"],
];

async function fill(page, id, text) {
  if (id === "#rows") await page.locator("#maze-text").evaluate((details) => (details.open = true));
  await page.locator(id).fill(text);
}

for (const [link, id, refused, read] of FIELDS) {
  visit(`no old answer stays under a mistake, or a slow reply: ${link} ${id}`, link, async (page) => {
    await answered(page);
    const good = await page.locator(id).inputValue();
    await fill(page, id, refused);
    await page.getByRole("alert").waitFor();
    await see(page, "No answer yet");
    assert.equal(await page.locator(RESULTS).count(), 0);

    await fill(page, id, good);
    await page.getByText("No answer yet").waitFor({ state: "detached" });
    await answered(page);
    await holdReplies(page);
    await fill(page, id, read);
    await page.locator(".verdict h2", { hasText: /…|No answer yet/ }).waitFor();
    assert.equal(await page.locator(RESULTS).count(), 0);
  });
}

visit("a late reply never overwrites a newer one", "#brackets", async (page) => {
  await see(page, "457 completions");
  const release = await holdReplies(page);
  await type(page, "Pattern", "??");
  await type(page, "Pattern", "????");
  await release();
  await see(page, "2 completions");
  assert.equal(await page.locator("li code").count(), 2);
});

visit("a refused paste cannot be played, and can be cleared", "#table?edit=1", async (page) => {
  await type(page, "paste the deal", "7S 7S");
  await page.getByRole("alert").waitFor();
  assert.ok(await isDisabled(page, "Play this deal"));
  await press(page, "Clear");
  await see(page, "The hands have 0, 0, 0 cards");
  await type(page, "paste the deal", "what?");
  await page.getByRole("alert").waitFor();
  await press(page, "Clear");
  assert.equal(await page.locator("#deal").inputValue(), "");
});

for (const view of ["odds", "advice"]) {
  visit(`unreadable text can be cleared: ${view}`, `#${view}?hand=`, async (page) => {
    await page.locator("#hand").fill("what?");
    await page.getByRole("alert").waitFor();
    await press(page, "Clear");
    await see(page, "Cards chosen: 0");
    assert.equal(await page.locator("#hand").inputValue(), "");
  });

  visit(`a typed hand is one step for Back: ${view}`, `#${view}?hand=`, async (page) => {
    const before = await stepsBack(page);
    for (const [at, text] of ["♠7", "♠78", "♠789", "♠789 ♦Q"].entries()) {
      await page.locator("#hand").fill(text);
      await see(page, `Cards chosen: ${at + 1}`);
    }
    await linked(page, "hand", "789..Q.");
    assert.equal(await stepsBack(page), before + 1);
    await page.goBack();
    await see(page, "Cards chosen: 0");
  });

  visit(`retyping keeps the discard: ${view}`, `#${view}?hand=79JA.789.79J.8K&discard=AS-KH&lead=3`, async (page) => {
    const text = await page.locator("#hand").inputValue();
    await page.locator("#hand").fill(text.slice(0, -1));
    await linked(page, "hand", "79JA.789.79J.8");
    await page.locator("#hand").fill(text);
    await linked(page, "hand", "79JA.789.79J.8K");
    await linked(page, "discard", "AS-KH");
  });
}

visit(
  "the cards played outlast a visit to the editor",
  `#table?hands=${KOVALEVSKAYA}&lead=3&played=JD-9D`,
  async (page) => {
    await press(page, "Lay out a deal");
    await page.locator("#deal").fill(`${await page.locator("#deal").inputValue()} `);
    await button(page, "Play this deal").and(page.locator("[aria-disabled=false]")).click();
    await see(page, "West to play");
    await linked(page, "played", "JD-9D");
  },
);

visit("a half-typed maze does not move the pieces for good", CORRIDOR, async (page) => {
  await fill(page, "#rows", "000");
  await linked(page, "hare", "3,1");
  await fill(page, "#rows", "00100\n00000");
  await linked(page, "maze", "00100-00000");
  await linked(page, "hare", "5,2");
});

visit("a half-typed size does not end the game", "#tictactoe?you=xo&played=2,2", async (page) => {
  await type(page, "Width", "");
  await type(page, "Width", "3");
  await button(page, "2 2, X").waitFor();
});

visit("a half-typed pattern does not turn the page", "#brackets?pattern=??????&first=4", async (page) => {
  await type(page, "Pattern", "?????");
  await type(page, "Pattern", "??????");
  assert.equal(await page.locator("#first").inputValue(), "4");
});
