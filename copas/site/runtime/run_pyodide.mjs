// Usage: node run_pyodide.mjs PYODIDE_FOLDER STDLIB_ZIP JOB_FOLDER
// Runs JOB_FOLDER/main.py in the same Pyodide that the browser gets, with that folder at /job.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";

const [indexURL, stdLibURL, job] = process.argv.slice(2);

// Every job is over before optimising Python's WebAssembly, on another core, has paid off.
setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");

// The loader imports "ws", which is only for sockets, unless it finds a `require`.
Object.assign(globalThis, { require: createRequire(import.meta.url) });

try {
  const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
  const pyodide = await loadPyodide({ indexURL, stdLibURL, env: { PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/job", job);
  pyodide.runPython(readFileSync(join(job, "main.py"), "utf8"));
} catch (error) {
  // The frames of Pyodide and of the job itself would bury the file that is at fault.
  console.error(String(Object(error).message).replace(/^ {2}File "(_pyodide\/|<exec>).*\n/gm, ""));
  process.exitCode = 1;
}
