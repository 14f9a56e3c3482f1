// Answers each search box as the reader types: the menu's, and the search page's own.
import { finder } from "./finder.js";

const WORDS_BEFORE = 6;
const WORDS_SHOWN = 28;
const root = document.documentElement.dataset.content_root;

/** @type {Promise<ReturnType<typeof finder>> | undefined} */
let loading;

function load() {
  loading ??= fetch(`${root}search.json`).then((response) => response.json()).then(finder);
  loading.catch(() => (loading = undefined));
  return loading;
}

/** @param {string} tag @param {...(Node | string)} children */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** The stretch of the text with the most words found. @param {import("./finder.js").Hit} hit */
function excerpt({ passage, matches }) {
  const words = passage.text.split(" ");
  const found = words.map(matches);
  /** @param {number} from */
  const count = (from) => found.slice(from, from + WORDS_SHOWN).filter(Boolean).length;
  const starts = [0, ...found.flatMap((is, place) => (is ? Math.max(0, place - WORDS_BEFORE) : []))];
  const start = starts.reduce((best, from) => (count(from) > count(best) ? from : best));
  const shown = words
    .slice(start, start + WORDS_SHOWN)
    .flatMap((word, place) => [found[start + place] ? element("b", word) : word, " "]);
  return element("p", start ? "… " : "", ...shown, start + WORDS_SHOWN < words.length ? "…" : "");
}

/** @param {import("./finder.js").Hit} hit */
function result(hit) {
  const { link, page, title } = hit.passage;
  const anchor = element("a", [...new Set([page, title])].join(" › "));
  anchor.setAttribute("href", (root === "./" ? "" : root) + link);
  return element("li", anchor, excerpt(hit));
}

/** @param {HTMLElement} box */
function answer(box) {
  const field = /** @type {HTMLInputElement} */ (box.querySelector("input"));
  const outcome = /** @type {HTMLElement} */ (box.querySelector("[role=status]"));
  const { searching = "", found = "", none = "", failed = "" } = outcome.dataset;
  const isPage = Boolean(box.closest("main"));

  async function show() {
    if (field.value.trim() && !outcome.textContent) outcome.textContent = searching;
    const find = await load().catch(() => null);
    const hits = find?.(field.value).slice(0, Number(box.dataset.most)) ?? [];
    box.querySelector("ol")?.replaceChildren(...hits.map(result));
    const said = hits.length ? found.replace("{count}", String(hits.length)) : find ? none : failed;
    outcome.textContent = field.value.trim() && said;
  }

  field.addEventListener("input", show);
  if (isPage) {
    field.value ||= (new URLSearchParams(location.search).get("q") ?? "").slice(0, field.maxLength);
    const remember = () => history.replaceState(null, "", `?${new URLSearchParams({ q: field.value })}`);
    field.addEventListener("change", remember);
    box.addEventListener("submit", (event) => {
      event.preventDefault();
      remember();
      show();
    });
    if (!field.value) field.focus();
  } else {
    // A section of this very page would open under the menu.
    box.querySelector("ol")?.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLAnchorElement) box.closest("details")?.removeAttribute("open");
    });
  }
  show();
}

document.querySelectorAll("div.site-finder").forEach((box) => answer(/** @type {HTMLElement} */ (box)));
