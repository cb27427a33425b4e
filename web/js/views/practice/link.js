// Which problem is on show, and how a link says it.

import { readCards, writeCards } from "../../cards/names.js";
import { address, expect } from "../../link.js";
import { progress } from "./streak.js";

/**
 * @typedef {object} Attempt
 * @property {string} [problem] names the deal itself; without it one is drawn from the next three
 * @property {string} kind
 * @property {string} grade
 * @property {string} [seed]
 * @property {string[]} played the user's own cards
 * @property {string[]} discard
 *
 * @typedef {(change: Partial<Attempt>, how?: import("../../link.js").Change) => void} Update
 */

export const KINDS = ["catch", "escape", "make", "discard", "hidden"];
export const GRADES = ["1", "2", "3"];

/** @param {import("../../link.js").Fields} fields @returns {Attempt} */
export function readAttempt({ problem, kind, grade, seed, played, discard }) {
  /** @param {string[]} options @param {string | undefined} given @param {string} usual */
  const oneOf = (options, given, usual) =>
    expect(given ?? (options.includes(usual) ? usual : options[0]), new RegExp(options.join("|")));
  return {
    problem: problem && expect(problem, /[\w-]+/),
    kind: oneOf(KINDS, kind, progress().kind),
    grade: oneOf(GRADES, grade, progress().grade),
    seed: seed && expect(seed, /\d{1,9}/),
    played: readCards(played),
    discard: readCards(discard),
  };
}

/** @param {Attempt} attempt */
export function attemptAddress({ problem, kind, grade, seed, played, discard }) {
  if (!problem) return address("practice", { kind, grade, seed });
  return address("practice", { problem, grade, played: writeCards(played), discard: writeCards(discard) });
}
