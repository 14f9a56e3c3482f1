// Actions that wait for an activity to load, stored so that they outlive a reload or a closed tab.

/**
 * @typedef {import("./queue.js").Action} Action
 * @typedef {{action: Action, control: string}} Entry `control` is its `signature`
 */

const VERSION = 1;
const NAMING = ["data-action", "data-value", "data-auto", "data-on-input", "data-on-change"];

/** The same for one control in any picture and any language. @param {Element} control */
export const signature = (control) =>
  [control.localName, ...NAMING.map((name) => control.getAttribute(name))].join();

/** @param {Entry} entry */
function isWellFormed({ action: { name, value, fields, ...others } }) {
  const texts = [name, value, ...Object.values(fields)];
  return texts.every((text) => typeof text === "string") && !Object.keys(others).length;
}

export class Backlog {
  #key;

  /** @param {string} activity */
  constructor(activity) {
    this.#key = `copas-waiting.${activity}`;
  }

  /** @param {string} link @returns {Entry[]} those that were meant for its picture */
  read(link) {
    try {
      const stored = JSON.parse(localStorage.getItem(this.#key) ?? "");
      const fits = stored.version === VERSION && stored.link === link;
      return fits && stored.entries.every(isWellFormed) ? stored.entries : [];
    } catch {
      return [];
    }
  }

  /** @param {string} link @param {Entry[]} entries @returns {boolean} whether storage took them */
  write(link, entries) {
    try {
      localStorage.setItem(this.#key, JSON.stringify({ version: VERSION, link, entries }));
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} link */
  forget(link) {
    if (this.read(link).length) localStorage.removeItem(this.#key);
  }
}

/**
 * Gives what puts an action's fields back in its form. What the reader has typed since stays.
 * @param {Element} stage
 * @returns {(control: Element, action: Action) => void}
 */
export function refiller(stage) {
  /** @type {NodeListOf<HTMLInputElement>} or the like */
  const all = stage.querySelectorAll("form [name]");
  const untouched = [...all].filter((field) => field.value === (field.defaultValue ?? field.value));
  return (control, { fields }) => {
    for (const field of untouched.filter(({ form }) => form?.contains(control))) {
      if (field.matches("[type=radio], [type=checkbox]")) field.checked = fields[field.name] === field.value;
      else field.value = fields[field.name] ?? field.value;
    }
  };
}
