// Runs the script of an activity that must work without Python. The script keeps the reader's own
// data and supplies their facts, whether the picture was prerendered or drawn by Python.
import { ExamplesScript } from "../../activities/examples/script.js";
import { CourseScript } from "../../activities/learn/script.js";
import { TeachingScript } from "../../activities/teach/script.js";

/**
 * @typedef {import("./queue.js").Frame} Frame
 * @typedef {import("./queue.js").Request} Request
 * @typedef {import("./storage.js").StoredValues} StoredValues
 * @typedef {object} ActivityScript
 * @property {(link: string, stored: StoredValues) => string | null} route the prerendered route for
 *   a link, or null if only Python can read that link or that data
 * @property {(request: Request, frame: Frame, stored: StoredValues) => StoredValues} save
 * @property {(link: string, stored: StoredValues) => import("./personal.js").Personal} personal
 */

/** @type {Record<string, new (data: any, site: string) => ActivityScript>} */
const SCRIPTS = { examples: ExamplesScript, learn: CourseScript, teach: TeachingScript };

export class ScriptRunner {
  /** What storage holds, or will once the last frame has been saved. @type {StoredValues} */
  stored = {};
  /** @type {ActivityScript | undefined} */
  #script;

  /**
   * @param {string} activity
   * @param {unknown} data its `script_data`
   * @param {string} site
   */
  constructor(activity, data, site) {
    if (data) this.#script = new SCRIPTS[activity](data, site);
  }

  /** @param {string} link */
  route(link) {
    return this.#script ? this.#script.route(link, this.stored) : link;
  }

  /**
   * Answers a request, and adds to the frame what the script stores and knows.
   * @param {Request} request
   * @param {() => Promise<Frame>} draw
   * @returns {Promise<Frame>}
   */
  async answer(request, draw) {
    this.stored = request.stored ?? this.stored;
    const frame = await draw();
    this.stored = { ...this.stored, ...frame.store };
    const store = this.#script?.save(request, frame, this.stored);
    this.stored = { ...this.stored, ...store };
    return this.withFacts({ ...frame, store: { ...frame.store, ...store } });
  }

  /** @param {Frame} frame */
  withFacts(frame) {
    return { ...frame, ...this.#script?.personal(frame.link, this.stored) };
  }
}
