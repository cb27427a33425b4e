// Entering a deal, or mending one: a question at a time, each answered with a tap.

import { signed } from "../../cards/faces.js";
import { STRAINS, callText } from "../../cards/names.js";
import { h } from "../../dom.js";
import { say } from "../../language.js";
import { button, grid } from "../../widgets.js";
import { change } from "./sheet.js";

/**
 * @import { EntryStep } from "../../../types/api.js"
 * @import { Sheet } from "./sheet.js"
 */

/** A count stays beside its call. @param {string} line */
export const lineText = (line) => signed(line.replace(/ (?=\d+(,|$))/g, "\u00a0"));

/** @param {Sheet} sheet */
export function entry({ text, score, lines, at, steps }) {
  const names = score.players.map(({ name }) => name);
  const [done, open] = [steps.slice(0, -1), steps[steps.length - 1]];
  const answers = done.map((step) => step.answer ?? "");
  /** @param {string[]} answers */
  const answer = (answers) => change(text, { at: at ?? undefined, answers });

  const chips = done.map((step, count) =>
    button(signed(answerText(step, names)), () => answer(answers.slice(0, count)), {
      class: "answered",
      title: say("page-score-change"),
    }),
  );
  const key = `${at} ${lines.length} ${answers}`;
  const options = open.options.map((option, place) =>
    button(signed(optionText(open, option, names)), () => answer([...answers, option]), {
      key: `${key} ${option}`,
      "data-heir": place === 0,
    }),
  );
  const question = say("page-score-question", { topic: open.topic, name: names[open.players[0]] ?? "" });
  const props = { class: ["answers", open.topic] };
  return [
    h("div.row", {}, h("h2", {}, say("page-score-deal", { number: (at ?? lines.length) + 1 })), chips),
    at !== null && h("p.hint", {}, say("page-score-instead"), " ", lineText(lines[at])),
    h("p.question", { role: "status" }, question),
    open.topic === "contract"
      ? grid("contracts", question, STRAINS.length, options, props)
      : h("div", { role: "group", "aria-label": question, ...props }, options),
    at !== null &&
      h(
        "div.row",
        {},
        button(say("page-score-remove"), () => change(text, { at, remove: true })),
        button(say("page-score-leave"), () => change(text, {})),
      ),
  ];
}

/** @param {EntryStep} step @param {string} option @param {string[]} names */
function optionText({ topic, players }, option, names) {
  if (option === "all-pass") return say("page-score-all-pass");
  if (topic === "dealer" || topic === "declarer") return names[Number(option)];
  if (topic === "contract" || option === "give-up") return callText(option);
  if (topic !== "defence") return option;
  const calls = option.split(" ");
  if (calls[0] === calls[1]) return say("page-score-both", { call: calls[0] });
  // His partner has passed.
  const caller = calls[0] === "pass" ? 1 : 0;
  return say("page-score-alone", { name: names[players[caller]], call: calls[caller] });
}

/** @param {EntryStep} step @param {string[]} names */
function answerText(step, names) {
  const answer = optionText(step, step.answer ?? "", names);
  return say("page-score-answer", { topic: step.topic, name: names[step.players[0]] ?? "", answer });
}
