// Starts Pyodide in a worker, from the files that a manifest lists.
import { countedBody, fetchOk } from "./http.js";
import { instantiatePyodide, passForAnIpad } from "./pyodide.js";

/**
 * @typedef {{url: string, size: number, onlyFor?: string[] | null}} ListedFile
 * @typedef {{loader: ListedFile, glue: ListedFile, wasm: ListedFile, bundles: ListedFile[]}} Manifest
 */

const SILENCE_LIMIT_MS = 45_000;
// Downloading fills this much of the progress bar; starting Python fills the rest.
const DOWNLOAD_SHARE = 0.85;

/** Counts bytes for the page's progress bar, and gives up when none have come for a long time. */
class DownloadMeter {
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
  add = (bytes) => {
    this.stop();
    this.#timer = setTimeout(this.#giveUp, SILENCE_LIMIT_MS, new Error("the download stalled"));
    this.#done += bytes;
    const share = DOWNLOAD_SHARE * Math.min(1, this.#done / this.total);
    if (share - this.#shown < 0.05) return;
    this.#shown = share;
    postMessage({ progress: share });
  };

  stop() {
    clearTimeout(this.#timer);
  }
}

/** @param {unknown} error */
export function errorMessage(error) {
  return String(Object(error).message ?? error);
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
  const attempt = (cache) => fetchOk(url, { cache }).then(read);
  try {
    return await attempt("default").catch(() => attempt("reload"));
  } catch (error) {
    throw new Error(`${url.pathname}: ${errorMessage(error)}`);
  }
}

/** @param {Response} response @param {DownloadMeter} meter */
async function compileWasm(response, meter) {
  const headers = { "Content-Type": "application/wasm" };
  if (response.headers.get("Content-Type") !== headers["Content-Type"]) {
    return WebAssembly.compileStreaming(new Response(countedBody(response, meter.add), { headers }));
  }
  // Browsers keep the machine code for the next visit only if they compile the response itself.
  const counting = countedBody(response.clone(), meter.add).pipeTo(new WritableStream());
  return (await Promise.all([WebAssembly.compileStreaming(response), counting]))[0];
}

/**
 * The files in a bundle made by `archives.bundle`.
 * @param {Response} response
 * @param {DownloadMeter} meter
 * @returns {Promise<[string, Uint8Array][]>}
 */
async function unpack(response, meter) {
  const inflated = countedBody(response, meter.add).pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([path, size]) => [path, bytes.subarray(end, (end += size))]);
}

/** @param {URL} manifest @param {string[]} activities @param {DownloadMeter} meter */
async function downloadAll(manifest, activities, meter) {
  /** @type {Manifest} */
  const { loader, glue, wasm, bundles } = await download(manifest, (reply) => reply.json());
  const wanted = bundles.filter(
    ({ onlyFor }) => onlyFor?.some((name) => activities.includes(name)) ?? true,
  );
  meter.total = [loader, glue, wasm, ...wanted].reduce((sum, file) => sum + file.size, 0);

  /** @param {ListedFile} file */
  const address = (file) => new URL(file.url, manifest);
  /** @param {ListedFile} file */
  const script = (file) => import(address(file).href).finally(() => meter.add(file.size));
  return Promise.all([
    download(address(wasm), (reply) => compileWasm(reply, meter)),
    script(loader),
    script(glue),
    Promise.all(wanted.map((file) => download(address(file), (reply) => unpack(reply, meter)))),
  ]).finally(() => meter.stop());
}

/** @param {URL} manifest @param {string[]} activities @param {(error: Error) => void} giveUp */
async function load(manifest, activities, giveUp) {
  passForAnIpad();
  const meter = new DownloadMeter(giveUp);
  const [wasm, loader, glue, bundles] = await downloadAll(manifest, activities, meter);
  const files = { wasm, loader, glue, modules: bundles.flat() };
  const pyodide = await instantiatePyodide(files, new URL(".", manifest).href, giveUp);
  postMessage({ progress: (1 + DOWNLOAD_SHARE) / 2 });
  return pyodide;
}

/**
 * Posts `{progress}` as it goes, and rejects rather than hangs.
 * @param {URL} manifest
 * @param {string[]} activities Some bundles are only for some activities.
 * @returns {Promise<import("./pyodide.js").Pyodide>}
 */
export function startPyodide(manifest, activities) {
  return new Promise((resolve, reject) => {
    addEventListener("unhandledrejection", (event) => reject(event.reason));
    load(manifest, activities, reject).then(resolve, reject);
  });
}
