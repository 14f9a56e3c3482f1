// The search page: shows the results for the query in its address.
import { bestSections } from "./ranking.js";

const field = /** @type {HTMLInputElement} */ (document.querySelector("#search-form input"));
const outcome = /** @type {HTMLElement} */ (document.getElementById("search-status"));
const { found = "", none = "", failed = "" } = outcome.dataset;

/** @param {import("./ranking.js").Section} section */
function resultItem(section) {
  const item = document.createElement("li");
  const link = document.createElement("a");
  const summary = document.createElement("p");
  link.href = section.link;
  link.textContent = [...new Set([section.page, section.title])].join(" › ");
  summary.textContent = section.text;
  item.append(link, summary);
  return item;
}

/** @param {string} query */
async function search(query) {
  const results = bestSections(await (await fetch("search.json")).json(), query);
  document.getElementById("search-results")?.replaceChildren(...results.map(resultItem));
  outcome.textContent = results.length ? found.replace("{count}", String(results.length)) : none;
}

field.value = (new URLSearchParams(location.search).get("q") ?? "").slice(0, field.maxLength);
if (field.value) search(field.value).catch(() => (outcome.textContent = failed));
