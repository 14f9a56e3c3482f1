// Finds the sections that hold every word of a query, whatever the case and the accents.

/** @typedef {{link: string, page: string, title: string, text: string}} Section */

const EXCERPT_BEFORE = 60;
const EXCERPT_LENGTH = 200;
const TITLE_WEIGHT = 5;

/** @param {string} text */
const normalized = (text) => text.normalize("NFD").replace(/\p{Mark}/gu, "").toLowerCase();

/**
 * One pattern a word, for words that start with it. A final s is dropped, so that a plural
 * finds its singular.
 * @param {string} query
 */
function patternsOf(query) {
  const words = normalized(query).match(/[\p{Letter}\p{Number}]+/gu) ?? [];
  const stems = words.map((word) => (word.length > 3 ? word.replace(/e?s$/, "") : word));
  return stems.map((stem) => new RegExp(`(?:^|[^\\p{Letter}])${stem}`, "gu"));
}

/** @param {Section} section @param {RegExp[]} patterns */
function relevance(section, patterns) {
  /** @param {string} text @param {RegExp} pattern */
  const count = (text, pattern) => normalized(text).match(pattern)?.length ?? 0;
  const hits = patterns.map(
    (pattern) => TITLE_WEIGHT * count(section.title, pattern) + count(section.text, pattern),
  );
  return hits.includes(0) ? 0 : hits.reduce((sum, hit) => sum + hit, 0);
}

/** @param {string} text @param {RegExp} pattern */
function excerpt(text, pattern) {
  const start = text.lastIndexOf(" ", normalized(text).search(pattern) - EXCERPT_BEFORE) + 1;
  const end = text.indexOf(" ", start + EXCERPT_LENGTH);
  return (start > 0 ? "…" : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)}…`);
}

/**
 * Best first, each with the stretch of its text that holds the first word.
 * @param {Section[]} sections
 * @param {string} query
 */
export function bestSections(sections, query) {
  const patterns = patternsOf(query);
  return sections
    .map((section) => ({ ...section, score: relevance(section, patterns) }))
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
    .map((section) => ({ ...section, text: excerpt(section.text, patterns[0]) }));
}
