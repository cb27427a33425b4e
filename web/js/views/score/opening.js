// Opening a sheet that was saved or typed: from a file, or pasted.

import { Query } from "../../api.js";
import { h, redraw } from "../../dom.js";
import { field } from "../../field.js";
import { say } from "../../language.js";
import { button } from "../../widgets.js";
import { replace, saved } from "./sheet.js";

/** More than a request may hold in any encoding, so that a longer file is refused and never cut short. */
const MOST_BYTES = 1 << 20;

const checking = new Query("pref/sheet");
/** A text that is refused stays here to be mended. */
let typed = "";

/** @param {string} text */
function type(text) {
  typed = text;
  checking.abandon();
  redraw();
}

/** @param {string} text */
function open(text) {
  type(text);
  checking.send({ text }, () => {
    // Another tab may have begun a sheet meanwhile.
    if (saved.read()?.text) return;
    type("");
    replace(text);
  });
}

/** As Notepad and Excel save text. @param {File} file */
async function decoded(file) {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[1] + bytes[0] === 0xff + 0xfe ? bytes[0] : 0];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1251").decode(bytes);
  }
}

export function opening() {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = async ({ target }) => {
    const [file] = target.files ?? [];
    if (file) open(await decoded(file));
    // The same file may be chosen again once it is mended.
    target.value = "";
  };
  return h(
    "section.panel",
    {},
    h("h2", {}, say("page-score-open-title")),
    h("label.button.file", {}, say("page-score-choose-file"), h("input", { type: "file", onchange })),
    field({
      id: "sheet",
      label: say("page-score-paste"),
      value: typed,
      rows: 4,
      type,
      refusal: checking.refusal,
      props: { placeholder: say("page-score-sample") },
    }),
    button(say("page-score-open"), typed.trim() !== "" && (() => open(typed))),
  );
}
