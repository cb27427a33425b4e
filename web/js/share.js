// Handing a link or a diagram to someone else.

import { h, redraw } from "./dom.js";
import { say } from "./language.js";
import { follow, here } from "./link.js";
import { button } from "./widgets.js";

/** What was last copied, and where. @type {{ text: string, note: () => string, copied: boolean, at: string } | undefined} */
let copy;

/** Copies `text`, and shows it, since some browsers refuse. @param {string} text @param {() => string} note */
export async function copyText(text, note) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = false;
  }
  copy = { text, note, copied, at: here() };
  redraw();
}

/** @param {URL} link */
export async function shareLink({ href: url, protocol, hostname, hash }) {
  // The path to a file is no use to a friend, and may name its owner.
  if (!protocol.startsWith("http")) return copyText(`lomber.html${hash}`, () => say("page-link-local"));
  if (["127.0.0.1", "localhost"].includes(hostname)) return copyText(url, () => say("page-link-local"));
  try {
    await navigator.share({ title: document.title, url });
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === "AbortError";
    if (!dismissed) await copyText(url, () => say("page-link-public", { view: hash.slice(1, hash.indexOf("?")) }));
  }
}

export function copyNotice() {
  if (copy?.at !== here()) copy = undefined;
  if (!copy) return null;
  const close = () => {
    copy = undefined;
    redraw();
  };
  return h(
    "aside.panel.notice",
    { role: "status" },
    h(
      "div.row",
      {},
      h("h2", {}, copy.copied ? say("page-copied") : say("page-copy-by-hand")),
      button(say("page-close"), close),
    ),
    h("pre", {}, copy.text),
    h("p.hint", {}, copy.note()),
  );
}

/** The link in a message, less the punctuation around it. @param {string} text */
function linkIn(text) {
  const [, before, hash] = text.match(/(?<!\S)(\S*?)(#[a-z]+\?\w+=[^\s<>[\]"«»“”]*)/) ?? [];
  // The first release wrote a pattern's brackets as they are.
  if (!hash?.startsWith("#brackets")) return hash?.replace(/[.,;:!?…)'*]+$/, "");
  return hash.replace(before.includes("(") ? /\)?[.,;:!…]*$/ : /[.,;:!…]+$/, "");
}

/** A link from another copy of the page, pasted anywhere, opens in this one. @param {Event} event @param {string | null} [text] */
function open(event, text) {
  const hash = linkIn(text ?? "");
  if (!hash) return;
  event.preventDefault();
  follow(hash);
}

addEventListener("paste", (event) => open(event, event.clipboardData?.getData("text")));
// A phone's keyboard pastes with no such event.
addEventListener("beforeinput", (event) => open(event, event.data), { capture: true });
