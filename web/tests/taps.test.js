// A double tap does one thing.

import assert from "node:assert/strict";
import { addressOf, button, doubleTap, holdReplies, linked, press, see, visit } from "./harness.js";
import { isDisabled } from "./looks.js";

const CORNER = { x: 20, y: 20 };

visit(
  "a double tap plays no card that slides under it",
  "#table?hands=7.78..-8JQ...-9.9X..&lead=3&contract=NT&played=9S-7S",
  async (page) => {
    const played = page.locator(".record button:not(.ahead)");
    // West takes the trick and leads again, and his queen slides into the place of the jack.
    await doubleTap(button(page, /^jack of spades, \d/), () => see(page, "West takes it"), CORNER);
    assert.equal(await played.count(), 3);
    await linked(page, "played", "9S-7S-JS");
    await doubleTap(button(page, "Play the best card"), () => linked(page, "played", /^(..-){3}..$/));
    await linked(page, "played", /^(..-){4}..$/);
  },
);

visit(
  "a double tap skips no verdict, and spends no hint",
  "#practice?problem=discard-6H-2-9577b95b5ae8f8fe",
  async (page) => {
    // The buttons then stand in one place, whatever the text above them.
    await page
      .locator(".summary")
      .evaluate(() => document.styleSheets[0].insertRule("#page .summary { height: 240px }"));
    for (const card of ["JS", "9D"]) await page.locator(`[data-glide="${card}"]:enabled`).click({ position: CORNER });
    await doubleTap(button(page, "Discard"), () => see(page, "Solved"), CORNER);
    await linked(page, "discard", "JS-9D");

    await page.goto(addressOf("#practice?problem=catch-misere-3-ab97bfd50ab7af55&played=QS&grade=1"));
    await see(page, "is a mistake");
    await doubleTap(button(page, "Next"), () => button(page, "Hint").waitFor(), CORNER);
    assert.equal(await isDisabled(page, "Hint"), false);
  },
);

visit("a double tap does not undo itself", "#advice?hand=", async (page) => {
  await doubleTap(button(page, "ace of hearts"), () => see(page, "Cards chosen: 1"));
  await press(page, "ace of spades");
  await see(page, "Cards chosen: 2");

  await holdReplies(page);
  await page.goto(addressOf("#odds?hand=8XQ.8XQ.9J.9J&lead=1&contract=misere"));
  await press(page, "Cancel");
  await doubleTap(button(page, "Try again"), () => button(page, "Cancel").waitFor());
  assert.ok(await button(page, "Cancel").isVisible());
});
