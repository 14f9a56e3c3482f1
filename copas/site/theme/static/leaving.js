// Holds a reader who leaves while an activity has yet to take in what they did. Part of `guard.js`.
import { counterpart } from "../../../hosts/static/counterpart.js";

/** Goes where the reader last asked to. @type {(() => void) | null} */
var departure = null;
var isLetGo = false;

/** One that has said why it cannot answer holds nobody. */
function owingActivity() {
  var root = document.querySelector("[data-activity][data-pending]");
  return root && !root.querySelector(":scope > [role=alert]:not([hidden])") ? root : null;
}

function stay() {
  var root = document.querySelector("[data-leaving]");
  if (root) root.removeAttribute("data-leaving");
  departure = null;
}

function leave() {
  var go = departure;
  stay();
  isLetGo = true;
  if (go) go();
  isLetGo = false;
}

/** @param {Event} event @param {() => void} go */
function hold(event, go) {
  var root = !isLetGo && owingActivity();
  if (!root) return;
  event.preventDefault();
  event.stopPropagation();
  root.setAttribute("data-leaving", "");
  departure = go;
}

/** @param {MouseEvent} event */
function onClick(event) {
  var target = /** @type {Element} */ (event.target);
  if (target.closest("[data-leave-anyway]")) return leave();
  var link = /** @type {HTMLElement} */ (target.closest("a[href]"));
  var stage = target.closest(".stage");
  if (!link) return stage && event.isTrusted && target.closest("button") ? stay() : undefined;
  var scrolls = !stage && link.matches('[href^="#"]:not([href="#"])');
  if (scrolls || event.ctrlKey || event.metaKey || event.shiftKey) return;
  var label = link.textContent;
  hold(event, function () {
    counterpart(link, label, stage).click();
  });
}

/** @param {Event} event */
function onSubmit(event) {
  var form = /** @type {HTMLFormElement} */ (event.target);
  if (form.hasAttribute("action")) hold(event, form.submit.bind(form));
}

export function holdDepartures() {
  addEventListener("click", onClick, true);
  addEventListener("submit", onSubmit, true);
  // Whoever goes on typing must not be taken away in mid-word.
  addEventListener("input", function (event) {
    if (event.isTrusted) stay();
  });
  // After a pause, in which the last answer is stored and shown.
  addEventListener("caughtup", function () {
    setTimeout(function () {
      if (!document.querySelector("[data-pending]")) leave();
    });
  });
  addEventListener("beforeunload", function (event) {
    var root = owingActivity();
    if (root && !root.getAttribute("data-pending")) event.preventDefault();
  });
}
