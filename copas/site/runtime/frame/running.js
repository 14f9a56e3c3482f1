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
    this.#waitFor(notebook.pythonAnswers());
  }

  /** @param {string} id */
  async runCell(id) {
    await this.#started;
    this.#notices.close("python");
    await this.#notebook.run(id);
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
      await this.#started;
      for (const id of ids) {
        if (this.#run !== run || !(await this.#notebook.run(id))) return false;
        await afterEach?.();
      }
      return true;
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
    this.#run = null;
    if (this.#python !== "starting") this.#waitFor(this.#notebook.restart());
  }

  /** @param {string} message */
  restart(message) {
    this.endPython();
    this.#notices.show("python", message, [button("run-again", this.#words.runAll, () => this.runAll())]);
  }

  reportFailure() {
    this.#python = "failed";
    this.#run = null;
    this.#showBusy();
    const retry = button("retry", this.#words.retry, () => this.restart(this.#words.restarted));
    this.#notices.show("python", this.#words.failed, [retry]);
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
