// Starts the real binary and a browser. LOMBER names the binary; CHROMIUM may name the browser.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

let server, browser, origin;

before(async () => {
  assert.ok(process.env.LOMBER, "set LOMBER to the path of the binary");
  server = spawn(process.env.LOMBER, ["serve", "--port", "0", "--no-open"], { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(createInterface(server.stdout), "line");
  [origin] = line.match(/http:\S+/);
  const onPath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath });
});

after(async () => {
  await browser?.close();
  server?.kill();
});

/** A test that opens `link`, and fails on any console error or any request that leaves the server. */
export function visit(name, link, act, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ locale: "en", viewport: { width: 1280, height: 860 }, ...options });
    try {
      const [page, faults] = [await context.newPage(), []];
      page.setDefaultTimeout(30_000);
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on("request", (request) => request.url().startsWith(origin) || faults.push(request.url()));
      await page.goto(origin + link);
      await act(page).finally(() => assert.deepEqual(faults, []));
    } finally {
      await context.close();
    }
  });
}

/** Waits until `text` is on show. */
export const see = (page, text) => page.getByText(text).first().waitFor();
export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const press = (page, name) => button(page, name).first().click();
export const choose = (page, group, name) =>
  page.getByRole("group", { name: group }).getByRole("radio", { name, exact: true }).check();
export const type = (page, label, text) => page.getByLabel(label).fill(text);

/** Waits until a field of the link in the address bar is `value`, or matches it. */
export function linked(page, name, value) {
  const fits = (found) => (value instanceof RegExp ? value.test(found ?? "") : found === value);
  return page.waitForURL((url) => fits(new URLSearchParams(url.hash.split("?")[1]).get(name)));
}
