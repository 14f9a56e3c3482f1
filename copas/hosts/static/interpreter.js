// Starts Pyodide in a worker, from the files that a manifest lists.

/**
 * @typedef {{url: string, size: number, onlyFor?: string[] | null}} Part
 * @typedef {{loader: Part, glue: Part, wasm: Part, bundles: Part[]}} Manifest
 */

const MODULES = "/lib/modules";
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
  #giveUp;

  /** @param {(error: Error) => void} giveUp */
  constructor(giveUp) {
    this.#giveUp = giveUp;
    this.add(0);
  }

  /** @param {number} bytes */
  add(bytes) {
    this.stop();
    this.#timer = setTimeout(this.#giveUp, SILENCE_LIMIT_MS, new Error("the download stalled"));
    this.#done += bytes;
    const share = DOWNLOAD_SHARE * Math.min(1, this.#done / this.total);
    if (share - this.#shown < 0.05) return;
    this.#shown = share;
    postMessage({ progress: share });
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** @param {Response} response */
  count(response) {
    const counter = new TransformStream({
      transform: (chunk, next) => {
        this.add(chunk.length);
        next.enqueue(chunk);
      },
    });
    return /** @type {ReadableStream} */ (response.body).pipeThrough(counter);
  }
}

/** @param {any} error */
export function describe(error) {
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

/** @param {Response} response @param {Progress} progress */
async function compileWasm(response, progress) {
  const headers = { "Content-Type": "application/wasm" };
  if (response.headers.get("Content-Type") !== headers["Content-Type"]) {
    return WebAssembly.compileStreaming(new Response(progress.count(response), { headers }));
  }
  // Browsers keep the machine code for the next visit only if they compile the response itself.
  const counting = progress.count(response.clone()).pipeTo(new WritableStream());
  return (await Promise.all([WebAssembly.compileStreaming(response), counting]))[0];
}

/**
 * The files in a bundle made by `archives.bundle`.
 * @param {Response} response
 * @param {Progress} progress
 * @returns {Promise<[string, Uint8Array][]>}
 */
async function unpack(response, progress) {
  const inflated = progress.count(response).pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([path, size]) => [path, bytes.subarray(end, (end += size))]);
}

/** @param {URL} manifest @param {string[]} activities @param {Progress} progress */
async function downloadAll(manifest, activities, progress) {
  /** @type {Manifest} */
  const { loader, glue, wasm, bundles } = await download(manifest, (reply) => reply.json());
  const wanted = bundles.filter(
    ({ onlyFor }) => onlyFor?.some((name) => activities.includes(name)) ?? true,
  );
  progress.total = [loader, glue, wasm, ...wanted].reduce((sum, part) => sum + part.size, 0);

  /** @param {Part} part */
  const address = (part) => new URL(part.url, manifest);
  /** @param {Part} part */
  const script = (part) => import(address(part).href).finally(() => progress.add(part.size));
  return Promise.all([
    download(address(wasm), (reply) => compileWasm(reply, progress)),
    script(loader),
    script(glue),
    Promise.all(wanted.map((part) => download(address(part), (reply) => unpack(reply, progress)))),
  ]).finally(() => progress.stop());
}

/**
 * Pyodide avoids a crash on iPads, which call themselves Macs, by counting touch points. A worker
 * cannot count them, so Safari on any Mac takes the safe path.
 */
function passForAnIpad() {
  if (navigator.platform === "MacIntel" && !/(Chrome|Firefox)\//.test(navigator.userAgent)) {
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5, configurable: true });
  }
}

/** @param {URL} manifest @param {string[]} activities @param {(error: Error) => void} giveUp */
async function load(manifest, activities, giveUp) {
  passForAnIpad();
  const parts = await downloadAll(manifest, activities, new Progress(giveUp));
  const [module, { loadPyodide }, glue, bundles] = parts;

  // Pyodide's loader would fetch the library and the WebAssembly, and hang if that failed.
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  self.fetch = async () => new Response(EMPTY_ZIP);
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const instantiating = WebAssembly.instantiate(module, imports);
    instantiating.catch(giveUp);
    return { module, instance: await instantiating };
  };

  const pyodide = await loadPyodide({
    indexURL: new URL(".", manifest).href,
    packageBaseUrl: new URL(".", manifest).href,
    createPyodideModule: glue.default,
    env: { PYTHONPATH: MODULES },
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    /** @param {any} files */
    fsInit(files) {
      for (const [path, content] of bundles.flat()) {
        files.mkdirTree(`${MODULES}/${path}`.replace(/\/[^/]*$/, ""));
        files.writeFile(`${MODULES}/${path}`, content, { canOwn: true });
      }
    },
  });
  self.fetch = fetch;
  WebAssembly.instantiateStreaming = instantiateStreaming;
  postMessage({ progress: (1 + DOWNLOAD_SHARE) / 2 });
  return pyodide;
}

/**
 * Posts `{progress}` as it goes, and rejects rather than hangs.
 * @param {URL} manifest
 * @param {string[]} activities Some bundles are only for some activities.
 * @returns {Promise<any>} Pyodide
 */
export function startPyodide(manifest, activities) {
  return new Promise((resolve, reject) => {
    addEventListener("unhandledrejection", (event) => reject(event.reason));
    load(manifest, activities, reject).then(resolve, reject);
  });
}
