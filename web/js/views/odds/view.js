// The odds of a hand: with ten cards, of the bid; with twelve, of each discard.

import { Draft, Query } from "../../api.js";
import { chip, face, sign } from "../../cards/faces.js";
import {
  cardName,
  handText,
  readCards,
  readContract,
  readHand,
  readSeat,
  sorted,
  tricks,
  without,
  writeCards,
  writeHand,
} from "../../cards/names.js";
import { contractChoice, leadChoice, pack } from "../../cards/pickers.js";
import { h, redraw } from "../../dom.js";
import { number, percent, say } from "../../language.js";
import { BadLink, address, flag, go } from "../../link.js";
import { button, field, heading, toggle, verdict, work } from "../../widgets.js";
import { tableAddress } from "../table/deals.js";
import { bars, columns, dial } from "./charts.js";

/**
 * @import { Child } from "../../dom.js"
 * @typedef {{ hand: string[], discard: string[], lead: number, contract: string, open?: boolean }} Outlook
 * @typedef {(change: Partial<Outlook>) => void} Update
 * @typedef {{ discard: string[], made: number, first_card: string | null }} Discard
 * @typedef {{ left: number, right: number, layouts: number, made: number }} Split
 */

/**
 * @type {Query<{ cases: number, made: number, layouts: number, talons: (Discard & { talon: string[] })[],
 *   cards: { card: string, cases: number, made: number }[] }>}
 */
const bid = new Query("pref/bid");
/** @type {Query<{ layouts: number, discards: Discard[] }>} */
const ranking = new Query("pref/discard");
/**
 * @type {Query<{ layouts: number, made: number, first_card: string | null,
 *   suits: { suit: string, clean: boolean, splits: Split[] }[], catching: { hands: string[][], leader: number } | null }>}
 */
const misere = new Query("pref/odds");
/** @type {Query<{ tricks: number[], layouts: number, average: number, tricks_first_card: string | null }>} */
const spread = new Query("pref/odds");
/** @type {Draft<{ cards: string[] }>} */
const draft = new Draft("pref/cards");

const EXAMPLE = { hand: "79JA.789.79J.8K", lead: "3" };
const SHORT_LIST = 8;
/** The long lists that are shown whole. @type {Set<string>} */
const unfolded = new Set();

/** @param {Outlook} outlook */
export function oddsAddress({ hand, discard, lead, contract, open }) {
  const fields = { hand: writeHand(hand), discard: writeCards(discard), lead: String(lead), contract };
  return address("odds", { ...fields, open: open ? "1" : undefined });
}

/** @param {import("../../link.js").Fields} fields @returns {Outlook} */
function readOutlook(fields) {
  const { hand = "", lead } = fields.hand === undefined ? { ...EXAMPLE, ...fields } : fields;
  const [cards, discard] = [readHand(hand), readCards(fields.discard)];
  if (discard.length > 2 || without(discard, cards).length > 0) throw new BadLink(fields.discard);
  return {
    hand: cards,
    discard,
    lead: readSeat(lead),
    contract: readContract(fields.contract),
    open: flag(fields.open, false),
  };
}

/** @param {import("../../link.js").Fields} fields */
export function odds(fields) {
  const outlook = readOutlook(fields);
  /** @type {Update} */
  const update = (change) => go(oddsAddress({ ...outlook, ...change }));
  const size = outlook.hand.length;
  let results;
  if (size === 12) results = afterTalon(outlook, update);
  else if (size === 10 && outlook.contract === "misere") results = beforeTalon(outlook, update);
  else
    results = h(
      "section.panel",
      {},
      verdict(
        "plain",
        say(`Cards chosen: ${size}`, `Выбрано карт: ${size}`),
        say(
          "Choose ten to weigh a misère bid, or twelve, with the talon, for the discard and the tricks of any contract.",
          "Выберите десять, чтобы оценить заявку мизера, или двенадцать, с прикупом, чтобы узнать снос и взятки в любом контракте.",
        ),
      ),
    );
  return [
    heading(
      say("The odds of a hand", "Шансы руки"),
      say(
        "Counted exactly, over every way that the other cards can lie. The defenders play with open cards and know the discard.",
        "Точный подсчёт по всем раскладам остальных карт. Вистующие играют в открытую и знают снос.",
      ),
    ),
    h("div.split", {}, form(outlook, update), h("div.stack", {}, results)),
  ];
}

/** @param {Outlook} outlook @param {Update} update */
function form({ hand, lead, contract, open }, update) {
  /** @param {string[]} cards */
  const hold = (cards) => update({ hand: sorted(cards), discard: [] });
  return h(
    "section.panel",
    {},
    pack(
      (card) => ({ chosen: hand.includes(card), full: hand.length >= 12 && !hand.includes(card) }),
      (card) => hold(hand.includes(card) ? without(hand, [card]) : [...hand, card]),
    ),
    field({
      id: "hand",
      label: say(`Ten or twelve cards (now ${hand.length})`, `Десять или двенадцать карт (сейчас ${hand.length})`),
      value: draft.text(handText(hand)),
      refusal: draft.refusal,
      type: (cards) => draft.type(cards, { cards }, ({ cards }) => hold(cards)),
    }),
    h("div.row", {}, button(say("Clear", "Очистить"), hand.length > 0 && (() => hold([])))),
    contractChoice(contract, (contract) => update({ contract })),
    leadChoice(lead, (lead) => update({ lead })),
    lead === 1 &&
      toggle(say("He leads after seeing their hands", "Ходит, уже увидев их карты"), Boolean(open), (open) =>
        update({ open }),
      ),
  );
}

/** @param {string} title @param {string} about @param {Child[]} content */
function chart(title, about, ...content) {
  return h("section.panel.chart", { key: title }, h("h2", {}, title), h("p.hint", {}, about), content);
}

/** The top of a long list, and a button for the rest. @param {string} name @param {Parameters<typeof bars>[0]} rows */
function folded(name, rows) {
  const whole = unfolded.has(name);
  const flip = () => {
    if (!unfolded.delete(name)) unfolded.add(name);
    redraw();
  };
  const label = whole ? say("Show fewer", "Свернуть") : say(`Show all ${rows.length}`, `Показать все: ${rows.length}`);
  return [bars(whole ? rows : rows.slice(0, SHORT_LIST)), h("div.row", {}, button(label, flip))];
}

/** @param {string | null} card */
const firstLead = (card) => card && [say("lead ", "ход "), chip(card)];

/** @param {Outlook} outlook @param {Update} update */
function beforeTalon({ hand, lead, open }, update) {
  const odds = bid.ask({ hand: hand.join(" "), lead, open_lead: open });
  const title = say("If you bid misère", "Если заявить мизер");
  if (!odds)
    return h(
      "section.panel",
      {},
      verdict("plain", title, say("Trying all 231 talons.", "Перебираем все 231 прикуп.")),
      work(bid),
    );
  const [made, cases] = [number(odds.made), number(odds.cases)];
  const safe = odds.talons.filter((talon) => talon.made === odds.layouts).length;
  return [
    h(
      "section.panel.chance",
      {},
      dial(odds.made, odds.cases),
      verdict(
        "plain",
        title,
        say(
          `It is made in ${made} of ${cases} cases, with the best discard after each talon.`,
          `Он играется в ${made} случаях из ${cases} при лучшем сносе после каждого прикупа.`,
        ),
        say(`Talons that make it certain: ${safe} of 231.`, `Прикупов, с которыми он чистый: ${safe} из 231.`),
      ),
    ),
    h(
      "div.charts",
      {},
      chart(
        say("Cards that help", "Какие карты помогают"),
        say("The chance if the talon holds this card.", "Шанс, если эта карта лежит в прикупе."),
        bars(odds.cards.map(({ card, cases, made }) => ({ label: chip(card), part: made, whole: cases }))),
      ),
      chart(
        say("Talons, worst first", "Прикупы, от худшего"),
        say("Each with its best discard. Choose one to take it.", "Каждый с лучшим сносом. Выберите, чтобы взять его."),
        folded(
          "talons",
          odds.talons.toReversed().map(({ talon, discard, made }) => ({
            label: talon.map(chip),
            part: made,
            whole: odds.layouts,
            note: [say("out ", "снос "), discard.map(chip)],
            onclick: () => update({ hand: sorted([...hand, ...talon]), discard }),
          })),
        ),
      ),
    ),
  ];
}

/** @param {Outlook} outlook @param {Update} update */
function afterTalon(outlook, update) {
  const { hand, lead, contract, open } = outlook;
  const ranked = contract === "misere" ? ranking.ask({ hand: hand.join(" "), lead, open_lead: open }) : undefined;
  const discard = outlook.discard.length > 0 ? outlook.discard : (ranked?.discards[0].discard ?? []);
  const question = {
    hand: without(hand, discard).join(" "),
    discard: discard.join(" "),
    lead,
    open_lead: open,
    contract,
  };
  const chosen = discard.length === 2;
  return [
    twelve(hand, discard, update),
    contract === "misere" && [
      chosen && chance(question),
      h(
        "div.charts",
        {},
        chart(
          say("Discards, best first", "Сносы, от лучшего"),
          say("How often the misère stands after each.", "Как часто мизер не ловится после каждого."),
          work(ranking),
          ranked &&
            folded(
              "discards",
              ranked.discards.map((odds) => ({
                label: odds.discard.map(chip),
                part: odds.made,
                whole: ranked.layouts,
                note: firstLead(odds.first_card),
                chosen: without(odds.discard, discard).length === 0,
                onclick: () => update({ discard: odds.discard }),
              })),
            ),
        ),
        chosen && danger(question),
      ),
    ],
    chosen && distribution(question),
  ];
}

/** The hand, with the discard drawn out of it. @param {string[]} hand @param {string[]} discard @param {Update} update */
function twelve(hand, discard, update) {
  const cards = hand.map((card) => {
    const out = discard.includes(card);
    const onclick = () =>
      update({ discard: out ? without(discard, [card]) : [...discard.slice(0, discard.length % 2), card] });
    return h(
      "div.slot",
      { key: card },
      h("button.card", { type: "button", "aria-pressed": out, "aria-label": cardName(card), onclick }, face(card)),
    );
  });
  const caption =
    discard.length === 2
      ? say(
          "The raised cards are the discard. Click two others to try them.",
          "Поднятые карты — снос. Нажмите две другие, чтобы проверить их.",
        )
      : say("Click two cards to discard.", "Нажмите две карты, чтобы снести их.");
  return h("figure.strip", {}, h("div.hand", {}, cards), h("figcaption", {}, caption));
}

/** @param {object} question */
function chance(question) {
  const odds = misere.ask(question);
  if (!odds) return h("section.panel.chance", {}, work(misere));
  const [made, layouts] = [number(odds.made), number(odds.layouts)];
  const { catching, first_card } = odds;
  const href =
    catching && tableAddress({ hands: catching.hands, lead: catching.leader, played: first_card ? [first_card] : [] });
  return h(
    "section.panel.chance",
    {},
    dial(odds.made, odds.layouts),
    verdict(
      "plain",
      catching
        ? say("The chance of the misère", "Шанс сыграть мизер")
        : say("The misère cannot be caught", "Мизер чистый"),
      say(`It stands in ${made} of ${layouts} layouts.`, `Он не ловится в ${made} раскладах из ${layouts}.`),
      first_card && [say("The best first card is ", "Лучший первый ход: "), chip(first_card)],
      href && h("a.button.primary", { href }, say("See a layout that catches it", "Показать расклад, где он ловится")),
    ),
  );
}

/** @param {object} question */
function danger(question) {
  const holed = misere.ask(question)?.suits.filter((suit) => !suit.clean) ?? [];
  return (
    holed.length > 0 &&
    chart(
      say("Where the danger lies", "Где опасность"),
      say(
        "The chance when a suit with a hole splits West–East, and how often it splits so.",
        "Шанс при каждом раскладе дырявой масти (Запад–Восток) и частота такого расклада.",
      ),
      holed.map(({ suit, splits }) => {
        const all = splits.reduce((sum, split) => sum + split.layouts, 0);
        return bars(
          splits.map(({ left, right, layouts, made }) => ({
            label: [sign(suit), ` ${left}–${right}`],
            part: made,
            whole: layouts,
            note: percent(layouts, all),
          })),
        );
      }),
    )
  );
}

/** @param {object} question */
function distribution(question) {
  const odds = spread.ask({ ...question, tricks: true });
  return chart(
    say("The declarer’s tricks", "Взятки играющего"),
    say("The share of layouts that give each count.", "Доля раскладов с каждым числом взяток."),
    work(spread),
    odds && [
      columns(odds.tricks, tricks),
      h(
        "p",
        {},
        say(`On average ${number(odds.average, 2)}`, `В среднем ${number(odds.average, 2)}`),
        odds.tricks_first_card && [", ", firstLead(odds.tricks_first_card)],
      ),
    ],
  );
}
