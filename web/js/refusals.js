// The server's refusals in the reader's language. An unknown code keeps its English cause.

import { language, say } from "./language.js";

/** By `field code`, or else by `code`. @type {Record<string, string>} */
const RUSSIAN = {
  "all-walls": "в лабиринте нет свободных клеток",
  "board-size": "на доске от 1 до 64 клеток, и в ряд нужно от 1 до 64",
  "body-size": "слишком длинный текст: предел 256 КБ",
  busy: "идёт слишком много расчётов: дождитесь одного из них или отмените его",
  card: "здесь должна быть карта, например 7п, 10♦ или QS",
  "card-twice": "одна и та же карта встречается дважды",
  "cell-taken": "эта клетка уже занята",
  contract: "такого контракта нет",
  "deal-over": "все карты уже сыграны",
  "discard-size": "в сносе должно быть две карты",
  extra: "здесь уже ничего не должно быть",
  "face-missing": "на развёртке должны быть все числа от 1 до 6",
  "face-name": "нужны названия всех шести граней",
  "face-twice": "в одной развёртке это не может повторяться",
  "game-over": "партия закончилась раньше этого хода",
  "hand-size": "у игроков должно быть поровну карт, от 1 до 10",
  "hand hand-size": "на руке должно быть 10 или 12 карт",
  "illegal-step": "Заяц не может так пойти",
  "in-wall": "фигура стоит в стене",
  internal: "внутренняя ошибка программы",
  "line-length": "слишком длинная строка",
  "map-header": "в заголовке карты нужны строки type, height, width и map",
  "maze-sign": "клетка лабиринта — это 0 (проход) или 1 (стена)",
  "maze-size": "у лабиринта неверный размер",
  missing: "текст оборвался раньше времени",
  "deal missing": "нужны три руки, каждая на своей строке",
  "nets missing": "чисел не хватает: в каждой развёртке их шесть",
  "must-follow": "нужно ходить в масть",
  "must-trump": "нужно бить козырем",
  "no-such-completion": "нужен вариант или его номер: от 1 до числа вариантов",
  "no-suit": "у карты не указана масть",
  "not-a-completion": "это не вариант данного шаблона",
  "not-held": "этой карты нет у того, чей ход",
  number: "здесь должно быть другое число",
  "deal number": "после трёх рук идёт номер того, чей ход: 1, 2 или 3",
  "nets number": "на гранях стоят числа от 1 до 6",
  "off-board": "эта клетка за краем доски",
  offline: "lomber не отвечает: запущен ли `lomber serve`?",
  "out-of-time": "время вышло, ответ неизвестен",
  outside: "фигура стоит за краем лабиринта",
  "row-length": "строки лабиринта должны быть одной длины",
  rules: "таких правил нет",
  "same-cell": "Волк и Заяц не могут начинать с одной клетки",
  sign: "допустимы только знаки «(», «)» и «?»",
  "small-x": "«х» может означать любую мелкую карту: назовите её или напишите 10",
  "ten-or-ace": "латинская T может быть и десяткой, и тузом: напишите 10 или A",
  "maze too-large": "слишком большая задача: предел 64×64 клетки и 256 МБ; уменьшите лабиринт или число Волков",
  "nets too-large": "на странице не больше 1000 развёрток; `lomber dice` примет больше",
  "pattern too-large": "на странице не больше 20 000 знаков; `lomber brackets` примет больше",
  "which-suit": "неясно, к какой масти относятся карты: поставьте «;» между мастями",
  "wolf-count": "Волков может быть от одного до трёх",
};

/** A sentence: the place, then the cause. @param {import("./api.js").Refusal} refusal */
export function explain({ code, cause, field, line, column, found }) {
  const russian = language === "ru" && (RUSSIAN[`${field} ${code}`] ?? RUSSIAN[code]);
  const why = russian ? russian + (found ? ` (здесь «${found}»)` : "") : cause;
  if (line) return `${say(`Line ${line}, column ${column}`, `Строка ${line}, столбец ${column}`)}: ${why}`;
  return why.startsWith("lomber") ? why : why[0].toUpperCase() + why.slice(1);
}
