// Runs a notebook's cells, shows when Python is busy, and stops it.
import { button } from "./controls.js";

// A widget's click keeps Python busy for a moment, and cells leave it idle between them.
const BUSY_DELAY_MS = 400;

export class CellRunner {
  #notebook;
  #notices;
  #words;
  /** The run of several cells that is under way. @type {object | null} */
  #run = null;
  /** The cells that were asked for one by one, and have not had their turn. @type {Set<string>} */
  #waiting = new Set();
  /** Settles when all that was asked for has had its turn. @type {Promise<unknown>} */
  #turns = Promise.resolve();
  /** Settles once Python answers. @type {Promise<unknown>} */
  #started = Promise.resolve();
  /** @type {"starting" | "started" | "failed"} */
  #python = "starting";
  #sign = "";
  #timer = 0;

  /**
   * @param {import("./jupyter.js").RunningNotebook} notebook
   * @param {import("./controls.js").NoticeDock} notices
   * @param {import("./controls.js").Words} words
   */
  constructor(notebook, notices, words) {
    this.#notebook = notebook;
    this.#notices = notices;
    this.#words = words;
    notebook.onStatus(() => this.#showBusy());
    notebook.onRunKey((id) => this.runCell(id));
    this.#waitFor(notebook.pythonAnswers());
  }

  /** @param {string} id */
  async runCell(id) {
    if (this.#notebook.cells.some((cell) => cell.id === id && cell.type !== "code")) {
      return void this.#notebook.run(id);
    }
    this.#waiting.add(id);
    this.#showBusy();
    await this.#inTurn(async () => {
      if (!this.#waiting.has(id)) return;
      this.#notices.close("python");
      await this.#execute(id);
    });
  }

  /**
   * One at a time, so that a click on a widget waits for one cell at most.
   * @param {string[]} ids
   * @param {() => Promise<void>} [afterEach]
   * @returns {Promise<boolean>} whether they all ran
   */
  async runCells(ids, afterEach) {
    const run = (this.#run = {});
    this.#notices.close("python");
    this.#showBusy();
    try {
      return await this.#inTurn(async () => {
        for (const id of ids) {
          if (this.#run !== run || !(await this.#execute(id))) return false;
          await afterEach?.();
        }
        return true;
      });
    } finally {
      if (this.#run === run) this.#run = null;
      this.#showBusy();
    }
  }

  runAll() {
    this.#notices.close("waiting");
    return this.runCells(this.#notebook.cells.map(({ id }) => id));
  }

  /** Without cross-origin isolation nothing can interrupt a worker, so it is ended. */
  endPython() {
    this.#abandon();
    if (this.#python !== "starting") this.#waitFor(this.#notebook.restart());
  }

  /** @param {string} message */
  restart(message) {
    this.endPython();
    this.#notices.show("python", message, [button("run-again", this.#words.runAll, () => this.runAll())]);
  }

  reportFailure() {
    this.#python = "failed";
    this.#abandon();
    const retry = button("retry", this.#words.retry, () => this.restart(this.#words.restarted));
    this.#notices.show("python", this.#words.failed, [retry]);
  }

  /**
   * The kernel has one cell at a time: after an error, it never answers those that it had queued.
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const done = this.#turns.then(() => this.#started).then(work);
    this.#turns = done.catch(() => {});
    return done;
  }

  /** @param {string} id */
  #execute(id) {
    this.#waiting.delete(id);
    this.#showBusy();
    return this.#notebook.run(id);
  }

  /** A cell that Python is running now may never answer. */
  #abandon() {
    this.#run = null;
    this.#waiting.clear();
    this.#turns = Promise.resolve();
    this.#showBusy();
  }

  /** @param {Promise<unknown>} start */
  #waitFor(start) {
    this.#python = "starting";
    this.#started = start.then(() => {
      this.#python = "started";
      this.#showBusy();
    });
    this.#showBusy();
  }

  #showBusy() {
    this.#notebook.markWaiting(this.#waiting);
    const isBusy = this.#python === "started" && (this.#run || this.#notebook.isBusy);
    const sign = this.#python === "starting" ? "loading" : isBusy ? "busy" : "";
    if (sign === this.#sign) return;
    this.#sign = sign;
    document.documentElement.toggleAttribute("data-busy", sign !== "");
    clearTimeout(this.#timer);
    this.#notices.close("busy");
    if (!sign) return;
    const stop = button("stop", this.#words.stop, () => this.restart(this.#words.stopped));
    const show = () => this.#notices.show("busy", this.#words[sign], isBusy ? [stop] : [], { stays: true });
    this.#timer = setTimeout(show, BUSY_DELAY_MS);
  }
}
