// Pursuit: set up a maze, watch the chase, or run as the Hare.

import { Query } from "../../api.js";
import { reveal } from "../../attention.js";
import { h } from "../../dom.js";
import { say } from "../../language.js";
import { go } from "../../link.js";
import { explain } from "../../refusals.js";
import { assumptions, button, choice, heading, iconButton, noVerdict, soon, verdict, work } from "../../widgets.js";
import { board } from "./board.js";
import { brush, editor, mazeText } from "./editor.js";
import { cellsOf, huntAddress, isFree, readHunt, same } from "./maze.js";

/**
 * @import { Cell } from "../../link.js"
 * @import { Hunt, Update } from "./maze.js"
 * @typedef {import("../../api.js").Answer<"pursuit">} Answer
 * @typedef {{ scene: Partial<import("./board.js").Scene>, status?: import("../../dom.js").Child,
 *   controls: import("../../dom.js").Child, hint: string }} Mode
 */

const solver = new Query("pursuit");
let playing = false;

/** @param {import("../../link.js").Fields} fields */
export function pursuit(fields) {
  const hunt = readHunt(fields);
  const { rows, wolves, hare, rules, mode } = hunt;
  /** @type {Update} */
  const update = (change, how) => go(huntAddress({ ...hunt, ...change }), how);
  const { unread, refusal } = mode === "edit" ? mazeText(hunt) : {};
  const question = { maze: rows.join("\n"), rules, wolves, hare, steps: mode === "run" ? hunt.steps : [] };
  const answer = unread ? undefined : solver.ask(question);
  if (unread) solver.abandon();
  const { scene, status, controls, hint } = (mode === "edit" ? setUp : mode === "watch" ? watch : run)(
    hunt,
    answer,
    update,
  );

  // The text may be folded away, or far below.
  const why = refusal && `${say("page-maze-as-text")}. ${explain(refusal)}`;
  /** @type {[string, string][]} */
  const modes = ["edit", "watch", "run"].map((mode) => [mode, say("page-mode-name", { mode })]);
  /** @param {string} mode */
  const enter = (mode) => {
    playing = mode === "watch";
    reveal(".board-first");
    update({ mode, steps: [], at: 0 });
  };
  return [
    heading(say("page-pursuit-title"), say("page-pursuit-about")),
    h(
      "div.split.board-first",
      {},
      h(
        "section.panel.outcome",
        {},
        status ?? (solver.last ? judgement(solver.last) : noVerdict(unread || solver.refusal, why)),
        work(solver),
      ),
      h("div.stage", {}, board({ rows, wolves, hare, heat: new Map(), ...scene }), h("p.hint", {}, hint)),
      h(
        "section.panel.options",
        {},
        choice("mode", say("page-mode"), modes, mode, enter),
        controls,
        rulesChoice(rules, update),
      ),
    ),
  ];
}

/** @param {string} rules @param {Update} update */
function rulesChoice(rules, update) {
  /** @type {[string, string][]} */
  const names = ["statement", "touch", "classic"].map((rules) => [rules, say("page-rules-name", { rules })]);
  return h(
    "div",
    {},
    choice("rules", say("page-rules"), names, rules, (rules) => update({ rules, steps: [], at: 0 })),
    h("p.hint", {}, say("page-rules-meaning", { rules })),
    assumptions(),
  );
}

/** @param {Answer} answer */
function judgement({ moves, first_move, safe }) {
  if (moves !== null) {
    const cells = first_move?.map(([x, y]) => say("page-cell", { x, y })).join("; ") ?? "";
    return verdict("bad", say("page-caught-in", { count: moves }), say("page-first-move", { cells }));
  }
  const distance = safe && "distance" in safe ? safe.distance : 0;
  return verdict("good", say("page-hare-escapes"), say("page-why-safe", { kind: safe?.kind ?? "", distance }));
}

/** @param {{ kind: string }} ending */
const ended = ({ kind }) => say("page-chase-ending", { kind });

/** @param {Hunt} hunt @param {Answer | undefined} _ @param {Update} update @returns {Mode} */
function setUp(hunt, _, update) {
  const heat = new Map();
  for (const [x, y] of cellsOf(hunt.rows)) {
    const value = solver.last?.heat[y - 1]?.[x - 1];
    if (value !== 0 && isFree(hunt.rows, [x, y])) heat.set(`${x},${y}`, value);
  }
  return {
    scene: { heat, ...(!mazeText(hunt).refusal && brush(hunt, update)) },
    controls: editor(hunt, update),
    hint: say("page-heat-key"),
  };
}

/** @param {Hunt} hunt @param {Answer | undefined} answer @param {Update} update @returns {Mode} */
function watch(hunt, answer, update) {
  const frames = [{ wolves: hunt.wolves, hare: hunt.hare }];
  for (const { wolves, hare } of answer?.chase.turns ?? []) {
    frames.push({ wolves, hare: frames[frames.length - 1].hare });
    if (hare) frames.push({ wolves, hare });
  }
  const last = frames.length - 1;
  const at = Math.min(hunt.at, last);
  const moving = playing && at < last;
  if (moving) soon("frame", 350, () => update({ at: at + 1 }, "touch"));
  /** @param {number} to @param {boolean} [onwards] */
  const seek =
    (to, onwards = false) =>
    () => {
      playing = onwards;
      update({ at: to }, "touch");
    };
  return {
    scene: frames[at],
    controls: [
      h(
        "div.row",
        {},
        iconButton("start", say("page-to-start"), at > 0 && seek(0)),
        iconButton("back", say("page-step-back"), at > 0 && seek(at - 1), "ArrowLeft"),
        button(moving ? say("page-pause") : say("page-play"), moving ? seek(at) : seek(at < last ? at : 0, true), {
          class: "primary",
        }),
        iconButton("forward", say("page-step-forward"), at < last && seek(at + 1), "ArrowRight"),
        iconButton("end", say("page-to-end"), at < last && seek(last)),
      ),
      h(
        "p",
        {},
        say("page-move-number", { number: Math.ceil(at / 2) }),
        " ",
        answer && at === last && ended(answer.chase.ending),
      ),
    ],
    hint: say("page-both-best"),
  };
}

/** @param {Hunt} hunt @param {Answer | undefined} answer @param {Update} update @returns {Mode} */
function run({ steps, rules }, answer, update) {
  const now = solver.last?.run;
  const choices = now?.choices ?? [];
  /** @param {Cell} cell */
  const stepTo = (cell) => {
    const legal = choices.some((choice) => same(choice.hare, cell));
    return legal ? () => answer && update({ steps: [...steps, cell] }) : undefined;
  };
  /** @param {string} arrow @param {string} name @param {string} key @param {number} right @param {number} down */
  const way = (arrow, name, key, right, down) =>
    button(arrow, now && stepTo([now.hare[0] + right, now.hare[1] + down]), {
      "aria-label": name,
      title: name,
      "aria-keyshortcuts": key,
    });
  const made = now && say("page-wolves-made", { count: now.moves_made });
  return {
    scene: now
      ? {
          wolves: now.wolves,
          hare: now.hare,
          heat: new Map(choices.map((choice) => [String(choice.hare), choice.moves])),
          press: (cell) => stepTo(cell)?.(),
        }
      : {},
    status: now && verdict("plain", now.ending ? ended(now.ending) : say("page-your-move"), made),
    controls: [
      h(
        "div.row",
        {},
        way("←", say("page-left"), "ArrowLeft", -1, 0),
        way("↑", say("page-up"), "ArrowUp", 0, -1),
        way("↓", say("page-down"), "ArrowDown", 0, 1),
        way("→", say("page-right"), "ArrowRight", 1, 0),
        rules === "classic" && way(say("page-stay"), say("page-stay"), ".", 0, 0),
      ),
      h(
        "div.row",
        {},
        button(say("page-undo"), steps.length > 0 && (() => update({ steps: steps.slice(0, -1) }))),
        button(say("page-start-again"), steps.length > 0 && (() => update({ steps: [] }))),
      ),
    ],
    hint: say("page-run-key"),
  };
}
