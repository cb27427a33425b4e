// What the browser remembers of the practice: the last kind and grade, and the run of solved problems.

import { recall, remember } from "../../storage.js";

/** This many problems are known again, so that a reload or a second try counts for nothing. */
const MOST_KNOWN = 100;

export function progress() {
  const stored = recall("practice");
  return {
    kind: String(stored.kind),
    grade: String(stored.grade),
    streak: Number(stored.streak) || 0,
    best: Number(stored.best) || 0,
    known: Array.isArray(stored.known) ? stored.known : [],
  };
}

/** @param {Partial<ReturnType<typeof progress>>} change */
export const note = (change) => remember("practice", change);

/** Only a problem's first outcome counts. A hint, or a sound guess that missed, leaves the streak as it is. @param {string} problem @param {string} outcome */
export function count(problem, outcome) {
  const before = progress();
  if (before.known.includes(problem)) return;
  const streak = outcome === "failed" ? 0 : before.streak + Number(outcome === "solved");
  note({ streak, best: Math.max(streak, before.best), known: [...before.known, problem].slice(-MOST_KNOWN) });
}
