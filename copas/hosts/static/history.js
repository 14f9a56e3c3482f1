// Keeps the address bar and the browser's history in step with a page's activity.
// Whatever the reader opens over a screen has a `data-closes` control, and gets a history entry of
// its own. Going back presses that control; pressing it goes back.
import { addressedLink } from "./address.js";

/**
 * @typedef {object} Address how the one activity that owns the address bar follows it
 * @property {string} firstLink it stands for an address with no fragment
 * @property {(link: string) => void} follow
 */

export class ActivityHistory {
  #root;
  #key;
  #address;
  #link = "";
  /** The fragment as last seen here. If it differs, the reader has gone elsewhere. */
  #hash = location.hash;
  #layers;
  /** What a link opened, which therefore has no entry of its own. */
  #base = "";
  #isGoingBack = false;
  /** It was closed while its entry lay under another figure's. Going back passes over that entry. */
  #isSpent = false;

  /**
   * @param {HTMLElement} root
   * @param {Address | number} place a figure has only its number on the page
   */
  constructor(root, place) {
    const isFigure = typeof place === "number";
    this.#root = root;
    this.#key = isFigure ? `figure${place}` : "layers";
    this.#address = isFigure ? null : place;
    this.#layers = this.#entryLayers();
    // A new fragment also brings a `popstate`, before its `hashchange`.
    addEventListener("popstate", () => {
      const [before, wasOurs] = [this.#layers, this.#isGoingBack];
      const isElsewhere = this.#hash !== location.hash;
      this.#layers = this.#entryLayers();
      this.#hash = location.hash;
      this.#isGoingBack = false;
      const closer = this.#closer();
      // An entry that a link has just made has no state, and ours all do.
      const closes = closer && history.state?.[this.#key] && this.#layers.length < before.length;
      const link = addressedLink();
      if (wasOurs) this.show(this.#link, false);
      else if (closes) closer.click();
      else if (isElsewhere && link !== null) this.#address?.follow(link);
      else if (this.#isSpent) this.show(this.#link, false);
    });
  }

  /** @param {string} link the reader clicked it, within the activity */
  push(link) {
    if (!this.#address) return;
    history.pushState(null, "", `#${link}`);
    this.#hash = location.hash;
    this.#layers = [];
  }

  /**
   * @param {string} link of the picture on show
   * @param {boolean} byAction the reader's own action led to it
   */
  show(link, byAction) {
    this.#link = link;
    if (this.#isGoingBack || this.#hash !== location.hash) return;
    const layers = this.#layers;
    const top = this.#closer()?.dataset.action ?? "";
    if (!top || !(byAction || layers.length)) this.#base = top;
    const depth = [this.#base, ...layers].lastIndexOf(top);
    this.#isSpent = false;
    try {
      if (depth < 0 && byAction) {
        history.replaceState({ ...history.state, [this.#key]: layers }, "");
        history.pushState({ ...history.state, [this.#key]: [...layers, top], by: this.#key }, "");
        this.#layers = this.#entryLayers();
      } else if (depth >= 0 && depth < layers.length) {
        // Not from another figure's entry: going back would close what that one has open.
        this.#isGoingBack = history.state?.by === this.#key;
        if (this.#isGoingBack) return history.go(depth - layers.length);
        this.#isSpent = true;
      }
      if (!this.#address) return;
      const addressed = addressedLink();
      if (link === addressed || (!addressed && link === this.#address.firstLink)) return;
      history.replaceState(history.state, "", link ? `#${link}` : location.pathname + location.search);
      this.#hash = location.hash;
    } catch {
      // Browsers limit how often the address may change; the next frame puts it right.
    }
  }

  /** What is open at this history entry, by the action that closes each. @returns {string[]} */
  #entryLayers() {
    return history.state?.[this.#key] ?? [];
  }

  /** Of what was opened last. */
  #closer() {
    /** @type {NodeListOf<HTMLElement>} */
    const closers = this.#root.querySelectorAll("[data-closes]");
    return [...closers].pop();
  }
}
