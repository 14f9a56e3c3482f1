// Fits MiniSearch to questions as people ask them, with the edition's own vocabulary.
import MiniSearch from "minisearch";

/**
 * @typedef {{link: string, page: string, title: string, text: string, askedAs: string, weight: number}} Passage
 * @typedef {{ignored?: string, endings?: string, same?: string[]}} Vocabulary
 * @typedef {{passage: Passage, matches: (word: string) => boolean}} Hit
 */

const SHORTEST_STEM = 3;
const MOST_WORDS = 24;

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{Mark}/gu, "").toLowerCase();
/** @param {string} text @returns {string[]} */
const wordsOf = (text) => plain(text).match(/[\p{Letter}\p{Number}]+/gu) ?? [];

/** @param {{vocabulary: Vocabulary, passages: Passage[]}} index @returns {(query: string) => Hit[]} */
export function finder({ vocabulary: { ignored = "", endings = "", same = [] }, passages }) {
  const ending = new RegExp(`^(.{${SHORTEST_STEM},}?)(?:${wordsOf(endings).join("|")})$`);
  /** A doubled letter counts once, in "cutting" and in a slip. @param {string} word */
  const stem = (word) => word.replace(ending, "$1").replace(/(\p{Letter})\1/gu, "$1");
  const skipped = new Set(wordsOf(ignored));
  const groups = same.map((group) => wordsOf(group).map(stem));
  const known = new Set();

  // A passage is filed under each word's synonyms too, so that a slip in one is also forgiven.
  const index = new MiniSearch({
    fields: ["title", "askedAs", "text"],
    tokenize: (text) => wordsOf(text).filter((word) => !skipped.has(word)).map(stem),
    processTerm(term) {
      const terms = new Set([term, ...groups.filter((group) => group.includes(term)).flat()]);
      for (const each of terms) known.add(each);
      return [...terms];
    },
  });
  index.addAll(passages.map((passage, id) => ({ id, ...passage })));

  return (query) =>
    index
      .search([...new Set(wordsOf(query))].slice(0, MOST_WORDS).join(" "), {
        processTerm: (term) => term,
        boost: { title: 2, askedAs: 2 },
        boostDocument: (id) => passages[id].weight,
        prefix: (term, place, terms) => !known.has(term) && (term.length > 3 || place === terms.length - 1),
        fuzzy: (term) => (known.has(term) || /\d/.test(term) ? 0 : Math.min(2, Math.floor(term.length / 3.5))),
        weights: { fuzzy: 0.8, prefix: 0.7 },
      })
      .map(({ id, terms }) => ({
        passage: passages[id],
        matches: (word) => wordsOf(word).some((each) => !skipped.has(each) && terms.includes(stem(each))),
      }));
}
