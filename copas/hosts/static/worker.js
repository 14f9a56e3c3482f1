// The page's Python: loads Pyodide and Copas, then answers the page's requests in order.

/**
 * @typedef {{url: string, size: number, onlyFor?: string[] | null}} Part
 * @typedef {{loader: Part, glue: Part, wasm: Part, bundles: Part[]}} Manifest
 * @typedef {{boot: string, language: string, activities: string[]}} Boot
 */

const LIBRARY = "/lib/modules";
const SILENCE_LIMIT_MS = 45_000;
// Downloading fills this much of the progress bar; starting Python fills the rest.
const DOWNLOAD_SHARE = 0.85;
// Python finds its home by this file, although the modules are unpacked elsewhere.
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...new Uint8Array(18));

/** Counts bytes for the page's progress bar, and gives up when none have come for a long time. */
class Progress {
  total = 1;
  #done = 0;
  #shown = 0;
  #timer = 0;

  constructor() {
    this.add(0);
  }

  /** @param {number} bytes */
  add(bytes) {
    this.stop();
    this.#timer = setTimeout(() => fail("the download stalled"), SILENCE_LIMIT_MS);
    this.#done += bytes;
    const share = DOWNLOAD_SHARE * Math.min(1, this.#done / this.total);
    if (share - this.#shown < 0.02) return;
    this.#shown = share;
    postMessage({ progress: share });
  }

  stop() {
    clearTimeout(this.#timer);
  }
}

/** @param {unknown} error */
function fail(error) {
  postMessage({ failed: describe(error) });
  close();
}

/** @param {any} error */
function describe(error) {
  return String(error?.message ?? error);
}

/**
 * Fetch and read a file. A second try goes round the browser's cache, which may hold a bad copy.
 * @template T
 * @param {URL} url
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
async function download(url, read) {
  /** @param {RequestCache} cache */
  async function attempt(cache) {
    const response = await fetch(url, { cache });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return read(response);
  }
  try {
    return await attempt("default").catch(() => attempt("reload"));
  } catch (error) {
    throw new Error(`${url.pathname}: ${describe(error)}`);
  }
}

/**
 * @param {Response} response
 * @param {Progress} progress
 */
function counted(response, progress) {
  const counter = new TransformStream({
    transform(chunk, next) {
      progress.add(chunk.length);
      next.enqueue(chunk);
    },
  });
  return /** @type {ReadableStream} */ (response.body).pipeThrough(counter);
}

/**
 * @param {Response} response
 * @param {Progress} progress
 */
async function compileWasm(response, progress) {
  const headers = { "Content-Type": "application/wasm" };
  if (response.headers.get("Content-Type") !== headers["Content-Type"]) {
    return WebAssembly.compileStreaming(new Response(counted(response, progress), { headers }));
  }
  // Browsers keep the machine code for the next visit only if they compile the response itself.
  const counting = counted(response.clone(), progress).pipeTo(new WritableStream());
  return (await Promise.all([WebAssembly.compileStreaming(response), counting]))[0];
}

/**
 * The files in a bundle made by `archives.bundle`.
 * @param {Response} response
 * @param {Progress} progress
 * @returns {Promise<[string, Uint8Array][]>}
 */
async function unpack(response, progress) {
  const inflated = counted(response, progress).pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([path, size]) => [path, bytes.subarray(end, (end += size))]);
}

/** @param {Boot} request */
async function downloadAll({ boot, activities }) {
  const progress = new Progress();
  /** @type {Manifest} */
  const { loader, glue, wasm, bundles } = await download(new URL(boot), (reply) => reply.json());
  const wanted = bundles.filter((part) => part.onlyFor?.some((name) => activities.includes(name)) ?? true);
  progress.total = [loader, glue, wasm, ...wanted].reduce((sum, part) => sum + part.size, 0);

  /** @param {Part} part */
  const address = (part) => new URL(part.url, boot);
  /** @param {Part} part */
  const script = (part) => import(address(part).href).finally(() => progress.add(part.size));
  const parts = await Promise.all([
    download(address(wasm), (reply) => compileWasm(reply, progress)),
    script(loader),
    script(glue),
    Promise.all(wanted.map((part) => download(address(part), (reply) => unpack(reply, progress)))),
  ]);
  progress.stop();
  return parts;
}

/**
 * @param {Boot} request
 * @returns {Promise<(request: string) => string>}
 */
async function start(request) {
  const [module, { loadPyodide }, glue, bundles] = await downloadAll(request);

  // Pyodide's loader would fetch these itself, and it waits for ever if that fails.
  self.fetch = async () => new Response(EMPTY_ZIP);
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const instantiating = WebAssembly.instantiate(module, imports);
    instantiating.catch(fail);
    return { module, instance: await instantiating };
  };

  const pyodide = await loadPyodide({
    indexURL: new URL(".", request.boot).href,
    createPyodideModule: glue.default,
    env: { PYTHONPATH: LIBRARY },
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    /** @param {any} files */
    fsInit(files) {
      for (const [path, content] of bundles.flat()) {
        files.mkdirTree(`${LIBRARY}/${path}`.replace(/\/[^/]*$/, ""));
        files.writeFile(`${LIBRARY}/${path}`, content, { canOwn: true });
      }
    },
  });
  postMessage({ progress: (1 + DOWNLOAD_SHARE) / 2 });
  const { handle } = pyodide.pyimport("copas.hosts.page");
  pyodide.pyimport("copas.i18n").translator(request.language);
  for (const name of request.activities) pyodide.pyimport("copas.activities").load(name);
  return handle;
}

/** @type {Promise<(request: string) => string>} */
let started;

onunhandledrejection = (event) => fail(event.reason);

onmessage = async ({ data }) => {
  if ("boot" in data) {
    started = start(data);
    started.then(() => postMessage({ ready: true }), fail);
    return;
  }
  try {
    postMessage({ id: data.id, reply: (await started)(data.request) });
  } catch (error) {
    postMessage({ id: data.id, error: describe(error) });
  }
};
