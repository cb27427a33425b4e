// A plain player for the tests of Play. He decides from the screen alone.

import { press } from "./harness.js";

/** From now on the pulka has this seed, and the page makes no pauses for the eye. */
export async function prepare(page, seed, settings) {
  await page.context().addInitScript((seed) => {
    crypto.getRandomValues = (numbers) => numbers.fill(seed);
    const { setTimeout } = window;
    window.setTimeout = (act, delay) => setTimeout(act, delay > 160 ? 0 : delay);
  }, seed);
  if (settings) await page.evaluate((value) => localStorage.setItem("lomber-play", JSON.stringify(value)), settings);
  await page.reload();
}

/** Waits until he has a free choice and gives its phase, or `over`. */
export async function myTurn(page) {
  const phase = await page.waitForFunction(() => {
    if (document.querySelector(".ended") && document.querySelector(".tools .primary[aria-disabled=false]"))
      return "over";
    const isFree = document.querySelector(".tools [aria-pressed][aria-disabled=false]:not(.opener)");
    return isFree && document.querySelector(".deal").dataset.phase;
  });
  return phase.jsonValue();
}

export const cardsInPlay = (page) => page.locator(".deal button.card:enabled");

/** Makes the first of the `wanted` calls that is offered, else the first call; or plays the first card. */
export async function move(page, phase, wanted = []) {
  if (phase === "card")
    return cardsInPlay(page)
      .first()
      .click({ position: { x: 8, y: 12 } });
  if (phase === "discard") {
    for (const at of [10, 11])
      await cardsInPlay(page)
        .nth(at)
        .click({ position: { x: 8, y: 30 } });
    return page.locator(".centre .button").click();
  }
  const offered = await page.locator("[data-move]").evaluateAll((all) => all.map((call) => call.dataset.move));
  return page.locator(`[data-move="${wanted.find((call) => offered.includes(call)) ?? offered[0]}"]`).click();
}

/** Plays until `stop` holds of a phase, or the deal is over. */
export async function playOn(page, wanted, stop = () => false) {
  for (;;) {
    const phase = await myTurn(page);
    if (phase === "over" || (await stop(phase))) return phase;
    if (await page.locator(".claim").count()) await page.locator(".claim").click();
    else await move(page, phase, wanted);
  }
}

/** Presses a button, and gives the text of the file that it saves. */
export async function savedFile(page, name) {
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = function () {
      window.saved = decodeURIComponent(this.href.slice(this.href.indexOf(",") + 1));
    };
  });
  await press(page, name);
  return page.evaluate(() => window.saved);
}
