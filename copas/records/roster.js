// Who is at the real table, for the teaching page, which has no Python. `roster.py` has the format.
import { isText, readRecord } from "./storage.js";

/**
 * @typedef {{players: number, deck: string} & Record<string, any>} Roster with `name0` and so on
 * @typedef {object} RosterFormat as `roster.py` gives it
 * @property {Roster} blank
 * @property {string[]} nameFields
 * @property {number[]} players
 * @property {string[]} decks
 * @property {number} longestName
 * @property {string[]} wordsForYou
 */

export const ROSTER = "copas.company";

/** @param {string | undefined} text @param {RosterFormat} format @returns {Roster | null} */
export function storedRoster(text, { blank, nameFields, players, decks, longestName }) {
  const roster = readRecord(text, ({ version, ...data }) => {
    const hasNames = nameFields.every((field) => isText(data[field]) && [...data[field]].length <= longestName);
    return version === 1 && hasNames && players.includes(data.players) && ["", ...decks].includes(data.deck) ? data : null;
  });
  return roster === undefined ? blank : roster;
}

/** @param {Roster} roster */
export const writeRoster = (roster) => JSON.stringify({ version: 1, ...roster });

/** @param {string} name */
const asSeen = (name) => name.replace(/[\p{DI}\p{Cc}\u2800]/gu, "").normalize("NFKC").replace(/\s+/g, " ").trim().toLowerCase();

/**
 * Each seat's name: "" if nothing of it shows, and null if it means "you" or repeats an earlier one.
 * @param {Roster} roster
 * @param {RosterFormat} format
 */
export function usableNames(roster, { nameFields, wordsForYou }) {
  const taken = wordsForYou.map(asSeen);
  return nameFields.map((field) => {
    const seen = asSeen(roster[field]);
    if (!seen) return "";
    if (taken.includes(seen)) return null;
    taken.push(seen);
    return /** @type {string} */ (roster[field].trim());
  });
}
