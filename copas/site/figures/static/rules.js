// Makes the rules page tell the reader's own game, and answers taps on its pictures.
// The build has drawn every answer, as formulas: this holds no rule and no word.
import { FormulaEvaluator, unlessPythonIsNeeded } from "../../../hosts/static/formulas.js";
import { morphChildren } from "../../../hosts/static/morph.js";
import { printWhenDrawn } from "../../../hosts/static/print.js";
import { ActivityStorage } from "../../../hosts/static/storage.js";

/**
 * @typedef {{formulas: import("../../../hosts/static/formulas.js").Formula[]}} Formulas
 * @typedef {"key" | "linked" | "stored" | "notation" | "limit" | "heading" | "question" | "followers" | "badLink" | "unreadable" | "unsaved"} Part
 */

/** @param {string} selector @returns {HTMLElement[]} */
const all = (selector) => Array.from(document.querySelectorAll(selector));

const [heading] = all("[data-rulebook]");
/** @type {Formulas & Record<Part, string>} */
const book = JSON.parse(heading.dataset.rulebook ?? "");
/** @type {{element: HTMLElement, drawn: Formulas & {html: string}, choice: string}[]} */
const figures = all("[data-figure]").map((element) => ({
  element,
  drawn: JSON.parse(element.dataset.figure ?? ""),
  choice: "",
}));
const question = /** @type {HTMLDialogElement} */ (all(".rules-question")[0]);
const storage = new ActivityStorage();
/** The last fragment that was not a heading's. */
let link = "";
let showsStandard = false;
/** Where the reader was going when the question came. */
let destination = "";
/** The rules on show, as storage would hold them. */
let rules = "";

/** @param {Formulas} file @param {string} chosen @param {string} stored */
const evaluator = ({ formulas }, chosen, stored) =>
  new FormulaEvaluator(formulas, { link: chosen, site: "", canStore: true, stored: { [book.key]: stored } });

/** @param {Element} element @param {string} html */
function show(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(element, template.content);
}

/** @param {(typeof figures)[number]} figure */
function draw({ element, drawn, choice }) {
  show(element, evaluator(drawn, choice, rules).html(drawn.html));
  element.removeAttribute("disabled");
}

/** Each is null if it cannot be read, and empty if there is none. */
function ownAndLinked() {
  const reader = evaluator(book, link, storage.values()[book.key] ?? "");
  const own = unlessPythonIsNeeded(() => reader.text(book.stored));
  return [own, link && unlessPythonIsNeeded(() => reader.text(book.linked))];
}

/** @param {string} [notice] */
function tell(notice = "") {
  const [own, linked] = ownAndLinked();
  const table = linked || own || "";
  const whose = table === own ? "own" : own === "" ? "offered" : "replacing";
  const fault = linked === null ? book.badLink : own === null && !linked ? book.unreadable : "";
  const told = evaluator(book, showsStandard ? "standard" : whose, table);
  show(heading, notice + fault + (table && told.html(book.heading)));
  question.close();
  show(question, table && told.html(book.question));
  rules = showsStandard ? "" : table;

  const reader = evaluator(book, "", rules);
  const words = reader.text(book.notation).split(".");
  /** @param {string | undefined} wanted */
  const hasAny = (wanted = "") => wanted.split(" ").some((word) => words.includes(word));
  for (const passage of all("[data-if]")) passage.hidden = !hasAny(passage.dataset.if);
  for (const passage of all("[data-unless]")) passage.hidden = hasAny(passage.dataset.unless);
  for (const limit of all("span.limit")) {
    limit.textContent = reader.text(book.limit);
    limit.classList.toggle("differs", limit.textContent !== evaluator(book, "", "").text(book.limit));
  }
  figures.forEach(draw);
}

function follow() {
  if (location.hash.includes("=")) link = location.hash.slice(1);
  // A heading's link must not cost a reload, or another language, the family's rules.
  else if (link) history.replaceState(history.state, "", `#${link}`);
  tell();
}

/** @param {string | undefined} wish */
function obey(wish) {
  showsStandard = wish === "standard";
  const [own, linked] = ownAndLinked();
  if (wish === "adopt" && own === "" && linked) storage.write({ [book.key]: linked });
  tell(wish === "adopt" && !storage.works ? book.unsaved : "");
  if (!heading.contains(document.activeElement)) heading.querySelector("button")?.focus();
}

/** @param {string | undefined} wish */
function answer(wish) {
  question.close();
  if (wish === "adopt") obey(wish);
  if (wish === "leave" || (wish === "adopt" && storage.works)) location.assign(destination);
}

document.addEventListener("click", (event) => {
  const target = event.target instanceof Element ? event.target : null;
  const onward = target?.closest(book.followers);
  if (onward instanceof HTMLAnchorElement && question.hasChildNodes()) {
    event.preventDefault();
    destination = onward.href;
    return question.showModal();
  }
  const button = target?.closest("button") ?? null;
  const figure = figures.find(({ element }) => element.contains(button));
  if (figure) draw(Object.assign(figure, { choice: button?.dataset.choice }));
  else if (button?.dataset.does === "print") printWhenDrawn(button);
  else if (question.contains(button)) answer(button?.dataset.does);
  else if (heading.contains(button)) obey(button?.dataset.does);
});
window.addEventListener("hashchange", follow);
window.addEventListener("storage", () => tell());
window.addEventListener("pageshow", (event) => event.persisted && tell());
follow();
