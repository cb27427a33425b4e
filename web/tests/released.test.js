// What the releases 4fb4172 and 65a11bd left with their users: links, and the browser's storage.
// Add to these lists, and never change a link or a stored value in them.

import assert from "node:assert/strict";
import { addressOf, see, visit } from "./harness.js";
import { agreeToWait } from "./looks.js";

const KOVALEVSKAYA = "789X.8.789.89-KA.XJQ.A.XQKA-JQ.79.XJQK.7J";
const SPADES = "79JKA.KA.QA.7-8X.789.789.8A-Q.XJQ.XJK.9XJ";

/** A link, then what it shows: a text, or `{ selector: value }` for controls. */
const LINKS = [
  ["#table?hands=789.789J.89.8-Q.QK.XJQK.9XJ-XJKA.XA.7A.7A&lead=3&contract=misere", "the declarer takes 2 tricks"],
  ["#table?hands=A.7..-.8..7-K.9..&lead=1&contract=H&played=AS-7H&you=13&values=0", "East to play"],
  ["#table?hands=789X...-KA...-...&lead=2&contract=NT&edit=1", "The hands have 4, 2, 0 cards"],
  ["#table?hands=8...-7...-.A..&lead=2&contract=misere&you=0", "The declarer took 1 trick"],
  ["#odds?hand=79JA.789K.79J.8&discard=AS-KC&lead=3&contract=misere", "160,560 of 184,756"],
  ["#odds?hand=789X.789.78.7&lead=1&contract=misere&open=1", "42,678,636 of 42,678,636"],
  ["#tictactoe?width=3&height=3&k=3&you=xo&played=2,2-2,1&values=1&seconds=10", "Crosses win with best play"],
  [
    "#pursuit?maze=00000-11111&wolves=1,1&hare=3,1&rules=classic&mode=run&steps=4,1-5,1",
    "The Wolves have made 3 moves",
  ],
  ["#pursuit?maze=00000&wolves=1,1-2,1&hare=5,1&rules=classic&mode=watch&at=2", "Move 1."],
  ["#brackets?pattern=(%3F%3F%3F%3F)&first=5", "()()()"],
  ["#table?hands=79JKA.KA.QA.7-8X.789.789.8A-Q.XJQ.XJK.9XJ&lead=1&contract=9S&scoring=rostov&players=4", "is down 1"],
  ["#advice?hand=XJQKA.QKA.KA.78&discard=7H-8H&lead=1&bid=9S&whist=always", "It is made 100% of the time"],
  ["#practice?problem=make-7D-2-7f7259b977fad68a&grade=2", "You are the declarer"],
  ["#practice?problem=hidden-misere-2-fec2fb55ad66eb56-10CJC-8H9H", "Catch it without seeing the discard"],
  ["#brackets?pattern=(????)", "5 completions"],
  ["#dice?nets=1.2.6.4.5.3-2.1.6.4.5.3&mirror=1&faces=right,left,top,front,bottom,back", "2 nets, 1 die"],
  ["#table", "The misère is caught"],
  [`#table?hands=${KOVALEVSKAYA}`, "Declarer to play", "The misère"],
  [`#table?hands=${KOVALEVSKAYA}&lead=3&played=XD-9D`, "West to play", "The misère"],
  ["#table?hands=789X.8KA.789.89-KA.XJQ.A.XQKA-JQ.79.XJQK.7J&lead=3&contract=misere", "A best discard"],
  ["#table?hands=7.8..-8.7..-9..7.&lead=1&contract=misere&played=8C&blind=1", "before the hands are seen"],
  ["#table?hands=--&edit=1", "The hands have 0, 0, 0 cards"],
  [
    `#table?hands=${SPADES}&lead=1&contract=10S&scoring=leningrad&players=3&whist=always`,
    "is down 2",
    "Leningrad for three, always whisted",
  ],
  ["#advice?hand=", "Cards chosen: 0"],
  ["#advice?hand=XJQKA.QKA.KA.&lead=1", /^Bid up to 10/],
  [
    "#advice?hand=789X.789X.78.KA&lead=2&contract=misere&scoring=rostov&players=4&whist=best",
    "What to bid",
    "Rostov for four",
    "It is made 100% of the time",
  ],
  ["#odds?hand=79JKA.7KA.QA.78&discard=7C-7H&lead=2&contract=S", "8 tricks79.6%"],
  ["#odds?hand=7..%2E", "Cards chosen: 1"],
  ["#practice?problem=catch-misere-3-ab97bfd50ab7af55&grade=1&played=QS", "is a mistake"],
  ["#practice?problem=escape-misere-1-ab97bfd50ab7af55&grade=3", "Take no trick"],
  ["#practice?problem=discard-6H-2-9577b95b5ae8f8fe&grade=1&discard=JS-9D", "With this discard no defence beats you"],
  ["#practice?kind=catch&grade=1&seed=1", "Make the declarer take a trick", { "#grade": "1" }],
  ["#tictactoe?width=4&height=3&k=3&you=o&played=1,1", "Noughts to move", { "#width": "4" }],
  ["#pursuit?maze=00000&wolves=1,1&hare=3,1&rules=touch", "Whoever steps beside the other", /^Caught in/],
  ["#pursuit?maze=00000&wolves=1,1&hare=4,1", "The distance, 3, is odd"],
  ["#brackets?pattern=%28%3F%3F%3F%3F%29&first=%28%29%28%29%28%29", "5 completions", { "#first": "()()()" }],
  ["#dice?nets=1.2.3.4.5.6.%23.a~.b~-c~~%2D", "1 net, 1 die", { "#nets": "1 2 3 4 5 6 # a.b-c~\n" }],
];

async function shows(page, expected) {
  for (const one of expected) {
    if (typeof one === "string" || one instanceof RegExp) await see(page, one);
    else for (const [id, value] of Object.entries(one)) assert.equal(await page.locator(id).inputValue(), value);
  }
}

for (const view of ["table", "advice", "odds", "practice", "tictactoe", "pursuit", "brackets", "dice"]) {
  visit(`released links open: ${view}`, "#nowhere", async (page) => {
    await agreeToWait(page);
    for (const [link, ...expected] of LINKS.filter(([link]) => link.startsWith(`#${view}`))) {
      await page.goto(addressOf(link));
      await shows(page, expected).catch((error) => assert.fail(`${link}: ${error.message}`));
      // No text of one link may pass for the next one's.
      await page.goto(addressOf("#nowhere"));
      await see(page, "This link is damaged");
    }
  });
}

const KNOWN = "catch-misere-3-ab97bfd50ab7af55";

/** A key and its value, a link, and what it then shows. */
const STORED = [
  [
    "lomber-convention",
    '{"scoring":"leningrad","players":"4","whist":"always"}',
    "#table",
    "Leningrad for four, always whisted",
  ],
  [
    "lomber-practice",
    '{"kind":"make","grade":"2","streak":3,"best":7,"known":[]}',
    "#practice",
    "You are the declarer",
    "In a row: 3. Best: 7",
    { "#kind": "make", "#grade": "2" },
  ],
  [
    "lomber-practice",
    `{"kind":"undefined","grade":"undefined","streak":4,"best":5,"known":["${KNOWN}"]}`,
    `#practice?problem=${KNOWN}&played=QS`,
    "is a mistake",
    "In a row: 4. Best: 5",
    { "#grade": "1" },
  ],
  ["lomber-language", "ru", "#table", "Мизер ловится"],
];

visit("what a release stored is read", "#nowhere", async (page) => {
  for (const [key, value, link, ...expected] of STORED) {
    await page.goto(addressOf("#nowhere"));
    await page.evaluate((entry) => localStorage.setItem(...entry), [key, value]);
    await page.reload();
    await page.goto(addressOf(link));
    await shows(page, expected);
  }
});
