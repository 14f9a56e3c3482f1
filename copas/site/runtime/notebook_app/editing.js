// What happens to the reader's changes: they are kept, compared with the original, reset and undone.
import { button } from "./controls.js";
import { areAlike } from "./edits.js";

/** @typedef {import("./edits.js").Cell} Cell */

export class NotebookEditor {
  #notebook;
  #runner;
  #notices;
  #bar;
  #words;
  #kept;
  #original;
  /** The reader's version, even while the original is on show. */
  #mine;
  /** The last of it that storage took or gave. */
  #saved;
  #showsOriginal = false;
  /** @type {{cell: Cell, index: number}[]} */
  #deleted = [];

  /**
   * @param {object} parts
   * @param {import("./jupyter.js").RunningNotebook} parts.notebook
   * @param {import("./running.js").CellRunner} parts.runner
   * @param {import("./controls.js").NoticeDock} parts.notices
   * @param {import("./controls.js").NotebookBar} parts.bar
   * @param {import("./controls.js").Words} parts.words
   * @param {import("./edits.js").KeptEdits} parts.kept
   * @param {Cell[]} parts.original
   */
  constructor({ notebook, runner, notices, bar, words, kept, original }) {
    this.#notebook = notebook;
    this.#runner = runner;
    this.#notices = notices;
    this.#bar = bar;
    this.#words = words;
    this.#kept = kept;
    this.#original = original;
    this.#mine = this.#saved = notebook.cells;
    this.#describe();
    notebook.onChange(() => this.#noteChange());
    // A page that comes back from the browser's cache has missed its `storage` events.
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => this.#followOtherTab());
    addEventListener("beforeunload", (event) => this.#isUnsaved && event.preventDefault());
    this.#followOtherTab();
  }

  /**
   * Runs the cells as far as the reader's first change. Theirs wait to be asked: one may never end.
   * @param {() => Promise<void>} [afterEach]
   */
  runUnchanged(afterEach) {
    const isCode = (/** @type {Cell} */ { type, source }) => type === "code" && source;
    const [shown, original] = [this.#notebook.cells.filter(isCode), this.#original.filter(isCode)];
    const changed = shown.findIndex(({ source }, index) => source !== original[index]?.source);
    this.#notices.close("waiting");
    if (changed >= 0) {
      const run = button("run-mine", this.#words.runAll, () => this.#runner.runAll());
      this.#notices.show("waiting", this.#words.waiting, [run]);
    }
    const unchanged = changed < 0 ? shown : shown.slice(0, changed);
    return this.#runner.runCells(unchanged.map(({ id }) => id), afterEach);
  }

  /** @param {string} id */
  deleteCell(id) {
    const { cells } = this.#notebook;
    const index = cells.findIndex((cell) => cell.id === id);
    this.#deleted.push({ cell: cells[index], index });
    this.#notebook.setCells(cells.filter((cell) => cell.id !== id));
    this.#offerDeleted().focus({ preventScroll: true });
  }

  askToReset() {
    const cancel = button("cancel", this.#words.cancel, () => this.#notices.close("reset"));
    const confirm = button("confirm-reset", this.#words.confirmReset, () => this.#reset());
    this.#notices.show("reset", this.#words.askReset, [confirm, cancel], { stays: true });
    cancel.focus({ preventScroll: true });
  }

  get #isUnsaved() {
    return !areAlike(this.#mine, this.#saved);
  }

  #offerDeleted() {
    const bringBack = button("bring-back", this.#words.bringBack, () => {
      const last = this.#deleted.pop();
      if (!last) return;
      if (this.#deleted.length === 0) this.#notices.close("deleted");
      const cells = this.#notebook.cells.filter(({ id }) => id !== last.cell.id);
      cells.splice(last.index, 0, last.cell);
      this.#notebook.setCells(cells);
      this.#notebook.focusCell(last.cell.id);
    });
    this.#notices.show("deleted", this.#words.deleted, [bringBack]);
    return bringBack;
  }

  #noteChange() {
    const { cells } = this.#notebook;
    if (this.#showsOriginal || JSON.stringify(cells) === JSON.stringify(this.#mine)) return;
    this.#mine = cells;
    // Going back to what came before would now cost this change.
    this.#notices.close("undo");
    this.#save("write");
  }

  /** @param {"write" | "overwrite"} how */
  #save(how) {
    this.#kept[how](this.#mine);
    if (!this.#kept.obstacle) this.#saved = this.#mine;
    this.#describe();
  }

  #reset() {
    this.#notices.close("reset");
    const undo = this.#undoButton(this.#kept.startAfresh());
    this.#adopt(this.#original);
    this.#save("write");
    this.#runAfresh();
    this.#notices.show("undo", this.#words.wasReset, [undo]);
    undo.focus({ preventScroll: true });
  }

  /** Brings back the reader's version as it is now. @param {() => void} takeBack */
  #undoButton(takeBack) {
    const before = this.#mine;
    return button("undo", this.#words.undo, () => {
      this.#notices.close("undo");
      takeBack();
      this.#adopt(before);
      this.#save("write");
      this.#runAfresh();
    });
  }

  #followOtherTab() {
    if (!this.#kept.isSuperseded) return;
    if (this.#isUnsaved) this.#save("write");
    else this.#takeStored();
  }

  #takeStored() {
    const undo = this.#undoButton(this.#kept.bookmark());
    const stored = this.#kept.read();
    if (this.#kept.obstacle) {
      this.#saved = this.#original;
    } else {
      this.#adopt((this.#saved = stored));
      // Each key pressed there is a change here. Undo goes back to before the first.
      if (!this.#notices.has("undo")) this.#notices.show("undo", this.#words.followed, [undo]);
    }
    this.#describe();
  }

  /** @param {Cell[]} cells */
  #adopt(cells) {
    this.#mine = cells;
    this.#show(false);
  }

  /** @param {boolean} original */
  #show(original) {
    this.#showsOriginal = original;
    this.#deleted = [];
    this.#notices.close("deleted");
    this.#notebook.setCells(original ? this.#original : this.#mine);
    this.#notebook.setReadOnly(original);
    document.documentElement.toggleAttribute("data-read-only", original);
  }

  #runAfresh() {
    this.#runner.endPython();
    this.#notebook.clearOutputs();
    this.runUnchanged();
  }

  #describe() {
    const [words, { obstacle, isOutdated }] = [this.#words, this.#kept];
    const isChanged = !areAlike(this.#mine, this.#original);
    this.#bar.allowReset(isChanged);
    this.#bar.say(words[obstacle ?? "kept"]);
    this.#bar.offerOtherVersion(isOutdated && isChanged, this.#showsOriginal, () => {
      this.#show(!this.#showsOriginal);
      this.#describe();
      this.#runAfresh();
    });
    if (!obstacle || !this.#isUnsaved) return this.#notices.close("storage");
    const overwrite = (/** @type {string} */ label) => button("keep", label, () => this.#save("overwrite"));
    const choices = {
      conflict: [overwrite(words.keepThis), button("take", words.takeOther, () => this.#takeStored())],
      damaged: [overwrite(words.setAside)],
      newer: [overwrite(words.setAside)],
    };
    this.#notices.showOnce("storage", words[obstacle], Object(choices)[obstacle] ?? []);
  }
}
