import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { IN_FIREFOX, addressOf, button, choose, press, see, type, visit } from "./harness.js";
import { SMALLEST, copied, inSight, overflow, stored, tinyTexts } from "./looks.js";

const SHEET = "Players: Ann, Ben, Tom\nAnn 7♥ 6, Ben whist 3, Tom whist 1\nall-pass 3 5 2\n";

/** Answers each question, given as a part of its text, in turn. */
async function enter(page, ...steps) {
  for (const [question, name] of steps) await press(page.getByRole("group", { name: question }), name);
}

async function begin(page, names) {
  if (names.length === 4) await choose(page, "At the table", "Four");
  for (const [at, name] of names.entries()) await type(page, `Player ${at + 1}`, name);
  await press(page, "Begin the sheet");
}

const openFile = (page, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name: "sheet.txt", mimeType: "text/plain", buffer });

async function open(page, text) {
  await openFile(page, Buffer.from(text));
  await page.locator(".paper").waitFor();
}

async function savedFile(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save the file")]);
  return readFileSync(await download.path(), "utf8");
}

/** The settlement and the paper on show are those that the command gives for `text`. */
async function agrees(page, text) {
  const { players, deals } = JSON.parse(execFileSync(process.env.LOMBER, ["pref", "score", "--json"], { input: text }));
  await page.getByRole("heading", { name: `Deal ${(deals + 1).toLocaleString("en")}`, exact: true }).waitFor();
  const results = await page.locator(".settlement dd").allTextContents();
  const figure = (text) => Number(text.replace("−", "-").replaceAll(",", ""));
  assert.deepEqual(
    results.map(figure),
    players.map(({ settled }) => settled),
  );
  assert.deepEqual(
    await page.locator(".settlement dt").allTextContents(),
    players.map(({ name }) => name),
  );
  const totals = players.flatMap(({ mountain, pool, whists }, at) =>
    [mountain, pool, ...whists.slice(at + 1), ...whists.slice(0, at)].filter(Boolean),
  );
  assert.deepEqual((await page.locator(".paper .total").allTextContents()).map(figure), totals);
}

visit(
  "an evening of three is entered on a phone, with a reload in the middle of a deal",
  "#score",
  async (page) => {
    await begin(page, ["Ann", "Ben", "Tom"]);
    await enter(page, ["Who played", "Ann"]);
    await inSight(button(page, "misère"));
    await enter(page, ["declare", /^7 ?Hearts/], ["Who whisted", "Both whisted"], ["did Ann take", "6"]);
    await see(page, "did Ben take");
    await page.reload();
    const counts = page.getByRole("group", { name: "did Ben take" }).getByRole("button");
    await counts.first().waitFor();
    assert.deepEqual(await counts.allTextContents(), ["0", "1", "2", "3", "4"]);
    await enter(page, ["did Ben take", "3"], ["Who played", "All-pass"], ["did Ann take", "3"], ["did Ben take", "5"]);
    await agrees(page, SHEET);
    await agrees(page, (await stored(page, "score")).text);
    await button(page, "New or open").scrollIntoViewIfNeeded();
    await inSight(page.locator(".settlement"));
    assert.deepEqual([await overflow(page), await tinyTexts(page)], [0, []]);
  },
  SMALLEST,
);

visit("names stay text at a table of four, where the deal goes round", "#score", async (page) => {
  const names = ["<img src=x>", "7", "Rules", "=SUM(A1)"];
  await choose(page, "Convention", "Leningrad");
  await begin(page, names);
  await enter(page, ["Who dealt", names[0]], ["Who played", "Rules"], ["declare", "6NT"]);
  await enter(page, ["Who whisted", "7: half a whist"]);
  await button(page, "7 dealt").waitFor();
  await enter(page, ["Who played", "All-pass"], ["did 7 take", "1"], [`did ${names[0]} take`, "0"], ["did Rules", "7"]);
  const lines = "Rules 6NT, =SUM(A1) pass, 7 half\nall-pass 0 1 7 2";
  await agrees(page, `Rules: leningrad\nPlayers: ${names.join(", ")}\n${lines}`);
  await agrees(page, (await stored(page, "score")).text);
  assert.equal(await page.locator("main img").count(), 0);
});

visit("a line is mended by keyboard, removed, and brought back", "#score", async (page) => {
  await open(page, SHEET);
  await button(page, /^2 all-pass/).focus();
  await page.keyboard.press("Enter");
  for (const [question, keys] of [
    ["Who played", ["Tab"]],
    ["did Ben declare", Array(5).fill("ArrowDown")],
    ["did Ben take", ["Tab", "Tab"]],
  ]) {
    await page.getByRole("group", { name: question }).locator(":focus").waitFor();
    for (const key of [...keys, "Enter"]) await page.keyboard.press(key);
  }
  const mended = SHEET.replace("all-pass 3 5 2", "Ben misère 2");
  await agrees(page, mended);
  await press(page, /^1 Ann/);
  await press(page, "Remove the deal");
  await agrees(page, "Players: Ann, Ben, Tom\nBen misère 2");
  await press(page, "Undo");
  await agrees(page, mended);
});

visit("names and rules change, unless a deal would be impossible", "#score", async (page) => {
  await open(page, `${SHEET}Tom 6♠, Ann pass, Ben pass`);
  await page.getByText("Players and rules").click();
  await page.getByText("House rules").click();
  await type(page, "Player 2", "Bob");
  await choose(page, "Convention", "Rostov");
  await page.getByLabel("Stalingrad").check();
  await press(page, "Apply");
  await see(page, "Deal 3 would then be wrong");
  await page.getByLabel("Stalingrad").uncheck();
  await press(page, "Apply");
  await see(page, "Rostov to 20");
  await agrees(page, `Rules: rostov\n${SHEET}Tom 6♠, Ann pass, Ben pass`.replaceAll("Ben", "Bob"));
});

visit("a second tab follows the first, and starting anew asks first", "#score", async (page) => {
  await open(page, SHEET);
  const other = await page.context().newPage();
  await other.goto(addressOf("#score"));
  await enter(other, ["Who played", "Tom"], ["declare", "misère"], ["did Tom take", "0"]);
  await page.bringToFront();
  await agrees(page, `${SHEET}Tom misère 0`);
  await button(page, "New or open").press("Enter");
  await button(page, "No, keep it").and(page.locator(":focus")).press("Enter");
  assert.equal((await stored(page, "score")).version, 1);
  await press(page, "New or open");
  await press(page, "Yes, start anew");
  await press(page, "Back to the last sheet");
  await agrees(page, `${SHEET}Tom misère 0`);
});

visit("with storage full the page says so, and offers the file", "#score", async (page) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page, SHEET);
  await see(page, "storage is full or off");
  // Playwright cannot follow a download in Firefox.
  if (!IN_FIREFOX) assert.equal(await savedFile(page), SHEET);
});

visit("a newer release's sheet is not written over unasked", "#score", async (page) => {
  await page.evaluate(() => localStorage.setItem("lomber-score", '{"version": 2}'));
  await page.reload();
  await see(page, "comes from a newer lomber");
  assert.equal(await button(page, "Begin the sheet").count(), 0);
});

visit("a file opens as Notepad saves it, and a wrong one is shown with its fault", "#score", async (page) => {
  await openFile(page, Buffer.from(`\ufeff${SHEET}all-pass 3 5 3`, "utf16le"));
  await see(page, "Line 4, column 1: the tricks add up to 11");
  const russian = "Игроки: Петя, Вася, Оля\r\nраспасы 3 5 2";
  await openFile(page, Buffer.from([...russian].map((sign) => sign.charCodeAt(0) - (sign >= "А" ? 0x350 : 0))));
  await agrees(page, russian);
});

visit("a thousand deals open, and take one more", "#score", async (page) => {
  const text = SHEET + "Tom 6♠ 7, Ann whist, Ben pass\n".repeat(998);
  await open(page, text);
  await enter(page, ["Who played", "Ben"], ["declare", "misère"], ["did Ben take", "1"]);
  await agrees(page, `${text}Ben misère 1`);
});

visit("a sheet is shared as its text", "#score", async (page) => {
  await open(page, SHEET);
  assert.equal(await copied(page, "Share"), SHEET);
});

visit("names that start alike stay apart on the paper", "#score", async (page) => {
  await press(page, "Begin the sheet");
  await page.locator(".paper").waitFor();
  const captions = await page.locator(".paper .caption").allTextContents();
  assert.deepEqual(captions.filter((text) => text.includes("…")).sort(), ["Pla…1", "Pla…1", "Pla…2", "Pla…3"]);
});
