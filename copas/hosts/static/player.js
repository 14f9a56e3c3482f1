// Answers one activity's requests: from the build's pictures while they reach, then from Python.
import { fetchFaces } from "./faces.js";
import { unlessPythonIsNeeded } from "./formulas.js";
import { FramesFolder } from "./frames.js";
import { missingForPython } from "./python.js";

/**
 * @typedef {import("./queue.js").Frame} Frame
 * @typedef {import("./queue.js").Request} Request
 * @typedef {import("./frames.js").LinkPictures} LinkPictures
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
  #showMeanwhile;
  #frames;
  /** @type {LinkPictures | null} */
  #pictures = null;
  #link = "";
  #visit = {};
  /** @type {Omit<import("./formulas.js").Reader, "link">} */
  #reader;

  /**
   * @param {import("./page.js").PageSettings} settings with whole addresses
   * @param {import("./python.js").PythonWorker} python
   * @param {{session: number, activity: string, language: string}} session
   * @param {(frame: Frame | null, link: string) => void} showMeanwhile
   */
  constructor(settings, python, session, showMeanwhile) {
    this.#settings = settings;
    this.#python = python;
    this.#session = session;
    this.#showMeanwhile = showMeanwhile;
    this.#reader = { site: settings.site, canStore: true, stored: {} };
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
  async answer(request, signal) {
    if (this.isLive) return this.#python.call({ ...request, ...this.#session });
    const reader = this.#reader;
    reader.stored = request.stored ?? reader.stored;
    reader.canStore = request.canStore ?? true;
    this.#visit = request.visit ?? this.#visit;
    const wanted = request.visit?.link ?? request.follow;
    if (wanted !== undefined) this.#leaveFor(wanted);
    const frame = this.#answerFromPictures(request) ?? (await this.#open(signal));
    reader.stored = { ...reader.stored, ...frame.store };
    return frame;
  }

  /** @param {string} link */
  #leaveFor(link) {
    this.#link = link;
    this.#pictures = null;
  }

  /** @param {Request} request */
  #answerFromPictures({ action }) {
    const pictures = this.#pictures;
    const next = unlessPythonIsNeeded(() =>
      action ? pictures?.act(action, this.#reader) : pictures?.draw(this.#reader),
    );
    if (next && typeof next === "object") return next;
    this.#leaveFor(typeof next === "string" ? next : this.#link);
    return null;
  }

  /** @param {AbortSignal} signal */
  async #open(signal) {
    const link = this.#link;
    const pictures = await unlessAborted(signal, this.#frames.find(link || this.#settings.link));
    const frame = unlessPythonIsNeeded(() => pictures?.open(this.#reader));
    if (pictures && frame) {
      this.#pictures = pictures;
      // What could not be fetched ahead is asked for again, and reported, when it is needed.
      this.#fetchAhead(pictures).catch(() => {});
      return { ...frame, opened: true };
    }
    if (!this.#python.isReady) {
      this.#showMeanwhile(unlessPythonIsNeeded(() => pictures?.meanwhile(this.#reader)), link);
      const missing = missingForPython();
      if (missing) throw new UnsupportedBrowser(missing);
      await unlessAborted(signal, this.#python.start());
    }
    const { stored, canStore } = this.#reader;
    const opening = { visit: { ...this.#visit, link }, stored, canStore, ...this.#session };
    const first = await this.#python.call(opening);
    this.isLive = true;
    return { ...first, opened: true };
  }

  /** One thing after another, so that each has the whole connection. @param {LinkPictures} pictures */
  async #fetchAhead(pictures) {
    const { art } = this.#settings;
    let nearsPython = false;
    await fetchFaces(art, pictures.faces, pictures.deck);
    for (const link of pictures.ahead) {
      if (this.#pictures !== pictures) return;
      const coming = await this.#frames.find(link);
      await fetchFaces(art, coming?.faces ?? [], coming?.deck);
      nearsPython ||= unlessPythonIsNeeded(() => coming?.needsPython(this.#reader)) ?? true;
    }
    if (nearsPython && this.#pictures === pictures && !missingForPython()) await this.#python.start();
  }
}
