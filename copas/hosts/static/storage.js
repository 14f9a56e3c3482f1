// The browser's storage, which may be blocked, full, or changed by another tab.

// These are the site's own preferences, which no activity reads.
const PREFERENCES = ["copas.theme", "copas.deck", "copas.language"];

/**
 * Snapshots are compared as JSON, so their keys need one order.
 * @param {[string, string][]} entries
 */
function inKeyOrder(entries) {
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** @returns {Record<string, string> | null} null if storage is blocked */
function readStored() {
  try {
    const ours = Object.entries(localStorage).filter(
      ([key]) => key.startsWith("copas.") && !PREFERENCES.includes(key),
    );
    return inKeyOrder(ours);
  } catch {
    return null;
  }
}

export class Shelf {
  works = true;
  /** What Python last heard. @type {string | null} */
  #told = null;
  /** @type {Record<string, string>} */
  #unwritten = {};

  /** Storage's contents, if they differ from what Python knows. @param {boolean} opening */
  news(opening) {
    const stored = readStored();
    if (!stored) this.works = false;
    const text = JSON.stringify(stored);
    if (!opening && text === this.#told) return undefined;
    this.#told = text;
    return { ...stored, ...this.#unwritten };
  }

  /**
   * @param {Record<string, string>} changes
   * @returns {boolean} false if another tab wrote one of these keys first: then its data stands
   */
  write(changes) {
    const told = JSON.parse(this.#told ?? "null") ?? {};
    const now = readStored() ?? {};
    const keys = Object.keys(changes);
    if (keys.some((key) => now[key] !== told[key] && now[key] !== changes[key])) return false;
    Object.assign(this.#unwritten, changes);
    try {
      for (const [key, text] of Object.entries(this.#unwritten)) {
        localStorage.setItem(key, text);
        told[key] = text;
        delete this.#unwritten[key];
        this.works = true;
      }
    } catch {
      this.works = false;
    }
    if (this.#told !== "null") this.#told = JSON.stringify(inKeyOrder(Object.entries(told)));
    return true;
  }
}
