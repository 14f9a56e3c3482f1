// The page's Python: loads Pyodide and Copas, then answers the page's requests in order.
import { describe, startPyodide } from "./interpreter.js";

/**
 * @param {{boot: string, language: string, activities: string[]}} request
 * @returns {Promise<(request: string) => string>}
 */
async function start({ boot, language, activities }) {
  const pyodide = await startPyodide(new URL(boot), activities);
  const { handle } = pyodide.pyimport("copas.hosts.page");
  pyodide.pyimport("copas.i18n").translator(language);
  for (const name of activities) pyodide.pyimport("copas.activities").load(name);
  return handle;
}

/** @type {Promise<(request: string) => string>} */
let started;

onmessage = async ({ data }) => {
  if ("boot" in data) {
    started = start(data);
    started.then(
      () => postMessage({ ready: true }),
      (error) => postMessage({ failed: describe(error) }),
    );
    return;
  }
  try {
    postMessage({ id: data.id, reply: (await started)(data.request) });
  } catch (error) {
    postMessage({ id: data.id, error: describe(error) });
  }
};
