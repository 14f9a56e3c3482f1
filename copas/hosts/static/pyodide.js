// Starts Pyodide from files that are already here. All that leans on its private parts is in this
// file: on an upgrade, tests/js/test_private_parts.py fails and says what to check.

/**
 * What Copas uses of Pyodide, and of the Python modules that JavaScript calls.
 * @typedef {{
 *   "copas.activities": {load(name: string): unknown},
 *   "copas.hosts.page": {handle(request: string): string},
 *   "copas.i18n": {translator(language: string): unknown},
 *   on_demand: {install(address: string): void},
 * }} PythonModules
 * @typedef {{
 *   pyimport<Name extends keyof PythonModules>(name: Name): PythonModules[Name],
 *   runPython(code: string, options: {globals: unknown}): unknown,
 *   toPy(value: object): unknown,
 * }} Pyodide
 * @typedef {object} PyodideFiles
 * @property {WebAssembly.Module} wasm
 * @property {{loadPyodide(options: object): Promise<Pyodide>}} loader
 * @property {{default: unknown}} glue
 * @property {[path: string, content: Uint8Array][]} modules
 * @typedef {object} FileSystem
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string, content: Uint8Array, options: {canOwn: boolean}) => void} writeFile
 */

const ABI_VERSION = "2026_0";
const MODULES = "/lib/modules";
// Python finds its home by this file, although the modules are unpacked elsewhere.
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...new Uint8Array(18));

/**
 * Pyodide avoids a crash on iPads, which call themselves Macs, by counting touch points. A worker
 * cannot count them, so Safari on any Mac takes the safe path. Call this before its scripts load.
 */
export function passForAnIpad() {
  if (navigator.platform === "MacIntel" && !/(Chrome|Firefox)\//.test(navigator.userAgent)) {
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5, configurable: true });
  }
}

/**
 * @param {PyodideFiles} files
 * @param {string} folder the address that Pyodide takes for its own
 * @param {(error: Error) => void} giveUp
 */
export async function instantiatePyodide({ wasm, loader, glue, modules }, folder, giveUp) {
  // Pyodide's loader would fetch the library and the WebAssembly, and hang if that failed.
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  self.fetch = async () => new Response(EMPTY_ZIP);
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const instantiating = WebAssembly.instantiate(wasm, imports);
    instantiating.catch(giveUp);
    return { module: wasm, instance: await instantiating };
  };

  const pyodide = await loader.loadPyodide({
    indexURL: folder,
    packageBaseUrl: folder,
    createPyodideModule: glue.default,
    env: { PYTHONPATH: MODULES },
    lockFileContents: { info: { abi_version: ABI_VERSION }, packages: {} },
    /** @param {FileSystem} system */
    fsInit(system) {
      const folders = new Set(modules.map(([path]) => `${MODULES}/${path}`.replace(/\/[^/]*$/, "")));
      for (const folder of folders) system.mkdirTree(folder);
      for (const [path, content] of modules) system.writeFile(`${MODULES}/${path}`, content, { canOwn: true });
    },
  });
  self.fetch = fetch;
  WebAssembly.instantiateStreaming = instantiateStreaming;
  return pyodide;
}
