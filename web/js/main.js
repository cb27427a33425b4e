// The frame of the page: it draws the view that the address names, whenever anything changes.

import { asking } from "./api.js";
import { h, patch, wantsMotion } from "./dom.js";
import { language, say, switchLanguage } from "./language.js";
import { BadLink, current, here } from "./link.js";
import { brackets } from "./views/brackets.js";
import { dice } from "./views/dice.js";
import { mnk } from "./views/mnk.js";
import { odds } from "./views/odds/view.js";
import { pursuit } from "./views/pursuit/view.js";
import { table } from "./views/table/view.js";
import { dropStalePlan, heading } from "./widgets.js";

const views = () => [
  { name: "table", title: say("Table", "Стол"), draw: table },
  { name: "odds", title: say("Odds", "Шансы"), draw: odds },
  { name: "tictactoe", title: say("Tic-tac-toe", "Крестики"), draw: mnk },
  { name: "pursuit", title: say("Pursuit", "Погоня"), draw: pursuit },
  { name: "brackets", title: say("Brackets", "Скобки"), draw: brackets },
  { name: "dice", title: say("Dice", "Кубики"), draw: dice },
];

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
/** Each tab leads back to where it was left. @type {Map<string, string>} */
const leftAt = new Map();

function page() {
  const { view: name, fields } = current();
  const view = views().find((view) => view.name === name);
  document.title = view ? `${view.title} · lomber` : "lomber";
  document.documentElement.lang = language;

  let content;
  try {
    if (!view) throw new BadLink(name);
    content = view.draw(fields);
    leftAt.set(name, here());
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    content = damaged(view?.name ?? "table", error.message);
  }
  const tabs = views().map((tab) => {
    const href = leftAt.get(tab.name) || `#${tab.name}`;
    return h("a", { href, "aria-current": tab.name === name && "page" }, tab.title);
  });
  const other = { lang: say("ru", "en"), type: "button", onclick: switchLanguage };
  return [
    h(
      "header.masthead",
      {},
      h("a.brand", { href: "#table" }, h("img", { src: "icon.svg", alt: "" }), "lomber"),
      h("nav", {}, tabs),
      h("button.button.language", other, say("Русский", "English")),
    ),
    h("main", { key: name, class: name }, content),
  ];
}

/** @param {string} view @param {string} fault */
function damaged(view, fault) {
  const shown = fault.slice(0, 80);
  return [
    heading(
      say("This link is damaged", "Ссылка повреждена"),
      say(
        `“${shown}” cannot be read. Was the link copied whole?`,
        `Не удалось прочитать «${shown}». Вся ли ссылка скопирована?`,
      ),
    ),
    h("a.button", { href: `#${view}` }, say("Start afresh", "Начать заново")),
  ];
}

/** Where the things that glide, such as cards, are now. */
function places() {
  const things = [...root.querySelectorAll("[data-glide]")];
  return new Map(
    things.map((thing) => [thing.getAttribute("data-glide"), { thing, box: thing.getBoundingClientRect() }]),
  );
}

/** @param {ReturnType<typeof places>} before */
function glide(before) {
  for (const [name, { thing, box }] of places()) {
    const from = before.get(name)?.box ?? box;
    const [x, y] = [from.x - box.x, from.y - box.y];
    if (Math.abs(x) + Math.abs(y) < 1) continue;
    thing.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { duration: 260, easing: "ease-out" });
  }
}

/** The focused control has gone, as a played card does, and no other has taken over. */
let focusLost = false;

/** @param {Element | null} before */
function keepFocus(before) {
  if (before && before !== document.body) focusLost = !before.isConnected || before.matches(":disabled");
  if (focusLost) /** @type {HTMLElement | null} */ (root.querySelector("[data-heir]"))?.focus({ preventScroll: true });
}

function draw() {
  const [before, focused] = [places(), document.activeElement];
  patch(root, asking(page));
  dropStalePlan();
  keepFocus(focused);
  if (wantsMotion()) glide(before);
}

/** Presses the button that has this key in `aria-keyshortcuts`. @param {KeyboardEvent} event */
function shortcut(event) {
  const typing =
    event.target instanceof Element && event.target.matches("input:not([type=checkbox]), textarea, select");
  if (typing || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  const target = root.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}"]`);
  if (!(target instanceof HTMLElement)) return;
  event.preventDefault();
  target.click();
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
addEventListener("keydown", shortcut);
draw();
