// The frame of the page: it draws the view that the address names, whenever anything changes.

import { asking } from "./api.js";
import { keepPlace } from "./attention.js";
import { conventionFields } from "./cards/convention.js";
import { sign } from "./cards/faces.js";
import { h, patch } from "./dom.js";
import { language, say, switchLanguage } from "./language.js";
import { BadLink, address, current, disown, here, leftAt } from "./link.js";
import { copyNotice, shareLink } from "./share.js";
import { advice } from "./views/advice/view.js";
import { brackets } from "./views/brackets.js";
import { dice } from "./views/dice.js";
import { mnk } from "./views/mnk.js";
import { odds } from "./views/odds/view.js";
import { linkForFriend } from "./views/play/link.js";
import { play } from "./views/play/view.js";
import { practice } from "./views/practice/view.js";
import { pursuit } from "./views/pursuit/view.js";
import { copySheet, score } from "./views/score/view.js";
import { table } from "./views/table/view.js";
import { button, dropStalePlan, heading, icon } from "./widgets.js";

/** @typedef {{ name: string, title: string, draw: (fields: import("./link.js").Fields) => import("./dom.js").Child }} View */

/** @returns {View[]} */
const preferans = () => [
  { name: "play", title: say("page-tab-play"), draw: play },
  { name: "score", title: say("page-tab-score"), draw: score },
  { name: "advice", title: say("page-tab-advice"), draw: advice },
  { name: "table", title: say("page-tab-table"), draw: table },
  { name: "practice", title: say("page-tab-practice"), draw: practice },
];

/** They share one tab, so that the tabs fit a phone. @returns {View[]} */
const others = () => [
  { name: "odds", title: say("page-tab-odds"), draw: odds },
  { name: "tictactoe", title: say("page-tab-tictactoe"), draw: mnk },
  { name: "pursuit", title: say("page-tab-pursuit"), draw: pursuit },
  { name: "brackets", title: say("page-tab-brackets"), draw: brackets },
  { name: "dice", title: say("page-tab-dice"), draw: dice },
];

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
let lastOther = "odds";

function page() {
  const { view: name, fields } = current();
  const view = [...preferans(), ...others()].find((view) => view.name === name);
  const isOther = others().some((view) => view.name === name);
  if (isOther) lastOther = name;
  document.title = view ? `${view.title} · lomber` : "lomber";
  document.documentElement.lang = language;

  let content;
  let link = here();
  try {
    if (!view) throw new BadLink(name);
    content = view.draw(fields);
    link = shared(name, fields);
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    disown(name);
    content = damaged(view?.name ?? "play", error.message);
  }
  /** @param {View} view */
  const tab = (view) => h("a", { href: leftAt(view.name), "aria-current": view.name === name && "page" }, view.title);
  const more = h("a", { href: leftAt(lastOther), "aria-current": isOther }, say("page-tab-more"));
  const share = () => (name === "score" && copySheet()) || shareLink(new URL(link, location.href));
  return [
    h(
      "header.masthead",
      {},
      h("a.brand", { href: "#play" }, h("span.logo", { "aria-hidden": true }, sign("S")), "lomber"),
      h("nav", { "aria-label": say("page-views") }, preferans().map(tab), more),
      h(
        "div.row",
        {},
        button([icon("share"), say("page-share")], share),
        button(say("page-other-language"), switchLanguage, { lang: language === "en" ? "ru" : "en" }),
      ),
    ),
    h(
      "main",
      { key: name, class: name },
      isOther && h("nav.others", { "aria-label": say("page-tab-more") }, others().map(tab)),
      content,
    ),
    copyNotice() ?? "",
  ];
}

/** What a friend is sent. @param {string} view @param {import("./link.js").Fields} fields */
function shared(view, fields) {
  // A problem is his to solve, so it goes from its start.
  if (view === "practice") return address(view, { ...fields, played: undefined, discard: undefined });
  if (view === "play") return linkForFriend(fields);
  const scored = ["table", "advice", "odds"].includes(view);
  return address(view, { ...fields, ...(scored && conventionFields(fields)) });
}

/** @param {string} view @param {string} fault */
function damaged(view, fault) {
  return [
    heading(say("page-link-damaged"), say("page-link-unreadable", { text: fault.slice(0, 80) })),
    h("a.button", { href: `#${view}` }, say("page-start-afresh")),
  ];
}

function draw() {
  const restore = keepPlace();
  patch(root, asking(page));
  dropStalePlan();
  restore();
}

let due = false;
addEventListener("redraw", () => {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
});
draw();
