// Answers one activity's requests: from the build's pictures while they reach, then from Python.
import { fetchFaces } from "./faces.js";
import { OnlyPythonKnows } from "./formulas.js";
import { Frames } from "./frames.js";
import { lackForPython } from "./python.js";

/**
 * @typedef {import("./stage.js").Frame} Frame
 * @typedef {import("./stage.js").Request} Request
 * @typedef {import("./frames.js").Scene} Scene
 */

/** The browser cannot run Python. The message names what it lacks. */
export class Unsupported extends Error {}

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

export class Player {
  /** Once Python answers, it goes on doing so. */
  isLive = false;
  #settings;
  #python;
  #session;
  #showMeanwhile;
  #frames;
  /** @type {Scene | null} */
  #scene = null;
  #link = "";
  #visit = {};
  /** @type {Omit<import("./formulas.js").Reader, "link">} */
  #reader;

  /**
   * @param {import("./page.js").Settings} settings with whole addresses
   * @param {import("./python.js").Python} python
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
    this.#frames = new Frames(settings.frames, settings.groups, () => python.stopLoading());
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
    const frame = this.#withinScene(request) ?? (await this.#open(signal));
    reader.stored = { ...reader.stored, ...frame.store };
    return frame;
  }

  /** @param {string} link */
  #leaveFor(link) {
    this.#link = link;
    this.#scene = null;
  }

  /** @param {Request} request */
  #withinScene({ action }) {
    const scene = this.#scene;
    const next = foreseen(() => (action ? scene?.act(action, this.#reader) : scene?.draw(this.#reader)));
    if (next && typeof next === "object") return next;
    this.#leaveFor(typeof next === "string" ? next : this.#link);
    return null;
  }

  /** @param {AbortSignal} signal */
  async #open(signal) {
    const link = this.#link;
    const scene = await unlessAborted(signal, this.#frames.find(link || this.#settings.link));
    const frame = foreseen(() => scene?.open(this.#reader));
    if (scene && frame) {
      this.#scene = scene;
      // What could not be fetched ahead is asked for again, and reported, when it is needed.
      this.#fetchAhead(scene).catch(() => {});
      return { ...frame, opened: true };
    }
    if (!this.#python.isReady) {
      this.#showMeanwhile(foreseen(() => scene?.meanwhile(this.#reader)), link);
      const lack = lackForPython();
      if (lack) throw new Unsupported(lack);
      await unlessAborted(signal, this.#python.start());
    }
    const { stored, canStore } = this.#reader;
    const opening = { visit: { ...this.#visit, link }, stored, canStore, ...this.#session };
    const first = await this.#python.call(opening);
    this.isLive = true;
    return { ...first, opened: true };
  }

  /** One thing after another, so that each has the whole connection. @param {Scene} scene */
  async #fetchAhead(scene) {
    const { art } = this.#settings;
    let nearsPython = false;
    await fetchFaces(art, scene.faces);
    for (const link of scene.ahead) {
      if (this.#scene !== scene) return;
      const coming = await this.#frames.find(link);
      await fetchFaces(art, coming?.faces ?? []);
      nearsPython ||= foreseen(() => coming?.needsPython(this.#reader)) ?? true;
    }
    if (nearsPython && this.#scene === scene && !lackForPython()) await this.#python.start();
  }
}

/**
 * @template T
 * @param {() => T | undefined} read
 * @returns {T | null} null where the build's pictures do not reach
 */
function foreseen(read) {
  try {
    return read() ?? null;
  } catch (error) {
    if (error instanceof OnlyPythonKnows) return null;
    throw error;
  }
}
