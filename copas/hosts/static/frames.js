// Plays an activity from the pictures that the build drew: see docs/manual/frames.md.
import { FormulaEvaluator, NeedsPython, unlessPythonIsNeeded } from "./formulas.js";
import { fetchOk } from "./http.js";

/**
 * @typedef {Omit<import("./formulas.js").Reader, "link">} Reader
 * @typedef {Record<string, string | null>} Store formulas for what to store, by key
 * @typedef {[number[], Record<string, string | [number, Store]>]} Picture its pieces and its moves
 * @typedef {object} DrawnLink all that the build drew for one link
 * @property {string} link
 * @property {string | boolean} python
 * @property {number[] | null} meanwhile
 * @property {Store} store
 * @property {Picture[]} pictures
 * @property {string[]} ahead
 * @property {string[]} faces
 * @property {string} [deck] that they are all drawn in, whichever the reader prefers
 * @typedef {object} FramesFile
 * @property {Record<string, DrawnLink>} links
 * @property {string[]} pieces
 * @property {import("./formulas.js").Formula[]} formulas
 * @property {string} [elsewhere] a formula: which link's picture stands for a link that has none
 */

const OTHER_LINKS = "_other";

/** The pictures of one link, and which of them is on show. */
export class LinkPictures {
  #file;
  #drawn;
  #link;
  #shown = 0;

  /**
   * @param {FramesFile} file
   * @param {DrawnLink} drawn
   * @param {string} link as the reader gave it
   */
  constructor(file, drawn, link) {
    this.#file = file;
    this.#drawn = drawn;
    this.#link = link;
    this.ahead = drawn.ahead;
    this.faces = drawn.faces;
    this.deck = drawn.deck;
  }

  /** @param {Reader} reader */
  needsPython(reader) {
    return Boolean(this.#evaluator(reader).value(this.#drawn.python));
  }

  /** What to show while Python loads. @param {Reader} reader */
  meanwhile(reader) {
    const { meanwhile } = this.#drawn;
    return meanwhile && this.#frame(meanwhile, reader, {});
  }

  /** @param {Reader} reader */
  open(reader) {
    return this.draw(reader, this.#drawn.store);
  }

  /**
   * @param {import("./queue.js").Action} action
   * @param {Reader} reader
   * @returns {import("./queue.js").Frame | string} the next picture, or a link to open
   */
  act({ name, value, fields }, reader) {
    const move = this.#drawn.pictures[this.#shown][1][`${name}:${value}`] ?? [this.#shown, {}];
    if (typeof move === "string") return move;
    this.#shown = move[0];
    return this.draw({ ...reader, typed: fields }, move[1]);
  }

  /**
   * @param {Reader} reader
   * @param {Store} wanted
   */
  draw(reader, wanted = {}) {
    if (this.needsPython(reader)) throw new NeedsPython();
    const evaluator = this.#evaluator(reader);
    const texts = Object.entries(wanted).map(([key, formula]) => [key, evaluator.text(formula)]);
    const store = Object.fromEntries(texts.filter(([key, text]) => text && text !== reader.stored[key]));
    return this.#frame(this.#drawn.pictures[this.#shown][0], reader, store);
  }

  /**
   * @param {number[]} pieces
   * @param {Reader} reader
   * @param {Record<string, string>} store
   * @returns {import("./queue.js").Frame}
   */
  #frame(pieces, reader, store) {
    const evaluator = this.#evaluator({ ...reader, stored: { ...reader.stored, ...store } });
    const html = evaluator.html(pieces.map((piece) => this.#file.pieces[piece]).join(""));
    return { html, link: evaluator.text(this.#drawn.link), store };
  }

  /** @param {Reader} reader */
  #evaluator(reader) {
    return new FormulaEvaluator(this.#file.formulas, { ...reader, link: this.#link });
  }
}

/** An activity's files of pictures, each fetched once and when first needed. */
export class FramesFolder {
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
   * @returns {Promise<LinkPictures | null>} null if the build drew nothing for it
   */
  async find(link) {
    if (!this.#groups.length) return null;
    const own = link.startsWith("_") ? null : await this.#picturesOf(link, link);
    if (own) return own;
    const { formulas, elsewhere = "" } = await this.#file(OTHER_LINKS);
    const evaluator = new FormulaEvaluator(formulas, { link, site: "", canStore: true, stored: {} });
    const standIn = unlessPythonIsNeeded(() => evaluator.text(elsewhere));
    return standIn === null ? null : this.#picturesOf(standIn, link);
  }

  /**
   * @param {string} name
   * @param {string} link
   */
  async #picturesOf(name, link) {
    const [group] = name.split("/");
    const file = await this.#file(this.#groups.includes(group) ? group : OTHER_LINKS);
    return Object.hasOwn(file.links, name) ? new LinkPictures(file, file.links[name], link) : null;
  }

  /** @param {string} group */
  #file(group) {
    let file = this.#fetched.get(group);
    if (!file) {
      this.#onFetch();
      const signal = AbortSignal.timeout(45_000);
      file = fetchOk(`${this.#folder}${group}.json`, { signal }).then((reply) => reply.json());
      this.#fetched.set(group, file);
      file.catch(() => this.#fetched.delete(group));
    }
    return file;
  }
}
