// Watches over a page until its activity's script runs, or fails to.
// Its address is the same in every release, and its syntax is one that old browsers read.
import { addressedLink } from "../../../hosts/static/address.js";
import { holdDepartures } from "./leaving.js";

var ACTIVITY = "[data-activity][data-settings]";
var NAMED_BY_CONTENT = /_[a-z]+\/[\w-]+/g;
var started = false;
var fileFailed = false;
/** @type {Event[]} */
var keptEvents = [];

/** @param {string} selector @param {(element: HTMLElement) => void} use */
function each(selector, use) {
  Array.prototype.forEach.call(document.querySelectorAll(selector), use);
}

/** @param {string} key */
function isStored(key) {
  try {
    return Boolean(localStorage.getItem(key));
  } catch (blocked) {
    return false;
  }
}

/** Hides a first picture that is not the one this reader's link or saved data will give. */
function hideWrongFirstPicture() {
  var stage = document.querySelector(ACTIVITY + " > .stage");
  if (!stage || !stage.parentElement) return;
  parsing.disconnect();
  /** @type {{link: string, isFigure: boolean, resumes: string[]}} */
  var settings = JSON.parse(stage.parentElement.getAttribute("data-settings") || "");
  var link = addressedLink();
  var elsewhere = !settings.isFigure && link && link !== settings.link;
  if (elsewhere || settings.resumes.some(isStored)) stage.setAttribute("inert", "");
}

/** Keeps what the reader does for the script to act on. A form never reaches the server. @param {Event} event */
function keepEvent(event) {
  var target = /** @type {Element} */ (event.target);
  var stage = !started && target.closest(ACTIVITY + " > .stage");
  if (!stage || !stage.parentElement) return;
  if (event.type === "submit") event.preventDefault();
  var button = target.closest("button[type=button]");
  if (event.type === "click" && !button) return;
  if (button) button.setAttribute("data-waiting", "");
  stage.parentElement.setAttribute("data-pending", "");
  keptEvents.push(event);
}

function handOver() {
  started = true;
  each("[data-waiting]", function (button) {
    button.removeAttribute("data-waiting");
  });
  keptEvents.splice(0).forEach(function (event) {
    var Kind = /** @type {typeof Event} */ (event.constructor);
    if (event.target) event.target.dispatchEvent(new Kind(event.type, event));
  });
}

/** The folders and files that this copy of the page asks for. */
function releaseNames() {
  var addresses = "";
  each("link[rel=stylesheet], script[src], " + ACTIVITY, function (element) {
    addresses += ["href", "src", "data-settings"].map(element.getAttribute, element).join(" ");
  });
  return addresses.match(NAMED_BY_CONTENT) || [];
}

/**
 * After a new release, a page that was open or cached asks for files that are gone.
 * @returns {Promise<void>} never settles if the page is reloading
 */
function reloadIfOutdated() {
  var names = releaseNames();
  var mark = names.join();
  var asked = fetch(location.pathname, { cache: "reload" }).then(function (response) {
    return response.ok ? response.text() : mark;
  });
  return new Promise(function (resolve) {
    var patience = setTimeout(resolve, 4000);
    asked
      .then(function (page) {
        var outdated = names.some(function (name) {
          return page.indexOf(name) < 0;
        });
        // The history entry outlives a reload, so one that did not help is not tried again.
        if (!outdated || history.state === mark) return resolve();
        clearTimeout(patience);
        history.replaceState(mark, "");
        location.reload();
      })
      .catch(resolve);
  });
}

/** @param {string} notice */
function show(notice) {
  each(ACTIVITY + " > " + notice, function (element) {
    element.hidden = false;
  });
}

function isTooOld() {
  // The `lh` unit came with Safari 16.4, and `color-mix` with Chrome 111.
  var needed = ["selector(:has(a))", "height: 1lh", "color: color-mix(in srgb, red, red)"];
  return !(window.DecompressionStream && window.CSS && needed.every(function (feature) { return CSS.supports(feature); }));
}

function reportProblems() {
  var unstarted = !started && document.querySelector(ACTIVITY);
  if (isTooOld() || (unstarted && !fileFailed)) return show('[data-lacks="basics"]');
  if (!fileFailed) return;
  reloadIfOutdated().then(function () {
    if (!unstarted) return;
    each(ACTIVITY + " > .failure button", function (retry) {
      retry.onclick = function () {
        location.reload();
      };
    });
    show(".failure");
  });
}

var parsing = new MutationObserver(hideWrongFirstPicture);
parsing.observe(document.documentElement, { childList: true, subtree: true });
["click", "submit", "input", "change"].forEach(function (type) {
  addEventListener(type, keepEvent, true);
});
holdDepartures();
addEventListener(
  "error",
  function (event) {
    var target = event.target;
    if (target instanceof HTMLScriptElement || target instanceof HTMLLinkElement) fileFailed = true;
  },
  true
);
// By now every deferred script has run or failed.
addEventListener("DOMContentLoaded", function () {
  parsing.disconnect();
  reportProblems();
});
Reflect.set(window, "copasGuard", { handOver: handOver, reloadIfOutdated: reloadIfOutdated });
