// Fills in the home page's doors for a returning reader. It does so as the parser reaches them, so
// that they are in the first paint and nothing jumps.
import { FormulaEvaluator, unlessPythonIsNeeded } from "../../../hosts/static/formulas.js";
import { readStored } from "../../../hosts/static/storage.js";
import { onNewDay, today } from "../../../hosts/static/today.js";

function fillDoors() {
  const list = document.querySelector("[data-doors]");
  if (!list?.parentElement) return;
  parsing.disconnect();
  /** @type {{doors: string[], formulas: import("../../../hosts/static/formulas.js").Formula[]}} */
  const { doors, formulas } = JSON.parse(list.getAttribute("data-doors") ?? "");
  const reader = { link: "", site: "", canStore: true, today: today(), stored: readStored() ?? {} };
  const evaluator = new FormulaEvaluator(formulas, reader);
  // Data that is damaged, or from a later release, costs only its own door.
  list.innerHTML = doors.map((door) => unlessPythonIsNeeded(() => evaluator.html(door))).join("");
  list.parentElement.hidden = !list.childElementCount;
}

const parsing = new MutationObserver(fillDoors);
parsing.observe(document.documentElement, { childList: true, subtree: true });
window.addEventListener("pageshow", (event) => event.persisted && fillDoors());
window.addEventListener("storage", fillDoors);
onNewDay(fillDoors);
