// Answers one activity's requests: from the build's pictures while they reach, then from Python.
import { fetchFaces } from "./faces.js";
import { FramesFolder } from "./frames.js";
import { missingForPython } from "./python.js";
import { ScriptRunner } from "./scripts.js";

/**
 * @typedef {import("./queue.js").Frame} Frame
 * @typedef {import("./queue.js").Request} Request
 * @typedef {import("./frames.js").RoutePictures} RoutePictures
 */

/** The browser cannot run Python. The message names what it lacks. */
export class UnsupportedBrowser extends Error {}

/**
 * @template T
 * @param {AbortSignal} signal
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
export function unlessAborted(signal, promise) {
  return new Promise((resolve, reject) => {
    if (signal.aborted) reject(signal.reason);
    signal.addEventListener("abort", () => reject(signal.reason));
    promise.then(resolve, reject);
  });
}

export class ActivityPlayer {
  /** Once Python answers, it goes on doing so. */
  isLive = false;
  #settings;
  #python;
  #session;
  #showWhileLoading;
  #frames;
  /** @type {RoutePictures | null} */
  #pictures = null;
  #link = "";
  #visit = {};
  #script;

  /**
   * @param {import("./page.js").PageSettings} settings with whole addresses
   * @param {import("./python.js").PythonWorker} python
   * @param {{session: number, activity: string, language: string}} session
   * @param {(frame: Frame | null, link: string) => void} showWhileLoading
   */
  constructor(settings, python, session, showWhileLoading) {
    this.#settings = settings;
    this.#python = python;
    this.#session = session;
    this.#showWhileLoading = showWhileLoading;
    this.#script = new ScriptRunner(session.activity, settings.script, settings.site);
    // Python must not slow a step. It is asked for again when the step has all that it needs.
    this.#frames = new FramesFolder(settings.frames, settings.groups, () => python.stopLoading());
  }

  /** The link that is open, or that is being opened. */
  get link() {
    return this.#link;
  }

  /**
   * May be asked the same again after a failure.
   * @param {Request} request
   * @param {AbortSignal} signal the reader has followed another link
   * @returns {Promise<Frame>}
   */
  answer(request, signal) {
    return this.#script.answer(request, () => this.#draw(request, signal));
  }

  /** @param {Request} request @param {AbortSignal} signal */
  async #draw(request, signal) {
    if (this.isLive) return this.#python.call({ ...request, ...this.#session });
    this.#visit = request.visit ?? this.#visit;
    const wanted = request.visit?.link ?? request.follow;
    // Another tab may have stored what only Python can read.
    const goesOn = wanted === undefined && this.#script.route(this.#link) !== null;
    const next = goesOn ? this.#pictures?.answer(request) : wanted;
    if (typeof next === "object") return next;
    this.#link = next ?? this.#link;
    this.#pictures = null;
    return { ...(await this.#open(request.canStore ?? true, signal)), opened: true };
  }

  /** @param {boolean} canStore @param {AbortSignal} signal */
  async #open(canStore, signal) {
    const link = this.#link;
    const pictures = await unlessAborted(signal, this.#find(link || this.#settings.link));
    if (pictures && !pictures.needsPython) {
      this.#pictures = pictures;
      // What could not be fetched ahead is asked for again, and reported, when it is needed.
      this.#prefetch(pictures).catch(() => {});
      return /** @type {Frame} */ (pictures.answer({ canStore }));
    }
    if (!this.#python.isReady) {
      const loading = pictures?.loading() ?? null;
      this.#showWhileLoading(loading && this.#script.withFacts(loading), link);
      const missing = missingForPython();
      if (missing) throw new UnsupportedBrowser(missing);
      await unlessAborted(signal, this.#python.start());
    }
    const { stored } = this.#script;
    const first = await this.#python.call({ visit: { ...this.#visit, link }, stored, canStore, ...this.#session });
    this.isLive = true;
    return first;
  }

  /** @param {string} link */
  async #find(link) {
    const route = this.#script.route(link);
    return route === null ? null : this.#frames.find(route, link);
  }

  /** One thing after another, so that each has the whole connection. @param {RoutePictures} pictures */
  async #prefetch(pictures) {
    const { art } = this.#settings;
    let nearsPython = false;
    const { route } = pictures;
    // A lone picture, such as a list, fetches its own cards as they come into view.
    if (route.pictures.length > 1) await fetchFaces(art, route.faces, route.deck);
    for (const link of route.prefetch) {
      if (this.#pictures !== pictures) return;
      const coming = await this.#frames.find(link);
      await fetchFaces(art, coming?.route.faces ?? [], coming?.route.deck);
      nearsPython ||= coming?.needsPython ?? true;
    }
    if (nearsPython && this.#pictures === pictures && !missingForPython()) await this.#python.start();
  }
}
