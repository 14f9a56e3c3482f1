// Plays an activity from the pictures that the build drew: see docs/manual/prerendering.md.
import { fetchOk } from "./http.js";

/**
 * @typedef {import("./queue.js").Frame} Frame
 * @typedef {[picture: number, marks: import("./queue.js").Mark[]]} Move
 * @typedef {[chunks: number[], moves: Record<string, string | Move>]} Picture
 * @typedef {object} Route all that the build drew for one link
 * @property {string} link
 * @property {number[] | null} loading what to show while Python loads
 * @property {Picture[]} pictures none, if it needs Python
 * @property {string[]} prefetch
 * @property {string[]} faces
 * @property {string} [deck] that they are all drawn in, whichever the reader prefers
 * @typedef {object} FramesFile
 * @property {Record<string, Route>} routes
 * @property {string[]} chunks of HTML
 * @property {string} unsaved a notice, for when storage is blocked
 * @property {string | null} fallback the route for an unknown link
 */

const OTHER_ROUTES = "_other";

/** The pictures of one route, and which of them is on show. */
export class RoutePictures {
  #file;
  #link;
  #shown = 0;

  /**
   * @param {FramesFile} file
   * @param {Route} route
   * @param {string} link as the reader gave it, which a stand-in keeps
   */
  constructor(file, route, link) {
    this.#file = file;
    this.#link = route.link.startsWith("_") ? link : route.link;
    this.route = route;
    this.needsPython = !route.pictures.length;
  }

  /** @returns {Frame | null} */
  loading() {
    return this.route.loading && { html: this.#html(this.route.loading), link: this.#link };
  }

  /**
   * @param {import("./queue.js").Request} request
   * @returns {Frame | string} the next picture, or a link to open
   */
  answer({ action, canStore = true }) {
    const { pictures } = this.route;
    const move = (action && pictures[this.#shown][1][`${action.name}:${action.value}`]) ?? [this.#shown, []];
    if (typeof move === "string") return move;
    this.#shown = move[0];
    const html = (canStore ? "" : this.#file.unsaved) + this.#html(pictures[this.#shown][0]);
    return { html, link: this.#link, marks: move[1] };
  }

  /** @param {number[]} chunks */
  #html(chunks) {
    return chunks.map((chunk) => this.#file.chunks[chunk]).join("");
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
   * @param {string} route
   * @param {string} link that it stands for
   * @returns {Promise<RoutePictures | null>} null if the build drew nothing for it
   */
  async find(route, link = route) {
    if (!this.#groups.length) return null;
    const [group] = route.split("/");
    const file = await this.#file(this.#groups.includes(group) ? group : OTHER_ROUTES);
    if (Object.hasOwn(file.routes, route)) return new RoutePictures(file, file.routes[route], link);
    return file.fallback ? this.find(file.fallback, link) : null;
  }

  /** @param {string} group */
  #file(group) {
    let file = this.#fetched.get(group);
    if (!file) {
      this.#onFetch();
      const signal = AbortSignal.timeout(45_000);
      file = fetchOk(`${this.#folder}${group}.bin`, { signal }).then(({ body }) =>
        new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json(),
      );
      this.#fetched.set(group, file);
      file.catch(() => this.#fetched.delete(group));
    }
    return file;
  }
}
