// The card table: a deal with open cards, its verdict, and play against the solver.

import { reveal } from "../../attention.js";
import { felt } from "../../cards/felt.js";
import { PACK, without } from "../../cards/names.js";
import { h } from "../../dom.js";
import { say } from "../../language.js";
import { go } from "../../link.js";
import { copyText } from "../../share.js";
import { assumptions, button, noVerdict } from "../../widgets.js";
import { adviceAddress } from "../advice/link.js";
import { oddsAddress } from "../odds/link.js";
import { ETUDES, etudeDeal, etudeOn, randomDeal, readTable, sizeOf, tableAddress } from "./deals.js";
import { discards, plans } from "./discards.js";
import { editor, laidOut } from "./editor.js";
import { judgement, scoreSheet, undealt } from "./judgement.js";
import { controls, inPlay, reply, sheet, sides } from "./play.js";
import { study } from "./study.js";
import { missingTerms, terms } from "./terms.js";
import { dealText, forgetText } from "./text.js";

/** @import { Analysis, Table, Update } from "./deals.js" */
/** @import { Study } from "./study.js" */

/** @param {import("../../link.js").Fields} fields */
export function table(fields) {
  const table = readTable(fields);
  /** @type {Update} */
  const update = (change, how) => go(tableAddress({ ...table, ...change }), how);
  /** For a control that may be far below the cards. @type {Update} */
  const show = (change) => {
    reveal(".room");
    update(change);
  };
  const unread = table.edit && dealText(table).unread;
  const found = unread ? { refused: true } : study(table);
  const playing = !table.edit && sizeOf(table.hands) !== "talon";
  if (playing) reply(table, found, update);

  return [
    toolbar(table, update),
    assumptions(),
    h(
      "div.room",
      { class: table.edit && "editing" },
      h("section.panel.summary", {}, summary(table, found, update), found.status),
      table.edit && editor(table, update, () => show({ edit: false })),
      h(
        "div.cloth",
        {},
        playing ? [felt(inPlay(table, found, update)), controls(table, found, update)] : felt(laidOut(table, update)),
        !table.edit && terms(table, update),
      ),
      !table.edit && h("div.stack.sheet", {}, details(table, found, update, show)),
    ),
  ];
}

/** @param {Table} table @param {Study} study @param {Update} update */
function summary(table, { analysis, hidden, refused }, update) {
  if (analysis) return judgement(table, analysis, hidden?.verdict);
  if (refused) return noVerdict(refused);
  if (sizeOf(table.hands) === "unfinished") return undealt(table.hands);
  return table.lead && table.contract ? noVerdict() : missingTerms(table, update);
}

/** @param {Table} table @param {Study} study @param {Update} update @param {Update} show */
function details(table, { analysis, hidden }, update, show) {
  const score = analysis?.score && scoreSheet(analysis.score);
  return [
    // Whoever names a level wants the score first.
    analysis?.bid && score,
    sizeOf(table.hands) === "talon"
      ? analysis && discards(table, analysis, show)
      : h("section.panel", {}, sides(table.you, update), analysis && sheet(table, analysis, show)),
    hidden && table.values && plans(hidden, show),
    !analysis?.bid && score,
    analysis && onward(table, analysis),
  ];
}

/** @param {Table} table @param {Update} update */
function toolbar(table, update) {
  const etude = etudeOn(table);
  /** @param {Partial<Table>} deal */
  const take = (deal) => {
    forgetText();
    if (!deal.edit) reveal(".room");
    update({ edit: false, ...deal });
  };
  const famous = ETUDES.map((other) =>
    button(say("page-etude-name", { name: other.name }), () => take(etudeDeal(other)), {
      "aria-pressed": other === etude,
    }),
  );
  return h(
    "header.toolbar",
    {},
    h("h1", {}, etude ? say("page-etude-title", { name: etude.name }) : say("page-your-deal")),
    h("div.row.etudes", { role: "group", "aria-label": say("page-etudes") }, famous),
    h(
      "div.row",
      {},
      button(say("page-random-deal"), () => take(randomDeal(table))),
      !table.edit && button(say("page-lay-out"), () => take({ edit: true }), { class: "primary" }),
    ),
  );
}

/** @param {Table} table @param {Analysis} analysis */
function onward({ hands, lead, contract }, { diagram }) {
  const [hand, discard] = [without(PACK, hands.slice(1).flat()), without(PACK, hands.flat())];
  const advice = adviceAddress({ hand, discard, lead, misere: contract === "misere" });
  return h(
    "div.row.links",
    {},
    button(say("page-copy-diagram"), () => copyText(diagram, () => say("page-diagram-note"))),
    sizeOf(hands) !== "ending" && [
      h("a.onward", { href: advice }, say("page-to-advice")),
      h("a.onward", { href: oddsAddress({ hand, discard, lead, contract }) }, say("page-to-odds")),
    ],
  );
}
