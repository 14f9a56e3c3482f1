// The little that pages without Python do with the queue of mistakes. `mistakes.py` has the format.
import { isMapOf, isText, readRecord } from "./storage.js";

export const MISTAKES = "copas.mistakes";
const STANDING = /^(\d{4}-\d\d-\d\d \d)?$/;

/** Each position's standing. @param {string | undefined} text @returns {Record<string, string> | null | undefined} */
export const readMistakes = (text) =>
  readRecord(text, ({ version, positions }) =>
    version === 1 && isMapOf(positions, (each) => isText(each) && STANDING.test(each)) ? positions : null,
  );

/** The queue as stored, with these steps due at once. @param {Record<string, string>} positions @param {string[]} steps */
export function withMissedChecks(positions, steps) {
  const added = Object.fromEntries(steps.map((step) => [`check/${step}`, ""]));
  return JSON.stringify({ version: 1, positions: { ...positions, ...added } });
}

/**
 * @param {Record<string, string>} positions
 * @param {string} today
 * @param {number[]} longestWaits in days, by the right answers in a row. A longer wait came from a wrong clock
 */
export function countDue(positions, today, longestWaits) {
  const now = Date.parse(today);
  return Object.values(positions).filter((standing) => {
    const [due, rightInARow] = standing.split(" ");
    return due <= today || !((Date.parse(due) - now) / 86_400_000 <= longestWaits[Number(rightInARow)]);
  }).length;
}
