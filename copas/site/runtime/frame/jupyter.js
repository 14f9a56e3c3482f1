// Starts JupyterLite and works its notebook. All that leans on Jupyter's private parts is in this
// file: on an upgrade, tests/js/test_private_parts.py fails and says what to check.

/**
 * What Copas uses of Jupyter.
 * @typedef {{cell_type: string, source: string | string[]}} CellJson
 * @typedef {{cells: CellJson[], metadata: {copas?: {show_code?: boolean}}}} NotebookJson
 * @typedef {object} JupyterSettings
 * @property {Record<string, {pyodideUrl?: string}>} litePluginSettings
 * @property {Record<string, object>} settingsOverrides
 * @typedef {object} JupyterCell
 * @property {HTMLElement} node
 * @property {{type: string} | null} model
 * @property {Promise<void>} ready
 * @property {{focus(): void}} editor
 * @typedef {object} JupyterCells
 * @property {HTMLElement} node
 * @property {JupyterCell[]} widgets
 * @property {JupyterCell} activeCell
 * @property {number} activeCellIndex
 * @property {() => void} deselectAll
 * @typedef {object} JupyterPanel
 * @property {HTMLElement} node
 * @property {JupyterCells} content
 * @property {{toJSON(): NotebookJson}} model
 * @property {{ready: Promise<void>}} context
 * @property {{ready: Promise<void>}} sessionContext
 * @typedef {object} JupyterApp
 * @property {Promise<void>} started
 * @property {{update(): void}} shell
 * @property {{contents: {save(path: string, file: object): Promise<unknown>}}} serviceManager
 * @property {{
 *   addKeyBinding(binding: {command: string, selector: string, keys: string[]}): void,
 *   execute(command: "docmanager:open", options: object): Promise<JupyterPanel>,
 *   execute(command: string, options?: object): Promise<unknown>,
 * }} commands
 */

const KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel";
const THEMES = "@jupyterlab/apputils-extension:themes";
const WIDGET = "application/vnd.jupyter.widget-view+json";
const KEYS = {
  "Shift Enter": ["notebook:run-cell-and-select-next", ".jp-Notebook.jp-mod-editMode"],
  "Accel Enter": ["notebook:run-cell", ".jp-Notebook.jp-mod-editMode"],
  Enter: ["notebook:enter-edit-mode", "[data-code=shown] .jp-mod-commandMode .jp-Cell:focus"],
  Escape: ["notebook:enter-command-mode", ".jp-Notebook.jp-mod-editMode"],
  Tab: [
    "completer:invoke-notebook",
    ".jp-Notebook.jp-mod-editMode .jp-mod-completer-enabled:not(.jp-mod-at-line-beginning)",
  ],
};

/** @param {boolean} dark */
const themeName = (dark) => (dark ? "JupyterLab Dark" : "JupyterLab Light");

/**
 * Jupyter starts its kernel last. Starting that worker now, and handing it over when Jupyter
 * asks for one, lets Python and the application load side by side.
 * @param {(message: {progress?: number, failed?: string}) => void} onMessage
 */
export function startKernelEarly(onMessage) {
  const RealWorker = Worker;
  /** @param {string | URL} url */
  function watched(url) {
    const worker = new RealWorker(url, { type: "module" });
    worker.addEventListener("message", ({ data }) => onMessage(data));
    worker.addEventListener("error", () => onMessage({ failed: `${url} did not load` }));
    return worker;
  }
  // Under cross-origin isolation Jupyter uses another kind of worker.
  const spare = crossOriginIsolated ? [] : [watched(new URL("early-kernel.js", import.meta.url))];
  window.Worker = new Proxy(RealWorker, {
    construct: (_, [url, options]) =>
      /\/(comlink|coincident)\.worker\./.test(String(url))
        ? (spare.pop() ?? watched(url))
        : new RealWorker(url, options),
  });
}

/**
 * @param {{jupyter: JupyterSettings, shell: string}} release
 * @param {URL} site
 * @param {boolean} dark
 * @returns {Promise<JupyterApp>} the application, once it has started
 */
export async function startJupyter({ jupyter, shell }, site, dark) {
  const root = site.pathname + shell;
  const settings = {
    ...jupyter,
    baseUrl: `${site.pathname}lite/`,
    appUrl: "/notebooks",
    fullStaticUrl: `${root}build`,
    fullLabextensionsUrl: `${root}extensions`,
    settingsUrl: `${root}build/schemas`,
    themesUrl: `../${shell}build/themes`,
  };
  settings.litePluginSettings[KERNEL].pyodideUrl = new URL("python.js", import.meta.url).href;
  settings.settingsOverrides[THEMES] = { theme: themeName(dark) };
  const holder = /** @type {HTMLElement} */ (document.getElementById("jupyter-config-data"));
  holder.textContent = JSON.stringify(settings);

  /** @type {JupyterApp} */
  const app = await new Promise((resolve) => {
    Object.defineProperty(window, "jupyterapp", {
      configurable: true,
      set(value) {
        Object.defineProperty(window, "jupyterapp", { value });
        resolve(value);
      },
    });
    const src = `${root}build/notebooks/bundle.js`;
    document.head.append(Object.assign(document.createElement("script"), { src }));
  });
  await app.started;
  for (const [keys, [command, selector]] of Object.entries(KEYS)) {
    app.commands.addKeyBinding({ command, selector, keys: [keys] });
  }
  return app;
}

/**
 * @param {JupyterApp} app
 * @param {string} path
 * @param {NotebookJson} content
 * @returns {Promise<RunningNotebook>} once its kernel is there
 */
export async function openNotebook(app, path, content) {
  await app.serviceManager.contents.save(path, { type: "notebook", format: "json", content });
  const panel = await app.commands.execute("docmanager:open", {
    path,
    factory: "Notebook",
    kernel: { name: "python" },
    options: { ref: "_noref" }, // here, rather than in a new tab
  });
  // Jupyter focuses the notebook on a press from outside. Scrolling then would lose the tap.
  const { node } = panel.content;
  node.focus = () => HTMLElement.prototype.focus.call(node, { preventScroll: true });
  await panel.context.ready;
  await panel.sessionContext.ready;
  return new RunningNotebook(app, panel);
}

export class RunningNotebook {
  #app;
  #panel;

  /** @param {JupyterApp} app @param {JupyterPanel} panel */
  constructor(app, panel) {
    this.#app = app;
    this.#panel = panel;
  }

  runAll() {
    return this.#app.commands.execute("notebook:run-all-cells");
  }

  /** Rejects if a cell failed. Until a widget answers, Jupyter shows its own English there. */
  async outputsShown() {
    const { node } = this.#panel;
    if (node.querySelector('[data-mime-type="application/vnd.jupyter.error"]')) {
      throw new Error("a cell failed");
    }
    const waiting = `[data-mime-type="${WIDGET}"]:not(:has([data-live]))`;
    while (node.querySelector(waiting)) await new Promise((next) => setTimeout(next, 25));
  }

  async addCell() {
    await this.#app.commands.execute("notebook:insert-cell-below");
    const cell = this.#panel.content.activeCell;
    await cell.ready;
    // Jupyter focuses the cell's box on the next frame, which would take the focus back.
    requestAnimationFrame(() => setTimeout(() => cell.editor.focus()));
  }

  toJSON() {
    return this.#panel.model.toJSON();
  }

  /** @param {boolean} dark */
  setTheme(dark) {
    this.#app.commands.execute("apputils:change-theme", { theme: themeName(dark) });
  }

  /** The element that is as tall as all the cells. */
  get cellsBox() {
    return /** @type {HTMLElement} */ (this.#panel.node.querySelector(".jp-WindowedPanel-viewport"));
  }

  layOutAgain() {
    this.#app.shell.update();
  }

  /**
   * Names each cell in the reader's language, and gives it a button: a phone has no Shift+Enter.
   * @param {import("./controls.js").Words} words
   * @param {(run: () => void) => HTMLButtonElement} runButton
   */
  labelCells(words, runButton) {
    const cells = this.#panel.content;
    /** @param {Element | null} element @param {string} label */
    function name(element, label) {
      if (element && element.ariaLabel !== label) element.ariaLabel = label;
    }
    /** @param {JupyterCell} cell */
    const run = (cell) => {
      cells.deselectAll();
      cells.activeCellIndex = cells.widgets.indexOf(cell);
      this.#app.commands.execute("notebook:run-cell");
    };
    function labelAll() {
      name(cells.node.querySelector("[role=feed]"), words.cells);
      for (const cell of cells.widgets) {
        const label = cell.model?.type === "code" ? words.codeCell : words.textCell;
        name(cell.node, label);
        name(cell.node.querySelector(".cm-content"), label);
        const editor = cell.node.querySelector(".jp-InputArea-editor");
        if (editor && !editor.querySelector(".frame-button")) editor.append(runButton(() => run(cell)));
      }
    }
    const changes = { subtree: true, childList: true, attributeFilter: ["aria-label"] };
    new MutationObserver(labelAll).observe(cells.node, changes);
    labelAll();
  }
}
