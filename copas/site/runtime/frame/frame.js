// The page around JupyterLite: opens the notebook named in the address, and runs it.
import { Cover, addBar, dressCells } from "./controls.js";
import { openNotebook, startJupyter, startKernelEarly, themeName } from "./jupyter.js";

/**
 * @typedef {object} Release
 * @property {string} shell
 * @property {any} jupyter
 * @property {string[]} notebooks
 * @property {Record<string, {tag: string, words: import("./controls.js").Words}>} editions
 */

const SITE = new URL("../../", import.meta.url);
const SILENCE_LIMIT_MS = 120_000;
const WIDGET = "application/vnd.jupyter.widget-view+json";
const root = document.documentElement;
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

/** The page around the frame knows the reader's choice even when storage does not. */
function preference(/** @type {string} */ name) {
  try {
    const page = frameElement?.ownerDocument.documentElement;
    return page ? page.dataset[name] : localStorage.getItem(`copas.${name}`);
  } catch {
    return null;
  }
}

function applyTheme() {
  root.dataset.theme = preference("theme") ?? (darkSystem.matches ? "dark" : "light");
  return root.dataset.theme === "dark";
}

/** Rejects when a script or the kernel fails to load, or nothing has happened for a long time. */
function firstFailure(/** @type {Cover} */ cover) {
  return new Promise((_, reject) => {
    let timer = 0;
    function stillAlive() {
      clearTimeout(timer);
      timer = setTimeout(reject, SILENCE_LIMIT_MS, "nothing has loaded for two minutes");
    }
    stillAlive();
    new PerformanceObserver(stillAlive).observe({ type: "resource" });
    /** @param {Event} event */
    const onError = ({ target }) => target instanceof HTMLScriptElement && reject(target.src);
    addEventListener("error", onError, { capture: true });
    startKernelEarly(({ progress, failed }) => {
      stillAlive();
      if (progress) cover.advance(progress);
      if (failed) reject(failed);
    });
  });
}

/** @param {string} path */
async function fetchNotebook(path) {
  const response = await fetch(new URL(`lite/files/${path}`, SITE), { cache: "no-cache" });
  const notebook = await response.json();
  const deck = ["french", "spanish"].find((name) => name === preference("deck")) ?? "portuguese";
  for (const cell of notebook.cells) {
    cell.source = cell.source.join("").replace(/^deck = "portuguese"$/m, `deck = "${deck}"`);
  }
  return notebook;
}

/** Saves the reader's cells without outputs, for the kernel that ordinary Jupyter has. */
function download(/** @type {any} */ panel, /** @type {object} */ metadata) {
  const notebook = { ...panel.model.toJSON(), metadata };
  for (const cell of notebook.cells) {
    if (cell.cell_type === "code") Object.assign(cell, { outputs: [], execution_count: null });
  }
  const file = new Blob([JSON.stringify(notebook, null, 1)], { type: "application/x-ipynb+json" });
  const link = { href: URL.createObjectURL(file), download: panel.context.path };
  Object.assign(document.createElement("a"), link).click();
}

/** Keeps Jupyter below our bar, and an embedded frame as tall as its notebook. */
function fit(/** @type {any} */ app, /** @type {HTMLElement} */ bar, /** @type {any} */ panel) {
  const cells = panel.node.querySelector(".jp-WindowedPanel-viewport");
  const observer = new ResizeObserver(() =>
    requestAnimationFrame(() => {
      root.style.setProperty("--bar", `${bar.offsetHeight}px`);
      const frame = /** @type {HTMLElement | null} */ (frameElement);
      if (frame) frame.style.height = `${bar.offsetHeight + cells.offsetHeight + 24}px`;
      app.shell.update();
    }),
  );
  observer.observe(bar);
  observer.observe(cells);
}

/** @param {any} app */
function followTheme(app) {
  const follow = () => {
    app.commands.execute("apputils:change-theme", { theme: themeName(applyTheme()) });
  };
  darkSystem.addEventListener("change", follow);
  const page = frameElement?.ownerDocument.documentElement;
  if (page) new MutationObserver(follow).observe(page, { attributeFilter: ["data-theme"] });
}

/** Until then, Jupyter shows its own English in a widget's place. @param {HTMLElement} notebook */
async function widgetsAnswer(notebook) {
  const waiting = `[data-mime-type="${WIDGET}"]:not(:has([data-live]))`;
  while (notebook.querySelector(waiting)) await new Promise((next) => setTimeout(next, 25));
}

/** @param {Release} release @param {string} path @param {import("./controls.js").Words} words */
async function run(release, path, words) {
  const [app, notebook] = await Promise.all([
    startJupyter(release, SITE, applyTheme()),
    fetchNotebook(path),
  ]);
  const metadata = structuredClone(notebook.metadata);
  const panel = await openNotebook(app, path.split("/")[1], notebook);
  /** @param {string} name */
  const command = (name) => () => app.commands.execute(`notebook:${name}`);
  const bar = addBar(words, {
    showsCode: metadata.copas?.show_code ?? false,
    runAll: command("run-all-cells"),
    async addCell() {
      await command("insert-cell-below")();
      const cell = panel.content.activeCell;
      await cell.ready;
      // Jupyter focuses the cell's box on the next frame, which would take the focus back.
      requestAnimationFrame(() => setTimeout(() => cell.editor.focus()));
    },
    download: () => download(panel, metadata),
  });
  dressCells(words, panel.content, command("run-cell"));
  followTheme(app);
  await command("run-all-cells")();
  if (panel.node.querySelector('[data-mime-type="application/vnd.jupyter.error"]')) {
    throw new Error("a cell failed");
  }
  await widgetsAnswer(panel.node);
  fit(app, bar, panel); // only now, or the page would jump as the frame shrank and grew
}

/** @param {Release} release */
export async function start(release) {
  const path = new URLSearchParams(location.search).get("path") ?? "";
  const [[, source], ...others] = Object.entries(release.editions);
  const { tag, words } = others.find(([code]) => path.startsWith(`${code}/`))?.[1] ?? source;
  root.lang = tag;
  document.title = words.title;
  applyTheme();
  const link = { rel: "stylesheet", href: new URL("frame.css", import.meta.url) };
  document.head.append(Object.assign(document.createElement("link"), link));
  const cover = new Cover(words);
  if (!release.notebooks.includes(path)) return cover.fail(words.unknown);
  // A double tap would turn text into its Markdown source.
  /** @param {Event} event */
  const keepText = (event) => root.dataset.code === "hidden" && event.stopPropagation();
  addEventListener("dblclick", keepText, { capture: true });
  try {
    await Promise.race([firstFailure(cover), run(release, path, words)]);
    cover.lift();
  } catch (error) {
    console.error(error);
    cover.fail(words.failed);
  }
}
