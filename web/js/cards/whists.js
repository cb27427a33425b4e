// Figures in whists, the unit of the final score.

import { decimal, number, percent, say } from "../language.js";

/** `+12.5` or `−3.0`. @param {number} whists */
function withSign(whists) {
  const size = number(Math.abs(whists), 1);
  return size === number(0, 1) ? size : (whists < 0 ? "−" : "+") + size;
}

/** `+12.5`, or for an estimate `+12.5 ± 0.8`. A margin is never rounded down. @param {{ whists: number, margin?: number }} worth */
export function whistFigure({ whists, margin = 0 }) {
  if (margin === 0) return withSign(whists);
  return say("page-with-margin", { figure: withSign(whists), margin: decimal(Math.ceil(margin * 10) / 10, 1) });
}

/** `96.4%`, or `≈96%` from the sample of an estimate. @param {{ margin: number }} worth @param {number} share */
export function chanceFigure({ margin }, share) {
  return margin === 0 ? percent(share) : say("percent", { bound: "≈", value: Math.round(100 * share) });
}

/** Bars on one scale. @template {{ whists: number, margin?: number }} T @param {T[]} all @returns {(worth: T) => { share: number, figure: string }} */
export function whistBar(all) {
  const longest = Math.max(1, ...all.map(({ whists }) => Math.abs(whists)));
  return (worth) => ({ share: worth.whists / longest, figure: whistFigure(worth) });
}
