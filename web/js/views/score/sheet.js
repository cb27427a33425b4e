// The sheet that the browser keeps, and each change to it. Its text is that of `pref score`.

import { Query } from "../../api.js";
import { redraw } from "../../dom.js";
import { language } from "../../language.js";
import { Saved, saveFile } from "../../storage.js";

/**
 * @typedef {import("../../api.js").Answer<"pref/sheet">} Sheet
 * @typedef {import("../../api.js").Question<"pref/sheet">} Change
 *
 * @typedef {object} Kept
 * @property {string} text empty until a sheet is begun
 * @property {number} [at] the deal that is being mended
 * @property {string[]} [answers] about the deal that is being entered
 * @property {string} [before] the text before its last change
 */

/** @type {Saved<Kept>} */
export const saved = new Saved("score", 1, ({ text, before = "" }) =>
  [text, before].every((it) => typeof it === "string"),
);

export const [reading, changing] = [new Query("pref/sheet"), new Query("pref/sheet")];

/** It stays on show until the next one comes. @type {Sheet | undefined} */
let shown;

/** @param {Kept} kept */
export function sheetOf({ text, at, answers }) {
  shown = reading.ask({ text, at, answers, language }) ?? shown;
  return reading.refusal ? undefined : shown;
}

/** The last sheet that was on show, whose players are likely to play again. */
export const lastSheet = () => shown;

/**
 * @param {string} text the sheet as the user saw it. If another tab has changed it since, that change stands
 * @param {Change} request @param {() => void} [then]
 */
export function change(text, request, then) {
  changing.send({ text: text || undefined, language, ...request }, (sheet) => {
    const kept = saved.read() ?? { text: "" };
    if (kept.text !== text) return;
    shown = sheet;
    saved.write({
      text: sheet.text,
      at: sheet.at ?? undefined,
      answers: sheet.steps.flatMap((step) => step.answer ?? []),
      before: sheet.text === text ? kept.before : text,
    });
    then?.();
  });
  redraw();
}

/** Puts another text in the sheet's place, with no deal half entered. @param {string} text @param {string} [before] */
export function replace(text, before) {
  changing.abandon();
  saved.write({ text, before });
}

/** @param {string} text */
export const save = (text) => saveFile(`pulka-${new Date().toLocaleDateString("sv")}.txt`, text);
