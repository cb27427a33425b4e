// Dice: the nets drawn and grouped, with a cube that makes the turn between them.

import { Query } from "../api.js";
import { h, redraw } from "../dom.js";
import { EXAMPLES } from "../examples.js";
import { field } from "../field.js";
import { say } from "../language.js";
import { address, flag, go } from "../link.js";
import { button, heading, noVerdict, toggle, verdict, work } from "../widgets.js";

/**
 * @typedef {import("../api.js").Answer<"dice">} Sorted
 * @typedef {Sorted["nets"][number]} Net
 * @typedef {Sorted["dice"][number]} Die
 * @typedef {Die["turns"][number]} Turn
 */

const sorter = new Query("dice");
/** The net whose turn a cube shows, and a count that starts the cube afresh at each click. */
let shown = { net: 0, clicks: 0 };

/** Where a face has its pips, on a grid of 3 by 3. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {import("../link.js").Fields} fields */
export function dice(fields) {
  // In a link `.` stands for a space and `-` for a line end, and the signs themselves are escaped.
  const text = (fields.nets ?? "").replace(/~.|[.-]/g, (sign) => sign[1] ?? (sign === "." ? " " : "\n"));
  const state = { text, mirror: flag(fields.mirror, false), faces: fields.faces ?? "" };
  /** @param {Partial<typeof state>} change @param {import("../link.js").Change} [how] */
  const update = (change, how) => {
    const { text, mirror, faces } = { ...state, ...change };
    const nets = text.replace(/[~.-]/g, "~$&").replaceAll(" ", ".").replaceAll("\n", "-");
    go(address("dice", { nets, mirror: mirror ? "1" : undefined, faces: faces || undefined }), how);
  };
  const fresh = sorter.ask({ nets: text, mirror: state.mirror, faces: state.faces.trim() || undefined });
  const { last: answer, refusal } = sorter;
  const add = (fresh || text.trim() === "") && (() => update({ text: withRandomNet(text, fresh) }));

  return [
    heading(say("page-tab-dice"), say("page-dice-about")),
    h(
      "div.split",
      {},
      h(
        "section.panel",
        {},
        field({
          id: "nets",
          label: say("page-nets"),
          value: text,
          rows: 6,
          hint: say("page-nets-hint"),
          refusal: refusal?.field === "nets" && refusal,
          replacedBy: () => fields.nets === EXAMPLES.dice.nets,
          type: (text) => update({ text }, "typing"),
        }),
        h(
          "div.row",
          {},
          button(say("page-add-net"), add),
          button(say("page-clear"), text !== "" && (() => update({ text: "" }))),
        ),
        answer
          ? verdict("plain", say("page-dice-count", { nets: answer.nets.length, dice: answer.count }))
          : noVerdict(refusal),
        !refusal?.field && work(sorter),
        toggle(say("page-mirror"), state.mirror, (mirror) => update({ mirror })),
        field({
          id: "faces",
          label: say("page-faces"),
          value: state.faces,
          hint: say("page-faces-hint"),
          refusal: refusal?.field === "faces" && refusal,
          type: (faces) => update({ faces }, "typing"),
        }),
      ),
      h(
        "div.stack",
        {},
        answer?.dice.map((die, at) => group(die, at + 1, answer.nets)),
      ),
    ),
  ];
}

/** A count at the start, after any comments, grows by one. @param {string} text @param {Sorted} [read] */
function withRandomNet(text, read) {
  const rest = [1, 2, 3, 4, 5, 6];
  const net = Array.from({ length: 6 }, () => rest.splice(Math.floor(Math.random() * rest.length), 1));
  const counted = read?.counted ? text.replace(/(?<=^(?:\s|#.*\n)*)\d+/, String(read.nets.length + 1)) : text;
  return `${counted.trim()}\n${net.join(" ")}`.trim();
}

/** @param {Net} net */
function faces(net) {
  return Object.entries(net).map(([side, count]) => {
    const pips = PIPS[count - 1].map((at) =>
      h("circle", { cx: 5 + 5 * (at % 3), cy: 5 + 5 * Math.floor(at / 3), r: 1.9 }),
    );
    return h("svg.side", { class: side, viewBox: "0 0 20 20", "aria-hidden": true }, pips);
  });
}

/** @param {Turn} turn */
const stepsOf = (turn) => (turn.kind === "same" ? [...(turn.mirrored ? ["mirror"] : []), ...turn.quarters] : []);

/** @param {Turn} turn @param {number} first */
function turnText(turn, first) {
  const steps = stepsOf(turn).map((step) => say("page-turn-step", { step }));
  if (steps.length === 0) return say("page-lies-alike", { first });
  return say("page-from-net", { first, steps: steps.reduce((one, next) => say("page-then", { one, next })) });
}

/** @param {Die["differences"][number]} difference @param {number} at */
function differenceText(difference, at) {
  if (difference.kind !== "opposites") return h("li", {}, say("page-die-mirrored", { die: at + 1 }));
  const { number, first, second } = difference;
  return h("li", {}, say("page-die-opposites", { die: at + 1, number, first, second }));
}

/** The cube within a box for each step of its turn, the first step innermost. @param {Net} net @param {Turn} [turn] */
function cube(net, turn) {
  const steps = turn ? stepsOf(turn) : [];
  const turned = steps.reduce(
    (inner, step, at) => h("div.turn", { class: step, style: { "--order": at } }, inner),
    h("div.turn", {}, faces(net)),
  );
  return h("div.cube", { key: turn ? shown.clicks : "still" }, turned);
}

/** @param {Die} die @param {number} name @param {Net[]} nets */
function group(die, name, nets) {
  const drawn = die.nets.map((net, at) => {
    const onclick = () => {
      shown = { net, clicks: shown.clicks + 1 };
      redraw();
    };
    return h(
      "button.net",
      { type: "button", onclick, "aria-pressed": shown.net === net },
      h("span.cross", { role: "img", "aria-label": Object.values(nets[net - 1]).join(" ") }, faces(nets[net - 1])),
      h("strong", {}, say("page-net", { net })),
      at > 0 && h("small", {}, turnText(die.turns[at], die.nets[0])),
    );
  });
  const differences = h("ul.hint", {}, die.differences.map(differenceText));
  const pairs = die.opposites.map((pair) => pair.join("–")).join(", ");
  return h(
    "section.panel.die",
    {},
    h(
      "header",
      {},
      cube(die.faces, die.turns[die.nets.indexOf(shown.net)]),
      h(
        "div",
        {},
        h("h2", {}, say("page-die", { die: name })),
        h("p.hint", {}, say("page-opposite-faces")),
        h("p", {}, pairs),
      ),
    ),
    name > 4 ? h("details", {}, h("summary", {}, say("page-die-differs")), differences) : name > 1 && differences,
    h("div.nets", {}, drawn),
  );
}
