// What the engine says of a hand besides its odds. The advice answers each of these in whists.

import { h } from "../../dom.js";
import { say } from "../../language.js";
import { adviceAddress } from "../advice/link.js";

/** @param {import("./link.js").Outlook} outlook @param {{ unfit: boolean, hopeless: boolean, tied?: boolean }} odds */
export function remarks({ hand, lead }, { unfit, hopeless, tied }) {
  const said = unfit
    ? [say("pref-unfit")]
    : [hopeless && say("pref-hopeless"), tied && say("pref-tied")].filter(Boolean);
  const href = adviceAddress({ hand, lead, misere: !unfit && !hopeless });
  return (
    said.length > 0 &&
    h(
      "section.panel",
      { key: "remarks" },
      h("p", {}, said.join(" "), " ", h("a.onward", { href }, say("page-to-whists"))),
    )
  );
}
