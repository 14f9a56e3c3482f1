// Finds the sections that hold every word of the query, whatever the case and the accents.

/** @typedef {{link: string, page: string, title: string, text: string}} Section */

const EXCERPT_BEFORE = 60;
const EXCERPT_LENGTH = 200;
const TITLE_WEIGHT = 5;

/** @type {HTMLInputElement} */
const field = document.querySelector("#search-form input");
const outcome = document.getElementById("search-status");
const results = document.querySelector("#search-results");

/** @param {string} text */
const fold = (text) => text.normalize("NFD").replace(/\p{Mark}/gu, "").toLowerCase();

/**
 * One pattern a word, for words that start with it. A final s is dropped, so that a plural
 * finds its singular.
 * @param {string} query
 */
function patternsOf(query) {
  const words = fold(query).match(/[\p{Letter}\p{Number}]+/gu) ?? [];
  const stems = words.map((word) => (word.length > 3 ? word.replace(/e?s$/, "") : word));
  return stems.map((stem) => new RegExp(`(?:^|[^\\p{Letter}])${stem}`, "gu"));
}

/** @param {Section} section @param {RegExp[]} patterns */
function relevance(section, patterns) {
  const count = (text, pattern) => fold(text).match(pattern)?.length ?? 0;
  const hits = patterns.map(
    (pattern) => TITLE_WEIGHT * count(section.title, pattern) + count(section.text, pattern),
  );
  return hits.includes(0) ? 0 : hits.reduce((sum, hit) => sum + hit, 0);
}

/** @param {string} text @param {RegExp} pattern */
function excerpt(text, pattern) {
  const start = text.lastIndexOf(" ", fold(text).search(pattern) - EXCERPT_BEFORE) + 1;
  const end = text.indexOf(" ", start + EXCERPT_LENGTH);
  return (start > 0 ? "…" : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)}…`);
}

/** @param {Section} section @param {RegExp} pattern */
function resultItem(section, pattern) {
  const item = document.createElement("li");
  const link = document.createElement("a");
  const summary = document.createElement("p");
  link.href = section.link;
  link.textContent = [...new Set([section.page, section.title])].join(" › ");
  summary.textContent = excerpt(section.text, pattern);
  item.append(link, summary);
  return item;
}

/** @param {RegExp[]} patterns */
async function search(patterns) {
  /** @type {Section[]} */
  const sections = await (await fetch("search.json")).json();
  const found = sections
    .map((section) => ({ section, score: relevance(section, patterns) }))
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score);
  results.replaceChildren(...found.map(({ section }) => resultItem(section, patterns[0])));
  outcome.textContent = found.length
    ? outcome.dataset.found.replace("{count}", String(found.length))
    : outcome.dataset.none;
}

field.value = (new URLSearchParams(location.search).get("q") ?? "").slice(0, field.maxLength);
if (field.value) {
  search(patternsOf(field.value)).catch(() => (outcome.textContent = outcome.dataset.failed));
}
