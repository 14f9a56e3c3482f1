// What JupyterLite's kernel takes for Pyodide's loader. It starts as soon as it is imported.
import { errorMessage, startPyodide } from "../../../hosts/static/interpreter.js";
// @ts-expect-error: the build puts this file here
import { PACKAGES } from "./places.js";

const WARM_UP = `
import anywidget, piplite.piplite, pyodide_kernel, copas.notebook
pyodide_kernel.ipython_shell.Completer.use_jedi = False
`;

async function start() {
  const pyodide = await startPyodide(new URL("manifest.json", import.meta.url), []);
  pyodide.pyimport("on_demand").install(new URL(PACKAGES, import.meta.url).href);
  pyodide.runPython(WARM_UP, { globals: pyodide.toPy({}) });
  return pyodide;
}

const started = start();
started.catch((error) => postMessage({ failed: errorMessage(error) }));

export const loadPyodide = () => started;
