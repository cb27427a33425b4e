// What each view shows until it is given a position.

/** @import { Fields } from "./link.js" */

/** The first field of each is the position. The page never writes it without the others. @type {Record<string, Fields>} */
export const EXAMPLES = {
  table: { hands: "789X.8.789.89-KA.XJQ.A.XQKA-JQ.79.XJQK.7J", lead: "3", contract: "misere" },
  advice: { hand: "79JKA.7KA.QA.78", lead: "2" },
  odds: { hand: "79JA.789.79J.8K", lead: "3", contract: "misere" },
  pursuit: {
    maze: "0001000101-0100010000-0111011101-0001000100-1101110111-0000010000-0111010111-0100010000-0111111110-0000010000",
    wolves: "1,1",
    hare: "6,4",
    rules: "statement",
  },
  brackets: { pattern: "(??(????)???????" },
  dice: { nets: "1.2.6.4.5.3-4.3.6.2.5.1-4.1.3.6.2.5-5.6.2.3.1.4-2.1.6.4.5.3-6.5.4.2.3.1" },
};

/** A link with no position is the example, changed by what it does say. @param {string} view @param {Fields} fields */
export function withExample(view, fields) {
  const [position] = Object.keys(EXAMPLES[view] ?? {});
  return position in fields ? fields : { ...EXAMPLES[view], ...fields };
}

/** What a link with a position leaves out, as one that was cut short does. @param {string} view @param {Fields} fields */
export function lacking(view, fields) {
  const [position, ...others] = Object.keys(EXAMPLES[view] ?? {});
  return /\w/.test(fields[position] ?? "") ? others.filter((name) => !(name in fields)) : [];
}
