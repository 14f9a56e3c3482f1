// The secret by which a server knows this browser again. It is in no backup and no link.

const STORAGE_KEY = "copas-seat";
const VERSION = 1;

export class Seat {
  key = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
  /** The link of the table where it last sat. */
  last = "";
  #isOurs = true;

  constructor() {
    try {
      const kept = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "null");
      this.#isOurs = !(kept?.version > VERSION);
      if (kept?.version === VERSION && /^[0-9a-f]{32}$/.test(kept.key)) {
        this.key = kept.key;
        this.last = String(kept.last ?? "");
      }
    } catch {
      // Blocked or damaged: this key lasts as long as the page.
    }
    this.keep(this.last);
  }

  /** @param {string} last */
  keep(last) {
    this.last = last;
    try {
      const kept = JSON.stringify({ version: VERSION, key: this.key, last });
      if (this.#isOurs) localStorage.setItem(STORAGE_KEY, kept);
    } catch {
      // The activity says so if storage is blocked or full.
    }
  }
}
