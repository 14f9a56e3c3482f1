// Starts JupyterLite's notebook application and its kernel.

const KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel";
const THEMES = "@jupyterlab/apputils-extension:themes";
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
export const themeName = (dark) => (dark ? "JupyterLab Dark" : "JupyterLab Light");

/**
 * Jupyter starts its kernel last. Starting that worker now, and handing it over when Jupyter
 * asks for one, lets Python and the application load side by side.
 * @param {(message: {progress?: number, failed?: string}) => void} listen
 */
export function startKernelEarly(listen) {
  const RealWorker = Worker;
  /** @param {string | URL} url */
  function watched(url) {
    const worker = new RealWorker(url, { type: "module" });
    worker.addEventListener("message", ({ data }) => listen(data));
    worker.addEventListener("error", () => listen({ failed: `${url} did not load` }));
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
 * @param {import("./frame.js").Release} release
 * @param {URL} site
 * @param {boolean} dark
 * @returns {Promise<any>} the application, once it has started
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

  /** @type {any} */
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
 * @param {any} app
 * @param {string} path
 * @param {object} content
 * @returns {Promise<any>} the notebook's panel, once its kernel is there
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
  return panel;
}
