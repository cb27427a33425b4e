// Dice: the nets drawn and grouped, with a cube that makes the turn between them.

import { Query } from "../api.js";
import { h, redraw } from "../dom.js";
import { counted, say } from "../language.js";
import { address, flag, go } from "../link.js";
import { button, field, heading, toggle, verdict, work } from "../widgets.js";

/**
 * @typedef {Record<string, number>} Net the number on each face
 * @typedef {{ mirrored: boolean, quarters: string[] }} Turn
 * @typedef {{ kind: string, number?: number, first?: number, second?: number }} Difference
 * @typedef {{ nets: number[], faces: Net, opposites: number[][], turns: Turn[], differences: Difference[] }} Die
 */

/** @type {Query<{ count: number, dice: Die[], nets: Net[] }>} */
const sorter = new Query("dice");
const EXAMPLE = "1 2 6 4 5 3\n4 3 6 2 5 1\n4 1 3 6 2 5\n5 6 2 3 1 4\n2 1 6 4 5 3\n6 5 4 2 3 1";
/** The net whose turn a cube shows, and a count that starts the cube afresh at each click. */
let shown = { net: 0, clicks: 0 };

/** Where a face has its pips, on a grid of 3 by 3. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @returns {Record<string, string>} */
const quarterNames = () => ({
  "top-to-front": say("tip the top to the front", "верх вперёд"),
  "top-to-back": say("tip the top to the back", "верх назад"),
  "top-to-left": say("tip the top to the left", "верх влево"),
  "top-to-right": say("tip the top to the right", "верх вправо"),
  "front-to-left": say("spin the front to the left", "перёд влево"),
  "front-to-right": say("spin the front to the right", "перёд вправо"),
});

/** @param {import("../link.js").Fields} fields */
export function dice(fields) {
  // In a link `.` stands for a space and `-` for a line end, and the signs themselves are escaped.
  const text =
    fields.nets === undefined
      ? EXAMPLE
      : fields.nets.replace(/~.|[.-]/g, (sign) => sign[1] ?? (sign === "." ? " " : "\n"));
  const state = { text, mirror: flag(fields.mirror, false), faces: fields.faces ?? "" };
  /** @param {Partial<typeof state>} change @param {import("../link.js").Change} [how] */
  const update = (change, how) => {
    const { text, mirror, faces } = { ...state, ...change };
    const nets = text.replace(/[~.-]/g, "~$&").replaceAll(" ", ".").replaceAll("\n", "-");
    go(address("dice", { nets, mirror: mirror ? "1" : undefined, faces: faces || undefined }), how);
  };
  sorter.ask({ nets: text, mirror: state.mirror, faces: state.faces.trim() || undefined });
  const { last: answer, refusal } = sorter;

  return [
    heading(
      say("Dice", "Кубики"),
      say(
        "Which nets fold into the same die? Click a net to see the turn that matches it.",
        "Какие развёртки складываются в один и тот же кубик? Нажмите на развёртку, чтобы увидеть поворот.",
      ),
    ),
    h(
      "div.split",
      {},
      h(
        "section.panel",
        {},
        field({
          id: "nets",
          label: say("Nets", "Развёртки"),
          value: text,
          rows: 8,
          hint: say(
            "One net a line: the numbers 1 to 6. Their count may come first.",
            "По развёртке в строке: числа от 1 до 6. В начале может стоять их количество.",
          ),
          refusal: refusal?.field === "nets" && refusal,
          type: (text) => update({ text }, "touch"),
        }),
        h(
          "div.row",
          {},
          button(say("Add a random net", "Добавить случайную"), () => update({ text: withRandomNet(text) })),
          button(say("Clear", "Очистить"), text !== "" && (() => update({ text: "" }))),
        ),
        toggle(say("A mirror image is the same die", "Зеркальный кубик считать тем же"), state.mirror, (mirror) =>
          update({ mirror }),
        ),
        field({
          id: "faces",
          label: say("Order of the faces", "Порядок граней"),
          value: state.faces,
          props: { placeholder: "left,right,top,front,bottom,back" },
          hint: say(
            "Unless changed: left, right, top, front, bottom, back.",
            "Если не менять: левая, правая, верхняя, передняя, нижняя, задняя.",
          ),
          refusal: refusal?.field === "faces" && refusal,
          type: (faces) => update({ faces }, "touch"),
        }),
      ),
      h(
        "div.stack",
        {},
        h(
          "section.panel",
          {},
          !refusal?.field && work(sorter),
          answer ? judgement(answer.nets.length, answer.count) : verdict("plain", "…"),
        ),
        answer?.dice.map((die, at) => group(die, at + 1, answer.nets)),
      ),
    ),
  ];
}

/** A count at the start would no longer hold, so it goes. @param {string} text */
function withRandomNet(text) {
  const rest = [1, 2, 3, 4, 5, 6];
  const net = Array.from({ length: 6 }, () => rest.splice(Math.floor(Math.random() * rest.length), 1));
  return `${text.replace(/^\s*\d+\s*\n/, "").trim()}\n${net.join(" ")}`.trim();
}

/** @param {number} nets @param {number} dice */
function judgement(nets, dice) {
  const kinds = say(
    dice === 1 ? "1 die" : `${dice} different dice`,
    counted(dice, "", ["кубик", "разных кубика", "разных кубиков"]),
  );
  return verdict("plain", `${counted(nets, "net", ["развёртка", "развёртки", "развёрток"])}, ${kinds}`);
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

/** @param {Turn} turn @param {number} first */
function turnText({ mirrored, quarters }, first) {
  const steps = [
    ...(mirrored ? [say("swap left and right in a mirror", "отразить слева направо")] : []),
    ...quarters.map((name) => quarterNames()[name]),
  ];
  if (steps.length === 0) return say(`Lies as net ${first} does`, `Лежит так же, как № ${first}`);
  return say(`From net ${first}: ${steps.join(", then ")}`, `Из № ${first}: ${steps.join(", затем ")}`);
}

/** @param {Difference} difference @param {number} at */
function differenceText({ kind, number, first, second }, at) {
  const why =
    kind === "opposites"
      ? say(
          `${number} is opposite ${second} here and ${first} there`,
          `напротив ${number} здесь ${second}, а там ${first}`,
        )
      : say("it is its mirror image", "это его зеркальное отражение");
  return h("li", {}, say(`Not die ${at + 1}: ${why}.`, `Не кубик ${at + 1}: ${why}.`));
}

/** The cube within a box for each step of its turn, the first step innermost. @param {Net} net @param {Turn} [turn] */
function cube(net, turn) {
  const steps = turn ? [...(turn.mirrored ? ["mirror"] : []), ...turn.quarters] : [];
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
      h("strong", {}, say(`Net ${net}`, `Развёртка № ${net}`)),
      at > 0 && h("small", {}, turnText(die.turns[at], die.nets[0])),
    );
  });
  const differences = h("ul.hint", {}, die.differences.map(differenceText));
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
        h("h2", {}, say(`Die ${name}`, `Кубик ${name}`)),
        h(
          "p",
          {},
          say("Opposite faces: ", "Противоположные грани: "),
          die.opposites.map((pair) => pair.join("–")).join(", "),
        ),
        name > 4
          ? h(
              "details",
              {},
              h("summary", {}, say("How it differs from those above", "Чем он отличается от предыдущих")),
              differences,
            )
          : differences,
      ),
    ),
    h("div.nets", {}, drawn),
  );
}
