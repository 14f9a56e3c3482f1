// What JupyterLite's kernel takes for Pyodide's loader. It starts as soon as it is imported.
import { errorMessage, startPyodide } from "../../../hosts/static/interpreter.js";
// @ts-expect-error: the build puts this file here
import { PACKAGES } from "./places.js";

const WARM_UP = `
import gc
gc.disable()  # what the imports make is there to stay
import anywidget, console, copas.notebook
from pyodide_kernel import ipython_shell as shell
gc.freeze()
gc.enable()
shell.Completer.use_jedi = False
console.refuse_input(shell, noInput)
console.limit_printing(shell, tooMuchOutput)
`;

async function start() {
  const pyodide = await startPyodide(new URL("manifest.json", import.meta.url), []);
  pyodide.pyimport("on_demand").install(new URL(PACKAGES, import.meta.url).href);
  // The worker's name holds its two messages, in the reader's language.
  pyodide.runPython(WARM_UP, { globals: pyodide.toPy(JSON.parse(self.name)) });
  return pyodide;
}

const started = start();
started.catch((error) => postMessage({ failed: errorMessage(error) }));

export const loadPyodide = () => started;
