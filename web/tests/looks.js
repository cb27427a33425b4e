// What the view tests ask about the screen, beyond its text.

import { button } from "./harness.js";

/** A phone's window, less the browser's own bars. */
export const SMALL = { viewport: { width: 390, height: 660 }, hasTouch: true, isMobile: true };

export const SMALLEST = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Presses Count whenever long work is offered, as it may be on a slow machine. */
export async function agreeToWait(page) {
  await page.evaluate(() => setInterval(() => document.querySelector(".work .primary[data-offer]")?.click(), 100));
}

/** Waits until the whole of an element is within the window. */
export async function inSight(locator) {
  const element = await locator.first().elementHandle();
  await locator.page().waitForFunction((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= -1 && bottom <= innerHeight + 1;
  }, element);
}

/** The texts on show that are under 12 px. A card's face is a picture, with a scale of its own. */
export const tinyTexts = (page) =>
  page.evaluate(() => {
    const texts = [...document.querySelectorAll("main *:not(svg *)")].filter((element) =>
      [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()),
    );
    const size = (element) => parseFloat(getComputedStyle(element).fontSize);
    return texts.filter((text) => size(text) > 0 && size(text) < 11.95).map((text) => text.textContent);
  });

/** How far the page can be scrolled sideways. */
export const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

export const selected = (box) => box.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
export const stored = (page, name) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `lomber-${name}`);
export const isDisabled = async (page, name) => (await button(page, name).getAttribute("aria-disabled")) === "true";
export const stepsBack = (page) => page.evaluate(() => history.length);
export const answered = (page) => page.locator(".verdict h2").filter({ hasNotText: "…" }).first().waitFor();

/** Presses a button, and gives the text that it copies. */
export async function copied(page, name) {
  await page.evaluate(() => {
    const writeText = async (text) => (window.copied = text);
    Object.defineProperty(navigator, "clipboard", { value: { writeText }, configurable: true });
  });
  await button(page, name).click();
  await page.locator(".notice").waitFor();
  return page.evaluate(() => window.copied);
}
