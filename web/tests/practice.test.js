import assert from "node:assert/strict";
import { addressOf, button, linked, press, see, visit } from "./harness.js";
import { SMALL, inSight } from "./looks.js";

const problem = (kind, seed = 1) => `#practice?kind=${kind}&grade=1&seed=${seed}`;
const over = (page) => button(page, "Next");
const hinted = (page) => page.locator(".card:has(.value)");
const tapCorner = (card) => card.click({ position: { x: 22, y: 22 } });

/** Waits for the user's turn or the end, and says which. */
async function myTurn(page) {
  await button(page, "Hint").and(page.locator("[aria-disabled=false]")).or(over(page)).waitFor();
  return !(await over(page).isVisible());
}

/** Plays by the hints. With `err`, it plays the first wrong card that there is. */
async function follow(page, err) {
  while (await myTurn(page)) {
    await press(page, "Hint");
    await hinted(page).first().waitFor();
    const wrong = page.locator(".hand .card:enabled:not(:has(.value))");
    await tapCorner((err && (await wrong.count()) > 0 ? wrong : hinted(page)).first());
    await hinted(page).first().waitFor({ state: "detached" });
  }
}

for (const kind of ["catch", "escape", "make", "hidden"]) {
  visit(`the hints solve a problem: ${kind}`, problem(kind), async (page) => {
    await linked(page, "problem", new RegExp(`^${kind}-`));
    await follow(page);
    await see(page, kind === "hidden" ? /Solved|Bad luck/ : "Solved");
    await see(page, "In a row: 0.");
  });
}

visit(
  "a mistake is named in sight, refuted, and taken back",
  problem("catch"),
  async (page) => {
    await follow(page, true);
    await inSight(page.getByRole("heading", { name: /is a mistake/ }));
    await see(page, "Right was");
    const waiting = await page.locator(".record .ahead").count();
    await page.waitForFunction((most) => document.querySelectorAll(".record .ahead").length < most, waiting);
    await press(page, "Take it back");
    await see(page, "Make the declarer take a trick");
  },
  SMALL,
);

visit("the streak counts a problem once, and outlasts a reload", problem("discard"), async (page) => {
  await myTurn(page);
  await press(page, "Hint");
  const right = await hinted(page).evaluateAll((cards) => cards.map((card) => card.dataset.glide));
  await linked(page, "problem", /^discard-/);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await myTurn(page);
  for (const card of right) await tapCorner(page.locator(`[data-glide="${card}"]`));
  await press(page, "Discard");
  await see(page, "Solved");
  await see(page, "In a row: 1. Best: 1");
  await page.reload();
  await see(page, "In a row: 1. Best: 1");
  const solved = page.url();
  await press(page, "Next");
  await myTurn(page);
  await linked(page, "problem", /^discard-/);
  assert.notEqual(page.url(), solved);
  await page.goBack();
  await see(page, "Solved");
});

visit("a refutation is one deal, keeps its contract in view, and ends with its conclusion", "#dice", async (page) => {
  for (const [link, contract, conclusion] of [
    ["hidden-misere-3-8de7f3b5aab77a55-JHKH-QDKH-8CKH&played=7H", "Misère", "He takes no trick: the misère is made."],
    ["hidden-misere-2-afd69e65a3d92ff5-ASQC-8H9H&played=9D", "Misère", /Their guess, .*, misses\. He takes no trick/],
    ["discard-6H-2-9577b95b5ae8f8fe&discard=KH-QH", "6", /The defenders have 5 tricks: 6.* is down/],
  ]) {
    await page.goto(addressOf(`#practice?problem=${link}`));
    await linked(page, "problem", link.split("&")[0]);
    await page.locator(".record .ahead").first().waitFor();
    await press(page, "To the start");
    const cards = await page.locator(".felt .card").evaluateAll((cards) => cards.map((card) => card.ariaLabel));
    assert.deepEqual([cards.length, new Set(cards).size], [32, 32]);
    await press(page, "To the end");
    await see(page, conclusion);
    assert.equal(await page.locator(".plate .contract").textContent(), contract);
  }
});
