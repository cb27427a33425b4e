// The sheet of a live table: the settlement, the next deal, the paper and each deal's line.

import { reveal } from "../../attention.js";
import { rulesSummary } from "../../cards/house-rules.js";
import { paper, settlement } from "../../cards/paper.js";
import { h, redraw } from "../../dom.js";
import { say } from "../../language.js";
import { copyText } from "../../share.js";
import { askFirst, button, folded, heading, mistake, verdict, work } from "../../widgets.js";
import { entry, lineText } from "./entry.js";
import { opening } from "./opening.js";
import { PlayersForm } from "./players.js";
import { change, changing, lastSheet, reading, replace, save, saved, sheetOf } from "./sheet.js";

/** @import { Sheet } from "./sheet.js" */

const form = new PlayersForm();
const LATEST_LINES = 10;
let showsAll = false;

export function score() {
  const kept = saved.read() ?? { text: "" };
  const { text, before } = kept;
  const warning = saved.warning(text !== "" && (() => save(text)));
  const title = heading(say("page-score-title"), say("page-score-about"));
  if (saved.isUnreadable) return [title, h("div.stack", {}, warning, h("div.row", {}, startAnew("")))];
  const undo = before && button(say("page-score-undo"), () => replace(before));
  if (text === "") return [title, warning, beginning(before)];

  const sheet = sheetOf(kept);
  if (!sheet) {
    const ways = reading.refusal && h("div.row", {}, saving(text), undo, startAnew(text));
    return [title, h("div.stack", {}, work(reading), ways)];
  }
  const last = sheet.lines.at(-1);
  return [
    h("h1.unseen", {}, say("page-score-title")),
    warning,
    settlement(sheet.score),
    h(
      "div.pulka",
      {},
      h(
        "section.panel",
        { id: "entry" },
        sheet.score.pool_left === 0 && verdict("good", say("page-score-left", { left: 0 })),
        entry(sheet),
        !isAboutPlayers() && changing.refusal && mistake(changing.refusal),
        sheet.at === null &&
          (last || undo) &&
          h("div.work.latest", {}, h("p.hint", {}, last && lineText(`${sheet.lines.length}. ${last}`)), undo),
      ),
      h("figure", {}, paper(sheet.score), h("figcaption.hint", {}, progress(sheet))),
      h("div.stack", {}, lines(sheet), keeping(sheet)),
    ),
  ];
}

/** The address does not hold the sheet, so it is shared as text. False if there is none. */
export function copySheet() {
  const text = saved.read()?.text;
  if (text) copyText(text, () => say("page-score-copied"));
  return Boolean(text);
}

const isAboutPlayers = () => ["players", "rules"].includes(changing.refusal?.field ?? "");

/** @param {string | undefined} before the sheet that was put away */
function beginning(before) {
  const apply = (/** @type {import("./players.js").Terms} */ terms) => change("", terms, () => form.drop());
  return h(
    "div.pulka",
    {},
    h(
      "section.panel",
      {},
      form.draw(lastSheet()?.score, { label: say("page-score-begin"), canResize: true, apply }),
      changing.refusal && mistake(changing.refusal),
      before && button(say("page-score-back"), () => replace(before)),
    ),
    opening(),
  );
}

/** @param {Sheet} sheet */
function progress({ score }) {
  return `${rulesSummary(score.rules)}. ${say("page-score-left", { left: score.pool_left })}`;
}

/** The deals from the latest. @param {Sheet} sheet */
function lines({ text, lines, at }) {
  if (lines.length === 0) return null;
  const first = showsAll ? 0 : Math.max(lines.length - LATEST_LINES, 0);
  const rows = lines.slice(first).map((line, count) => {
    const number = first + count;
    const content = [h("span.hint", {}, number + 1), " ", h("span", {}, lineText(line))];
    const onclick = () =>
      change(text, { at: number }, () => {
        // A long list would be drawn again at each tap.
        showsAll = false;
        reveal("#entry");
      });
    // The button goes, so the focus passes to the question.
    const row =
      number === at ? h("p", { "aria-current": true }, content) : h("button", { type: "button", onclick }, content);
    return h("li", { key: number }, row);
  });
  const flip = () => {
    showsAll = !showsAll;
    redraw();
  };
  const more = showsAll ? say("page-show-fewer") : say("page-show-all", { count: lines.length });
  return h(
    "section.panel.chart",
    {},
    h("h2", {}, say("page-score-deals")),
    h("p.hint", {}, say("page-score-mend")),
    lines.length > LATEST_LINES && h("div.row", {}, button(more, flip)),
    h("ol.deals", {}, rows.reverse()),
  );
}

/** @param {Sheet} sheet */
function keeping({ text, score }) {
  const apply = (/** @type {import("./players.js").Terms} */ terms) => change(text, terms, () => form.drop());
  return h(
    "section.panel",
    {},
    h("div.row", {}, saving(text), button(say("page-score-copy"), copySheet), startAnew(text)),
    folded(
      "players",
      say("page-score-terms"),
      form.draw(score, { label: say("page-score-apply"), canResize: score.deals === 0, apply }),
      isAboutPlayers() && changing.refusal && mistake(changing.refusal),
    ),
  );
}

/** @param {string} text */
const saving = (text) => button(say("page-save-file"), () => save(text));

/** @param {string} text */
function startAnew(text) {
  return askFirst(say("page-score-new"), say("page-score-sure"), () => {
    form.drop();
    replace("", text);
  });
}
