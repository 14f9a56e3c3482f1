// The page around JupyterLite: opens the notebook named in the address, and runs it.
import { saveFile } from "../../../hosts/static/device.js";
import { readPreference } from "../../../hosts/static/preference.js";
import { LoadingCover, addBar, button, createElement } from "./controls.js";
import { openNotebook, startJupyter, startKernelEarly } from "./jupyter.js";

/**
 * @typedef {import("./jupyter.js").NotebookJson} NotebookJson
 * @typedef {import("./jupyter.js").RunningNotebook} RunningNotebook
 * @typedef {object} LiteRelease
 * @property {string} shell
 * @property {import("./jupyter.js").JupyterSettings} jupyter
 * @property {string[]} decks
 * @property {string[]} notebooks
 * @property {Record<string, {tag: string, words: import("./controls.js").Words}>} editions
 */

const SITE = new URL("../../", import.meta.url);
const SILENCE_LIMIT_MS = 120_000;
const root = document.documentElement;
/** Undefined if the notebook has a tab of its own. */
const embeddingPage = frameElement?.ownerDocument.documentElement;
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

/** The page around the frame knows the reader's choice even when storage does not. */
function preference(/** @type {string} */ name) {
  return embeddingPage ? embeddingPage.dataset[name] : readPreference(name);
}

function applyTheme() {
  root.dataset.theme = preference("theme") ?? (darkSystem.matches ? "dark" : "light");
  return root.dataset.theme === "dark";
}

/** Rejects when a script or the kernel fails to load, or nothing has happened for a long time. */
function firstFailure(/** @type {LoadingCover} */ cover) {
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
      if (progress) cover.showProgress(progress);
      if (failed) reject(failed);
    });
  });
}

/** @param {string} path @param {string[]} decks */
async function fetchNotebook(path, decks) {
  const response = await fetch(new URL(`lite/files/${path}`, SITE), { cache: "no-cache" });
  /** @type {NotebookJson} */
  const notebook = await response.json();
  const deck = decks.find((name) => name === preference("deck")) ?? decks[0];
  for (const cell of notebook.cells) {
    const source = [cell.source].flat().join("");
    cell.source = source.replace(new RegExp(`^deck = "${decks[0]}"$`, "m"), `deck = "${deck}"`);
  }
  return notebook;
}

/** @param {string} name @param {NotebookJson} notebook */
function saveWithoutOutputs(name, notebook) {
  for (const cell of notebook.cells) {
    if (cell.cell_type === "code") Object.assign(cell, { outputs: [], execution_count: null });
  }
  const text = JSON.stringify(notebook, null, 1);
  saveFile(name, new Blob([text], { type: "application/x-ipynb+json" }));
}

/**
 * Keeps Jupyter below our bar, and an embedded frame as tall as its notebook.
 * @param {RunningNotebook} notebook
 * @param {HTMLElement} bar
 */
function followHeight(notebook, bar) {
  const cells = notebook.cellsBox;
  const observer = new ResizeObserver(() =>
    requestAnimationFrame(() => {
      root.style.setProperty("--bar", `${bar.offsetHeight}px`);
      const frame = /** @type {HTMLElement | null} */ (frameElement);
      if (frame) frame.style.height = `${bar.offsetHeight + cells.offsetHeight + 24}px`;
      notebook.layOutAgain();
    }),
  );
  observer.observe(bar);
  observer.observe(cells);
}

/** @param {RunningNotebook} notebook */
function followTheme(notebook) {
  const follow = () => notebook.setTheme(applyTheme());
  darkSystem.addEventListener("change", follow);
  if (!embeddingPage) return;
  new MutationObserver(follow).observe(embeddingPage, { attributeFilter: ["data-theme"] });
}

/** @param {LiteRelease} release @param {string} path @param {import("./controls.js").Words} words */
async function run(release, path, words) {
  const [app, content] = await Promise.all([
    startJupyter(release, SITE, applyTheme()),
    fetchNotebook(path, release.decks),
  ]);
  // A download keeps these, which name the kernel that ordinary Jupyter has.
  const metadata = structuredClone(content.metadata);
  const name = path.split("/")[1];
  const notebook = await openNotebook(app, name, content);
  const bar = addBar(words, {
    showsCode: metadata.copas?.show_code ?? false,
    runAll: () => notebook.runAll(),
    addCell: () => notebook.addCell(),
    download: () => saveWithoutOutputs(name, { ...notebook.toJSON(), metadata }),
  });
  notebook.labelCells(words, (runCell) => button("run", words.run, runCell));
  followTheme(notebook);
  await notebook.runAll();
  await notebook.outputsShown();
  followHeight(notebook, bar); // only now, or the page would jump as the frame shrank and grew
}

/** @param {LiteRelease} release */
export async function start(release) {
  const path = new URLSearchParams(location.search).get("path") ?? "";
  const [[, source], ...others] = Object.entries(release.editions);
  const { tag, words } = others.find(([code]) => path.startsWith(`${code}/`))?.[1] ?? source;
  root.lang = tag;
  document.title = words.title;
  applyTheme();
  const href = new URL("frame.css", import.meta.url).href;
  document.head.append(createElement("link", { rel: "stylesheet", href }));
  const cover = new LoadingCover(words);
  if (!release.notebooks.includes(path)) return cover.fail(words.unknown);
  // A double tap would turn text into its Markdown source.
  /** @param {Event} event */
  const keepText = (event) => root.dataset.code === "hidden" && event.stopPropagation();
  addEventListener("dblclick", keepText, { capture: true });
  try {
    await Promise.race([firstFailure(cover), run(release, path, words)]);
    cover.remove();
  } catch (error) {
    console.error(error);
    cover.fail(words.failed);
  }
}
