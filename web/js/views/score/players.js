// Who plays and by what rules: for a new sheet, or to mend those of one that is begun.

import { houseRules } from "../../cards/house-rules.js";
import { h, redraw } from "../../dom.js";
import { field } from "../../field.js";
import { say } from "../../language.js";
import { button, choice } from "../../widgets.js";

/**
 * @import { Rules } from "../../cards/house-rules.js"
 * @typedef {{ players: string[], rules: Rules }} Terms
 */

const COUNTS = [3, 4];

export class PlayersForm {
  /** What is typed but not yet applied. @type {Terms | undefined} */
  #draft;

  drop() {
    this.#draft = undefined;
  }

  /**
   * @param {import("../../../types/api.js").SheetScore | undefined} score where the names and the rules start from
   * @param {{ label: string, canResize: boolean, apply: (terms: Terms) => void }} use
   */
  draw(score, { label, canResize, apply }) {
    const { players, rules } = this.#draft ?? {
      players: score?.players.map(({ name }) => name) ?? ["", "", ""],
      rules: score?.rules ?? {},
    };
    /** @param {Partial<Terms>} change */
    const edit = (change) => {
      this.#draft = { players, rules, ...change };
      redraw();
    };
    const unnamed = (/** @type {number} */ at) => say("page-score-player", { number: at + 1 });
    const names = players.map((name, at) =>
      field({
        id: `player-${at + 1}`,
        label: unnamed(at),
        value: name,
        type: (text) => edit({ players: players.with(at, text) }),
        props: { autocapitalize: "words", "data-heir": at === 0 },
      }),
    );
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      apply({ players: players.map((name, at) => name.trim() || unnamed(at)), rules });
    };
    return h(
      "form.stack",
      { onsubmit },
      canResize &&
        choice(
          "player-count",
          say("page-score-players"),
          COUNTS.map((count) => [count, say("page-score-count", { count })]),
          players.length,
          (count) => edit({ players: [...players, ""].slice(0, count) }),
        ),
      h("div.names", {}, names),
      houseRules(rules, (rules) => edit({ rules })),
      button(label, () => {}, { type: "submit", class: "primary" }),
    );
  }
}
