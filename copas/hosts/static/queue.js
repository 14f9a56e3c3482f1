// Carries a reader's requests to an activity, one at a time, and decides which answers to show.
import { ActivityStorage } from "./storage.js";

/**
 * @typedef {import("./storage.js").StoredValues} StoredValues
 * @typedef {{name: string, value: string, fields: Record<string, string>}} Action
 * @typedef {{link: string, site: string, options: object, seed: number, today: string}} Visit
 * @typedef {object} Request
 * @property {Visit} [visit] opens the activity
 * @property {Action} [action]
 * @property {string} [follow]
 * @property {StoredValues} [stored]
 * @property {boolean} [canStore]
 * @property {string} [today]
 * @typedef {{kind: "solved" | "mistake" | "hint" | "solution" | "again", step: string, cause?: string}} Mark
 * @typedef {object} Frame
 * @property {string} html
 * @property {string} link
 * @property {StoredValues} [store]
 * @property {Mark[]} [marks] how the reader's action was judged, for the activity's script
 * @property {import("./personal.js").Personal["facts"]} [facts] from that script
 * @property {import("./personal.js").Personal["stars"]} [stars]
 * @property {boolean} [nowOrNever] `store` is not tried again if storage refuses it
 * @property {boolean} [opened] it is a link's first picture, which the reader had to wait for
 * @typedef {object} Control where an action came from
 * @property {string} signature
 * @property {() => boolean} isOffered by the picture now on show
 * @property {boolean} [repeats] it means the same on any picture, as a keypad's key does
 * @property {boolean} [isAutomatic] a timer sent it, not the reader
 * @property {object} [form] the form that was edited or submitted
 * @typedef {object} Display
 * @property {string} link of the picture on show
 * @property {(frame: Frame, byReader: boolean) => void} show
 * @property {() => void} idle nothing is left to ask
 * @typedef {(request: Request, signal: AbortSignal) => Promise<Frame>} Send it may give up at the
 *   signal, which says that the reader has followed a link
 * @typedef {{request: Request, control?: Control}} Job
 */

export class RequestQueue {
  isBusy = false;
  #send;
  #display;
  #storage = new ActivityStorage();
  /** @type {Job[]} */
  #jobs = [];
  /** @type {Job | undefined} */
  #current;
  #running = new AbortController();

  /** @param {Send} send @param {Display} display */
  constructor(send, display) {
    this.#send = send;
    this.#display = display;
  }

  /** The reader's actions that have yet to be sent. @returns {import("./backlog.js").Entry[]} */
  get waiting() {
    return this.#jobs.flatMap(({ request: { action }, control }) =>
      action && control && !control.isAutomatic ? { action, control: control.signature } : [],
    );
  }

  /** Whether one of the reader's actions has been sent, and has no answer yet. */
  get isActing() {
    const control = this.#current?.control;
    return Boolean(control && !control.isAutomatic);
  }

  /** @param {Visit} visit */
  open(visit) {
    this.#add({ request: { visit } });
  }

  /**
   * Each is kept, and judged in its turn on the picture that the earlier ones lead to.
   * @param {Action} action
   * @param {Control} control
   */
  act(action, control) {
    this.#add({ request: { action }, control });
  }

  /** Actions that still wait were meant for the picture being left. @param {string} link */
  follow(link) {
    this.#jobs = this.#jobs.filter((job) => !job.control && job.request.follow === undefined);
    this.#running.abort();
    this.#add({ request: { follow: link } });
  }

  /** Asks for the picture again, as storage or the activity may have changed. */
  refresh() {
    this.#add({ request: {} });
  }

  /** Actions that wait were meant for the picture on show, unless they repeat. @param {string} link */
  dropActionsUnlessAt(link) {
    if (link === this.#display.link) return;
    this.#jobs = this.#jobs.filter(({ control }) => !control || control.repeats);
  }

  /** @param {Job} added */
  async #add(added) {
    this.#jobs.push(added);
    if (this.isBusy) return;
    this.isBusy = true;
    try {
      for (let job; (job = this.#current = this.#jobs.shift()); ) {
        if (!job.control || job.control.isOffered()) await this.#run(job);
      }
    } finally {
      this.isBusy = false;
    }
    this.#display.idle();
  }

  /** @param {Job} job */
  async #run({ request, control }) {
    const storage = this.#storage;
    const stored = request.visit ? storage.values() : storage.valuesIfChanged();
    const canStore = storage.works;
    const { signal } = (this.#running = new AbortController());
    const frame = await this.#send({ ...request, stored, canStore }, signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (!frame) return;
    // The reader may have followed a link while this one opened: then that picture comes next.
    const superseded = request.visit && signal.aborted;
    if (request.visit || frame.opened) this.dropActionsUnlessAt(frame.link);
    const written = storage.write(frame.store ?? {}, frame.nowOrNever);
    if (!written || canStore !== storage.works) this.#jobs.unshift({ request: {} });
    const byReader = control ? !control.isAutomatic : request.follow !== undefined;
    // Showing this frame would put older text back in a field that is still being typed in.
    const typedOver = control?.form && this.#jobs.some((job) => job.control?.form === control.form);
    if (!superseded && !typedOver) this.#display.show(frame, byReader);
  }
}
