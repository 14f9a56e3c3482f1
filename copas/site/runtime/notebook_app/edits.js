// A reader's version of one notebook, in the browser's storage. See docs/manual/formats.md.
// The backup reads it too, in records/notebook_edits.py.

/**
 * @typedef {{id: string, type: string, source: string}} Cell
 * @typedef {{version: number, original: string, cells: (Cell & {edited: boolean})[]}} StoredEdits
 * @typedef {"blocked" | "full" | "tooLong" | "damaged" | "newer" | "conflict"} Obstacle
 */

const VERSION = 1;
const MAX_CHARACTERS = 200_000;
const MAX_CELLS = 500;
const TYPES = ["code", "markdown", "raw"];

/** @param {Cell[]} cells */
const written = (cells) =>
  JSON.stringify(cells.filter(({ source }) => source).map(({ type, source }) => [type, source]));

/** Empty cells do not count: Shift+Enter in the last cell adds one. @param {Cell[]} one @param {Cell[]} other */
export const areAlike = (one, other) => written(one) === written(other);

/** @param {any} cell */
const isCell = (cell) =>
  [cell?.id, cell?.source].every((field) => typeof field === "string") &&
  /^[\w-]{1,64}$/.test(cell.id) &&
  TYPES.includes(cell.type) &&
  typeof cell.edited === "boolean";

/** @param {string} text @returns {StoredEdits | "damaged" | "newer"} */
function parse(text) {
  try {
    const { version, original, cells } = JSON.parse(text);
    if (Number.isInteger(version) && version > VERSION) return "newer";
    const isWhole =
      version === VERSION &&
      typeof original === "string" &&
      cells.length <= MAX_CELLS &&
      cells.every(isCell) &&
      new Set(cells.map((/** @type {Cell} */ { id }) => id)).size === cells.length;
    return isWhole ? { version, original, cells } : "damaged";
  } catch {
    return "damaged";
  }
}

export class KeptEdits {
  /** Why the last reading or writing failed. @type {Obstacle | null} */
  obstacle = null;
  #key;
  #original;
  #digest;
  /** The digest of the original that the reader's version started from. */
  #startedFrom;
  /** What this tab last read or wrote. @type {string | null} */
  #known = null;

  /**
   * @param {string} name
   * @param {Cell[]} original in the reader's language
   * @param {string} digest of the original, the same in every language
   */
  constructor(name, original, digest) {
    this.#key = `copas-notebook.${name}`;
    this.#original = original;
    this.#digest = this.#startedFrom = digest;
  }

  get isOutdated() {
    return this.#startedFrom !== this.#digest;
  }

  /** Whether another tab has written since this one last read or wrote. */
  get isSuperseded() {
    try {
      return localStorage.getItem(this.#key) !== this.#known;
    } catch {
      return false;
    }
  }

  /** @returns {Cell[]} the reader's version, or else the original */
  read() {
    this.obstacle = null;
    this.#startedFrom = this.#digest;
    try {
      this.#known = localStorage.getItem(this.#key);
    } catch {
      this.obstacle = "blocked";
      return this.#original;
    }
    // The backup page leaves an empty value where it has set one aside.
    if (!this.#known) return this.#original;
    const stored = parse(this.#known);
    if (typeof stored === "string") {
      this.obstacle = stored;
      return this.#original;
    }
    this.#startedFrom = stored.original;
    // Untouched cells follow the language, but never a new release: the two might not fit together.
    return stored.cells.map(({ id, type, source, edited }) => {
      const current = !edited && !this.isOutdated && this.#original.find((cell) => cell.id === id);
      return current || { id, type, source };
    });
  }

  /** Never writes over what this tab has not read, or could not. @param {Cell[]} cells */
  write(cells) {
    if (this.isSuperseded) this.obstacle = "conflict";
    else if (!this.#isUnreadable(this.#known)) this.overwrite(cells);
  }

  /** At the reader's word. What cannot be read is first copied aside. @param {Cell[]} cells */
  overwrite(cells) {
    const text = this.#text(cells);
    if (text && (text.length > MAX_CHARACTERS || cells.length > MAX_CELLS)) {
      this.obstacle = "tooLong";
      return;
    }
    this.obstacle = "blocked";
    try {
      const before = localStorage.getItem(this.#key);
      this.obstacle = "full";
      if (before !== null && this.#isUnreadable(before)) this.#setAside(before);
      if (text === null) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, text);
      this.#known = text;
      this.obstacle = null;
    } catch {
      // `obstacle` names the step that failed.
    }
  }

  /** From now on the reader works from today's original. Gives a function that takes this back. */
  startAfresh() {
    const takeBack = this.bookmark();
    this.#startedFrom = this.#digest;
    return takeBack;
  }

  /** Gives a function that returns to the original that the reader works from now. */
  bookmark() {
    const digest = this.#startedFrom;
    return () => void (this.#startedFrom = digest);
  }

  /** @param {string | null} text */
  #isUnreadable(text) {
    return !!text && typeof parse(text) === "string";
  }

  /** @param {string} text */
  #setAside(text) {
    let number = 1;
    while (![null, text].includes(localStorage.getItem(`${this.#key}.aside${number}`))) number++;
    localStorage.setItem(`${this.#key}.aside${number}`, text);
  }

  /** @param {Cell[]} cells @returns {string | null} null if there is nothing to keep */
  #text(cells) {
    if (areAlike(cells, this.#original)) return null;
    const sources = new Map(this.#original.map(({ id, source }) => [id, source]));
    const marked = cells.map((cell) => ({ ...cell, edited: cell.source !== sources.get(cell.id) }));
    return JSON.stringify({ version: VERSION, original: this.#startedFrom, cells: marked });
  }
}
