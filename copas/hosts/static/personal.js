// Fits a picture to its reader, through three attributes. `ui/personal.py` writes them.

/**
 * @typedef {{count: number, isMissed: boolean, isNext: boolean, label: string}} Stars of one step
 * @typedef {Record<string, string | number | boolean | undefined>} Facts
 * @typedef {{facts?: Facts, stars?: Record<string, Stars>}} Personal
 */

/**
 * Whether an element with `data-if` or `data-unless` is for this reader.
 * @param {HTMLElement} variant
 * @param {Facts} facts
 */
export function applies({ dataset }, facts) {
  const hasAny = (dataset.if ?? dataset.unless ?? "").split(" ").some((name) => facts[name]);
  return hasAny === "if" in dataset;
}

/**
 * @param {string} html
 * @param {Personal} personal
 */
export function personalised(html, { facts = {}, stars = {} }) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  /** @type {(selector: string) => NodeListOf<HTMLElement>} */
  const all = (selector) => content.querySelectorAll(selector);

  // A variant's own variants come to light when it is unwrapped.
  for (let variant; (variant = content.querySelector("template")); ) {
    variant.replaceWith(...(applies(variant, facts) ? [variant.content] : []));
  }
  for (const blank of all("[data-fill]")) {
    const value = facts[blank.dataset.fill ?? ""];
    if (value !== undefined) fill(blank, String(value));
  }
  for (const step of all("[data-stars-of]")) showStars(step, stars[step.dataset.starsOf ?? ""]);
  content.normalize();
  return content;
}

/** Always as text, never as HTML. @param {HTMLElement} blank @param {string} text */
function fill(blank, text) {
  const attribute = ["href", "value", "data-copy-link"].find((name) => blank.hasAttribute(name));
  if (attribute) blank.setAttribute(attribute, text);
  else blank.textContent = text;
}

/** @param {HTMLElement} step @param {Stars} stars */
function showStars(step, { count, isMissed, isNext, label }) {
  if (count) step.dataset.stars = String(count);
  if (isMissed) step.dataset.missed = "true";
  if (isNext) step.setAttribute("aria-current", "step");
  const name = step.getAttribute("aria-label");
  if (name) step.setAttribute("aria-label", label.replace("{step}", () => name));
}
