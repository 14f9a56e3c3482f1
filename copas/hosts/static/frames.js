// Plays an activity from the pictures that the build drew: see docs/manual/frames.md.
import { Answers, OnlyPythonKnows } from "./formulas.js";

/**
 * @typedef {import("./formulas.js").Reader} Reader
 * @typedef {Record<string, string | null>} Store formulas for what to store, by key
 * @typedef {[number[], Record<string, string | [number, Store]>]} Picture its pieces and its moves
 * @typedef {object} Drawn all that the build drew for one link
 * @property {string} link
 * @property {string | boolean} python
 * @property {number[] | null} meanwhile
 * @property {Store} store
 * @property {Picture[]} pictures
 * @property {string[]} ahead
 * @property {string[]} faces
 * @typedef {object} FramesFile
 * @property {Record<string, Drawn>} links
 * @property {string[]} pieces
 * @property {import("./formulas.js").Formula[]} formulas
 * @property {string} [elsewhere]
 */

const OTHER = "_other";

/** The pictures of one link, and which of them is on show. */
export class Scene {
  #file;
  #drawn;
  #link;
  #at = 0;

  /**
   * @param {FramesFile} file
   * @param {Drawn} drawn
   * @param {string} link as the reader gave it
   */
  constructor(file, drawn, link) {
    this.#file = file;
    this.#drawn = drawn;
    this.#link = link;
    this.ahead = drawn.ahead;
    this.faces = drawn.faces;
  }

  /** @param {Omit<Reader, "link">} reader */
  needsPython(reader) {
    return this.#answers(reader).value(this.#drawn.python);
  }

  /** What to show while Python loads. @param {Omit<Reader, "link">} reader */
  meanwhile(reader) {
    const { meanwhile } = this.#drawn;
    return meanwhile && this.#frame(meanwhile, reader, {});
  }

  /** @param {Omit<Reader, "link">} reader */
  open(reader) {
    return this.draw(reader, this.#drawn.store);
  }

  /**
   * @param {import("./input.js").Action} action
   * @param {Omit<Reader, "link">} reader
   * @returns {import("./stage.js").Frame | string} the next picture, or a link to open
   */
  act({ name, value }, reader) {
    const move = this.#drawn.pictures[this.#at][1][`${name}:${value}`] ?? [this.#at, {}];
    if (typeof move === "string") return move;
    this.#at = move[0];
    return this.draw(reader, move[1]);
  }

  /**
   * @param {Omit<Reader, "link">} reader
   * @param {Store} wanted
   */
  draw(reader, wanted = {}) {
    if (this.needsPython(reader)) throw new OnlyPythonKnows();
    const answers = this.#answers(reader);
    const texts = Object.entries(wanted).map(([key, formula]) => [key, answers.value(formula)]);
    const store = Object.fromEntries(texts.filter(([key, text]) => text && text !== reader.stored[key]));
    return this.#frame(this.#drawn.pictures[this.#at][0], reader, store);
  }

  /**
   * @param {number[]} pieces
   * @param {Omit<Reader, "link">} reader
   * @param {Record<string, string>} store
   * @returns {import("./stage.js").Frame}
   */
  #frame(pieces, reader, store) {
    const answers = this.#answers({ ...reader, stored: { ...reader.stored, ...store } });
    const html = answers.html(pieces.map((piece) => this.#file.pieces[piece]).join(""));
    return { html, link: answers.value(this.#drawn.link), store };
  }

  /** @param {Omit<Reader, "link">} reader */
  #answers(reader) {
    return new Answers(this.#file.formulas, { ...reader, link: this.#link });
  }
}

export class Frames {
  #folder;
  #groups;
  #onFetch;
  /** @type {Map<string, Promise<FramesFile>>} */
  #fetched = new Map();

  /**
   * @param {string} folder
   * @param {string[]} groups
   * @param {() => void} onFetch
   */
  constructor(folder, groups, onFetch) {
    this.#folder = folder;
    this.#groups = groups;
    this.#onFetch = onFetch;
  }

  /**
   * @param {string} link
   * @returns {Promise<Scene | null>} null if the build drew nothing for it
   */
  async find(link) {
    if (!this.#groups.length) return null;
    const own = link.startsWith("_") ? null : await this.#scene(link, link);
    if (own) return own;
    const { formulas, elsewhere } = await this.#file(OTHER);
    try {
      const reader = { link, site: "", canStore: true, stored: {} };
      return this.#scene(new Answers(formulas, reader).value(elsewhere), link);
    } catch (error) {
      if (error instanceof OnlyPythonKnows) return null;
      throw error;
    }
  }

  /**
   * @param {string} name
   * @param {string} link
   */
  async #scene(name, link) {
    const [group] = name.split("/");
    const file = await this.#file(this.#groups.includes(group) ? group : OTHER);
    return Object.hasOwn(file.links, name) ? new Scene(file, file.links[name], link) : null;
  }

  /** @param {string} group */
  #file(group) {
    let file = this.#fetched.get(group);
    if (!file) {
      this.#onFetch();
      const signal = AbortSignal.timeout(45_000);
      file = fetch(`${this.#folder}${group}.json`, { signal }).then((response) => {
        if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
        return response.json();
      });
      this.#fetched.set(group, file);
      file.catch(() => this.#fetched.delete(group));
    }
    return file;
  }
}
