// Opens the page in a browser for each test. The environment says which page and which browser:
//   LOMBER           the binary, whose `lomber serve` is tested
//   LOMBER_PAGE      a file made by web/build, which is then tested instead
//   LOMBER_BROWSER   `chromium` (the default) or `firefox`; CHROMIUM and FIREFOX may give their paths
//   LOMBER_PATIENCE  the seconds to wait for each thing on the page, 30 by default

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { giveFinger, launch, serve } from "./launch.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const ON_FILE = Boolean(process.env.LOMBER_PAGE);
export const IN_FIREFOX = process.env.LOMBER_BROWSER === "firefox";
const PATIENCE = Number(process.env.LOMBER_PATIENCE ?? 30) * 1000;

let server, browser, home;

before(async () => {
  if (!ON_FILE) server = await serve();
  home = server?.address ?? pathToFileURL(process.env.LOMBER_PAGE).href;
  browser = await launch(IN_FIREFOX ? "firefox" : "chromium");
});

after(async () => {
  await browser?.close();
  server?.stop();
});

/** The whole address of a link such as `#odds`. */
export const addressOf = (link) => home + link;

/** A test that opens `link`, and fails on any console error or any request that leaves the page. */
export function visit(name, link, act, options = {}) {
  test(name, { timeout: 10 * PATIENCE }, async () => {
    const context = await browser.newContext({ locale: "en", viewport: { width: 1280, height: 860 }, ...options });
    try {
      const [page, faults] = [await context.newPage(), []];
      if (IN_FIREFOX) giveFinger(page);
      page.setDefaultTimeout(PATIENCE);
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
      await context.addInitScript(spaceTaps);
      await page.goto(addressOf(link));
      await page.locator("main").waitFor({ state: "attached" });
      await act(page).finally(() => assert.deepEqual(faults, []));
    } finally {
      await context.close();
    }
  });
}

/** A test presses faster than a person, and at no steady rate. So the page is told the time between its presses. */
function spaceTaps() {
  let time = 0;
  window.betweenTaps = 1000;
  addEventListener("pointerdown", () => (time += window.betweenTaps), { capture: true });
  Object.defineProperty(PointerEvent.prototype, "timeStamp", { get: () => time });
}

/** Taps twice at one spot, 150 ms apart for the page. `between` waits for what the first tap brings. */
export async function doubleTap(locator, between, position) {
  const page = locator.page();
  await locator.hover({ position });
  const { x, y, width, height } = await locator.boundingBox();
  const spot = [x + (position?.x ?? width / 2), y + (position?.y ?? height / 2)];
  await page.mouse.click(...spot);
  await between();
  // Otherwise the second tap would prove nothing.
  await page.waitForFunction(
    (spot) => document.elementFromPoint(...spot).closest("button:enabled:not([aria-disabled=true])"),
    spot,
  );
  await page.evaluate(() => (window.betweenTaps = 150));
  await page.mouse.click(...spot);
  await page.evaluate(() => (window.betweenTaps = 1000));
}

/** Pastes `text` at the end of a box, through the clipboard. */
export async function paste(box, text) {
  const page = box.page();
  await page.evaluate((value) => {
    const source = Object.assign(document.createElement("textarea"), { id: "source", value });
    document.body.append(source);
    source.focus();
    source.select();
  }, text);
  await page.keyboard.press("Control+c");
  await page.locator("#source").evaluate((source) => source.remove());
  await box.focus();
  await page.keyboard.press("Control+End");
  await page.keyboard.press("Control+v");
}

const isOwn = (address) => address.startsWith(home) || /^(blob|data):/.test(address);

/** Waits until `text` is on show. */
export const see = (page, text) => page.getByText(text).first().waitFor();
export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const press = (page, name) => button(page, name).first().click();
export const choose = (page, group, name) =>
  page.getByRole("group", { name: group }).getByRole("radio", { name, exact: true }).check();
export const type = (page, label, text) => page.getByLabel(label).fill(text);

/** Answers a question that stands in the verdict's place. */
export const answer = (page, question, name) => press(page.getByRole("group", { name: question }), name);

/** Waits until a field of the link in the address bar is `value`, or matches it. */
export function linked(page, name, value) {
  const fits = (found) => (value instanceof RegExp ? value.test(found ?? "") : found === value);
  return page.waitForURL((url) => fits(new URLSearchParams(url.hash.split("?")[1]).get(name)));
}

/** Drags a finger through `points`, each `{ x, y }` in the viewport. */
export async function swipe(page, points) {
  if (IN_FIREFOX) return page.finger(points);
  const session = await page.context().newCDPSession(page);
  for (const [at, point] of points.entries()) {
    await session.send("Input.dispatchTouchEvent", { type: at ? "touchMove" : "touchStart", touchPoints: [point] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Keeps every new question, or those of one route, from the engine until the function that it returns is called. */
export async function holdReplies(page, route = "") {
  await page.evaluate((route) => {
    const released = new Promise((resolve) => (window.release = resolve));
    const [{ fetch }, { postMessage }] = [window, Worker.prototype];
    const turn = (asked) => (asked.endsWith(route) ? released : Promise.resolve());
    window.fetch = (...all) => turn(all[0]).then(() => fetch(...all));
    Worker.prototype.postMessage = function (...all) {
      turn(all[0].task.route).then(() => postMessage.apply(this, all));
    };
  }, route);
  return () => page.evaluate(() => window.release());
}
