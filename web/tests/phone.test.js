// The result is in sight on a phone, and no touch or key is lost.

import assert from "node:assert/strict";
import { addressOf, button, holdReplies, linked, press, see, swipe, type, visit } from "./harness.js";
import { SMALL, SMALLEST, agreeToWait, answered, inSight, overflow, tinyTexts } from "./looks.js";

const onPhone = (name, link, act) => visit(name, link, act, SMALL);
const headline = (page, text) => page.locator(".verdict h2", { hasText: text });

onPhone("a catching layout opens at its verdict", "#odds", async (page) => {
  await page.getByRole("link", { name: "See a layout that catches it" }).tap();
  await inSight(headline(page, "The misère is caught"));
});

onPhone("a talon opens at its twelve cards", "#odds?hand=789X.789X.7.Q&lead=2", async (page) => {
  await agreeToWait(page);
  await page.locator("button.bar").last().tap();
  await inSight(page.locator(".strip"));
  await inSight(page.locator(".dial"));
});

onPhone("the verdict is in sight after a mistake", "#table", async (page) => {
  await button(page, "queen of spades, 0 tricks").waitFor();
  await page.locator(".controls").scrollIntoViewIfNeeded();
  await button(page, "queen of spades, 0 tricks").tap();
  await inSight(headline(page, "The misère stands"));
});

onPhone("the cube is in sight as it turns", `#dice?nets=${"1.2.6.4.5.3-".repeat(12)}4.3.6.2.5.1`, async (page) => {
  await button(page, /Net 13/).tap();
  await inSight(page.locator(".cube"));
});

onPhone("a mistake under a text box is in sight", "#pursuit", async (page) => {
  await page.getByText("The maze as text").tap();
  await page.locator("#rows").evaluate((box) => box.scrollIntoView({ block: "end" }));
  await type(page, "Rows of 0", "0x");
  await inSight(page.getByRole("alert"));
  await page.getByText("The maze as text", { exact: true }).tap();
  await page.locator(".outcome").getByText("Line 1, column 2").waitFor();
});

const problemInSight = async (page) => {
  await page.locator(".seat-1 .card:enabled").first().waitFor();
  for (const part of [".seat-1 .hand", ".seat-2", ".summary"]) await inSight(page.locator(part));
  await page.goto(addressOf("#practice?problem=hidden-misere-3-8de7f3b5aab77a55-JHKH-QDKH-8CKH"));
  await page.locator(".discards").waitFor();
  for (const part of [".seat-1 .hand", ".seat-2", ".discards"]) await inSight(page.locator(part));
};
visit(
  "a problem opens with its cards and its possible discards in sight",
  "#practice?problem=discard-6H-2-9577b95b5ae8f8fe",
  problemInSight,
  { ...SMALLEST, locale: "ru" },
);

visit(
  "the editor's lead stands between the pack and Play",
  "#table?edit=1",
  async (page) => {
    await button(page, "Play this deal").scrollIntoViewIfNeeded();
    await inSight(page.locator("#lead"));
    await page.locator("#pack button").first().focus();
    for (let tabs = 0; tabs < 2; tabs++) await page.keyboard.press("Tab");
    await page.locator("#lead :focus").waitFor();
  },
  SMALLEST,
);

for (const width of [320, 360]) {
  const fits = async (page) => {
    await answered(page);
    const [west, east] = [
      await page.locator(".seat-2 .plate").boundingBox(),
      await page.locator(".seat-3 .plate").boundingBox(),
    ];
    assert.ok(west.x + west.width < east.x);
    const spills = (boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.textContent);
    assert.deepEqual(await page.locator(".plate, .who").evaluateAll(spills), []);
    await press(page, "Свой расклад");
    await page.locator("#pack").waitFor();
    assert.deepEqual(await page.locator("#pack button").evaluateAll(spills), []);
    assert.equal(await overflow(page), 0);
  };
  visit(`Russian name plates and the tens fit ${width} px`, "#table?you=1", fits, {
    ...SMALLEST,
    viewport: { width, height: 640 },
    locale: "ru",
  });
}

onPhone("a large maze has no tiny figures, and can be enlarged", "#pursuit", async (page) => {
  await page.getByRole("radio", { name: "31" }).tap();
  await answered(page);
  assert.deepEqual(await tinyTexts(page), []);
  await page.getByLabel("Enlarge the cells").check();
  assert.ok((await page.locator("#maze button").first().boundingBox()).width >= 28);
  assert.equal(await overflow(page), 0);
});

const FIELD = "#pursuit?maze=00000-00000-00000&wolves=1,1&hare=5,1";

async function middle(page, name) {
  const { x, y, width, height } = await button(page, name).boundingBox();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

onPhone("a finger draws a wall, and a tap makes or clears one cell", FIELD, async (page) => {
  await answered(page);
  await swipe(page, [await middle(page, /^1 2/), await middle(page, /^2 2/), await middle(page, /^5 2/)]);
  await linked(page, "maze", "00000-11111-00000");
  await button(page, /^3 2/).tap();
  await linked(page, "maze", "00000-11011-00000");
});

visit("a quick stroke of the mouse leaves no hole", FIELD, async (page) => {
  await answered(page);
  const [from, to] = [await middle(page, /^1 2/), await middle(page, /^4 3/)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await linked(page, "maze", "00000-11000-01110");
});

for (const [link, field, after] of [
  ["#table", "played", /^(..-){3}..$/],
  ["#brackets", "first", "49"],
  ["#pursuit?maze=000000000&wolves=1,1&hare=4,1&rules=classic&mode=run", "steps", "5,1-6,1-7,1-8,1"],
  ["#pursuit?maze=000000000&wolves=1,1&hare=4,1&rules=classic&mode=watch", "at", "4"],
]) {
  visit(`no arrow key is dropped: ${link}`, link, async (page) => {
    await answered(page);
    const release = await holdReplies(page);
    for (let presses = 0; presses < 4; presses++) await page.keyboard.press("ArrowRight");
    await release();
    await linked(page, field, after);
  });
}

visit("the keyboard's focus follows a talon, and stays in sight", "#odds?hand=789X.789X.7.Q&lead=2", async (page) => {
  await agreeToWait(page);
  await page.locator("button.bar").last().focus();
  await page.keyboard.press("Enter");
  await inSight(page.locator(".strip .card:focus"));
});

visit("the focus outlasts the editor", "#table", async (page) => {
  await button(page, "Lay out a deal").focus();
  await page.keyboard.press("Enter");
  await inSight(page.locator("#deal:focus"));
});

for (const [link, label, move, marks] of [
  ["#table", "Show values", "Play the best card", ".card .value"],
  ["#tictactoe?you=xo&values=1", "Show each cell’s value", /^2 2/, "#marks :is(.draw, .win, .loss)"],
]) {
  visit(`Back does not show hidden values: ${link}`, link, async (page) => {
    await page.locator(marks).first().waitFor();
    await press(page, move);
    await linked(page, "played", /./);
    await page.getByLabel(label).uncheck();
    await page.goBack();
    await linked(page, "played", null);
    await answered(page);
    assert.equal(await page.getByLabel(label).isChecked(), false);
    assert.equal(await page.locator(marks).count(), 0);
  });
}

visit("a half-laid deal takes cards after a reload", "#table?hands=789X.8.789.89-KA...-...&edit=1", async (page) => {
  await button(page.getByRole("group", { name: "The pack" }), "ace of hearts").click();
  await see(page, "The hands have 10, 3, 0 cards");
});
