// A text field: what a paste does to it, and how it shows a mistake.

import { h } from "./dom.js";
import { say } from "./language.js";
import { mistake } from "./widgets.js";

/**
 * @import { Refusal } from "../types/api.js"
 *
 * @typedef {object} Field
 * @property {string} id
 * @property {string} label
 * @property {string} value
 * @property {(text: string) => void} type
 * @property {number} [rows]
 * @property {string} [hint]
 * @property {Refusal | false} [refusal]
 * @property {(pasted: string) => boolean} [replacedBy] whether this is a new text, and no addition to the old one
 * @property {import("./dom.js").Props} [props]
 */

/** A phone's keyboard pastes by typing a whole text at once. It types no word of this length. */
const PASTE = /\n.|.{12}/;

/** The field whose last change was a paste, and its mistake before that. @type {Pick<Field, "id" | "refusal"> | undefined} */
let pasted;

/** The field, with its mistake or else its hint below it. @param {Field} field */
export function field({ id, label, value, type, rows, hint, refusal, replacedBy, props }) {
  /** @param {InputEvent & { target: HTMLInputElement }} event */
  const onbeforeinput = (event) => {
    const { data, inputType, isComposing, target } = event;
    const isPaste = data && (inputType === "insertFromPaste" || (!isComposing && PASTE.test(data)));
    pasted = isPaste ? { id, refusal } : undefined;
    if (!isPaste || event.defaultPrevented || target.selectionStart !== target.selectionEnd) return;
    if (!replacedBy?.(data)) return;
    event.preventDefault();
    target.value = rows ? data : data.replace(/\s*\n/g, " ");
    type(target.value);
  };
  // While he types, a selection would be overwritten by his next key, so it waits for a press.
  if (refusal && pasted?.id === id && pasted.refusal !== refusal) {
    pasted = undefined;
    if (document.activeElement?.id === id) queueMicrotask(() => select(id, refusal));
  }
  const control = h(rows ? "textarea" : "input", {
    id,
    value,
    rows,
    spellcheck: "false",
    autocomplete: "off",
    autocapitalize: "off",
    "aria-invalid": Boolean(refusal),
    "aria-describedby": `${id}-note`,
    onbeforeinput,
    oninput: (/** @type {any} */ event) => type(event.target.value),
    ...props,
  });
  const note = refusal ? mistake(refusal, pointer(id, refusal)) : hint && h("p.hint", {}, hint);
  return h("div.field", { key: id }, h("label", { for: id }, label), control, h("div", { id: `${id}-note` }, note));
}

/** @param {string} id @param {Refusal} refusal */
function pointer(id, refusal) {
  const props = { type: "button", onclick: () => select(id, refusal) };
  return Boolean(refusal.line) && [" ", h("button.place", props, say("page-show-place"))];
}

/** Selects the text that was refused. @param {string} id @param {Refusal} refusal */
function select(id, { line, column, found }) {
  const box = /** @type {HTMLInputElement | null} */ (document.getElementById(id));
  if (!box || !line || !column) return;
  const lines = box.value.split("\n");
  // The engine counts characters, and the box counts halves of some.
  const before = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")];
  const start = before.join("\n").length;
  // A box scrolls to its caret as it gets the focus, but not to a selection.
  box.setSelectionRange(start, start);
  box.blur();
  box.focus();
  box.setSelectionRange(start, start + (found && box.value.startsWith(found, start) ? found.length : 1));
}
