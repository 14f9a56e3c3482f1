// What activities keep in the browser's storage, which may be blocked, full, or changed by another tab.

/** @typedef {Record<string, string>} StoredValues */

// These are the site's own preferences, which no activity reads.
const PREFERENCE_KEYS = ["copas.theme", "copas.deck", "copas.language", "copas.sound"];

/** @returns {StoredValues | null} null if storage is blocked */
export function readStored() {
  try {
    const ours = Object.entries(localStorage).filter(
      ([key]) => key.startsWith("copas.") && !PREFERENCE_KEYS.includes(key),
    );
    return Object.fromEntries(ours);
  } catch {
    return null;
  }
}

/** @param {StoredValues} one @param {StoredValues} other */
function areEqual(one, other) {
  return Object.keys({ ...one, ...other }).every((key) => one[key] === other[key]);
}

export class ActivityStorage {
  works = true;
  /** What the activity believes that storage holds. @type {StoredValues} */
  #known = {};
  /** Kept until storage has room again. @type {StoredValues} */
  #unwritten = {};

  /** All that is stored, for an activity that opens. */
  values() {
    const stored = readStored();
    if (!stored) this.works = false;
    this.#known = stored ?? {};
    return { ...stored, ...this.#unwritten };
  }

  /** The same, but only if something else has changed it since the activity last heard. */
  valuesIfChanged() {
    const known = this.#known;
    const values = this.values();
    return areEqual(known, this.#known) ? undefined : values;
  }

  /**
   * @param {StoredValues} changes
   * @returns {boolean} false if another tab wrote one of these keys first: then its data stands
   */
  write(changes) {
    const now = readStored() ?? {};
    const keys = Object.keys(changes);
    if (keys.some((key) => now[key] !== this.#known[key] && now[key] !== changes[key])) return false;
    Object.assign(this.#unwritten, changes);
    try {
      for (const [key, text] of Object.entries(this.#unwritten)) {
        localStorage.setItem(key, text);
        this.#known[key] = text;
        delete this.#unwritten[key];
        this.works = true;
      }
    } catch {
      this.works = false;
    }
    return true;
  }
}
