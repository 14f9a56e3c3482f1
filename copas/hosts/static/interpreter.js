// Starts Pyodide in a worker, from the files that a manifest lists.
import { countedBody, fetchOk } from "./http.js";
import { instantiatePyodide, passForAnIpad } from "./pyodide.js";

/**
 * @typedef {{url: string, size: number}} Piece
 * @typedef {{pieces: Piece[], onlyFor?: string[] | null}} ListedFile
 * @typedef {{loader: ListedFile, glue: ListedFile, wasm: ListedFile, bundles: ListedFile[]}} Manifest
 */

const SILENCE_LIMIT_MS = 45_000;
// Downloading fills this much of the progress bar; starting Python fills the rest.
const DOWNLOAD_SHARE = 0.9;
// Each move of the bar redraws the page, with a processor that the download needs.
const PROGRESS_EVERY_MS = 250;
// Enough to keep a slow link full. More would leave more half done when the reader changes page.
const PIECES_AT_ONCE = 3;
// In bytes a millisecond, for one piece. All of Python then takes seconds, and turns would only slow it.
const FAST_LINK = 300;

/** Counts bytes for the page's progress bar, and gives up when none have come for a long time. */
class DownloadMeter {
  total = 1;
  #done = 0;
  #timer = 0;
  #ticker = setInterval(() => this.#report(), PROGRESS_EVERY_MS);
  #reported = 0;
  #giveUp;

  /** @param {(error: Error) => void} giveUp */
  constructor(giveUp) {
    this.#giveUp = giveUp;
    this.add(0);
  }

  /** @param {number} bytes */
  add = (bytes) => {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#giveUp, SILENCE_LIMIT_MS, new Error("the download stalled"));
    this.#done += bytes;
  };

  stop() {
    clearTimeout(this.#timer);
    clearInterval(this.#ticker);
    this.#report();
  }

  #report() {
    if (this.#done === this.#reported) return;
    this.#reported = this.#done;
    postMessage({ progress: DOWNLOAD_SHARE * Math.min(1, this.#done / this.total) });
  }
}

/** @param {unknown} error */
export function errorMessage(error) {
  return String(Object(error).message ?? error);
}

let freeTurns = PIECES_AT_ONCE;
/** @type {((value?: unknown) => void)[]} */
const waiting = [];

/** @template T @param {() => Promise<T>} task */
async function inTurn(task) {
  if (freeTurns-- <= 0) await new Promise((start) => waiting.push(start));
  return task().finally(() => {
    freeTurns++;
    waiting.shift()?.();
  });
}

/** A cached piece has transferred nothing, and so says nothing of the link. @param {URL} url */
function dropTurnsIfFast(url) {
  const [timing] = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByName(url.href));
  if (!(timing?.transferSize > FAST_LINK * Math.max(timing?.duration, 10))) return;
  freeTurns = Infinity;
  for (const start of waiting.splice(0)) start();
}

/**
 * Each address is named by its contents, so a cached copy serves however old the host calls it.
 * A second try goes round the cache, which may hold a bad copy.
 * @template T
 * @param {string} name
 * @param {(cache: RequestCache) => Promise<T>} attempt
 */
function withSecondTry(name, attempt) {
  return attempt("force-cache")
    .catch(() => attempt("reload"))
    .catch((error) => Promise.reject(new Error(`${name}: ${errorMessage(error)}`)));
}

/** Not a `Blob`, which would copy them to another process and back. @param {ArrayBuffer[]} pieces */
const streamOf = (pieces) =>
  new ReadableStream({
    start(stream) {
      for (const piece of pieces) stream.enqueue(new Uint8Array(piece));
      stream.close();
    },
  });

/** @param {ReadableStream} body */
function compileWasm(body) {
  return WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * The files in a bundle made by `manifest.bundle`.
 * @param {ReadableStream} body
 * @returns {Promise<[string, Uint8Array][]>}
 */
async function unpack(body) {
  const inflated = body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([path, size]) => [path, bytes.subarray(end, (end += size))]);
}

/** @param {URL} manifest @param {string[]} uses @param {DownloadMeter} meter */
async function downloadAll(manifest, uses, meter) {
  /** @type {Manifest} */
  const { loader, glue, wasm, bundles } = await withSecondTry(manifest.pathname, async (cache) =>
    (await fetchOk(manifest, { cache })).json(),
  );
  const wanted = bundles.filter(({ onlyFor }) => onlyFor?.some((name) => uses.includes(name)) ?? true);
  meter.total = [loader, glue, wasm, ...wanted].flatMap(({ pieces }) => pieces).reduce((sum, { size }) => sum + size, 0);

  /** @param {Piece} piece @param {RequestCache} cache */
  async function fetched({ url, size }, cache) {
    const address = new URL(url, manifest);
    const response = await fetchOk(address, { cache });
    const bytes = await new Response(countedBody(response, meter.add)).arrayBuffer();
    if (bytes.byteLength !== size) throw new Error("it was cut short");
    dropTurnsIfFast(address);
    return bytes;
  }
  /** @template T @param {ListedFile} file @param {(body: ReadableStream) => Promise<T>} read */
  async function joined({ pieces }, read) {
    /** @param {(piece: Piece) => Promise<ArrayBuffer>} get */
    const all = (get) => Promise.all(pieces.map((piece) => inTurn(() => get(piece))));
    const cached = await all((piece) => withSecondTry(piece.url, (cache) => fetched(piece, cache)));
    // Only the whole shows that a piece of the right size is damaged, and not which one.
    return withSecondTry(pieces[0].url, async (cache) =>
      read(streamOf(cache === "reload" ? await all((piece) => fetched(piece, cache)) : cached)),
    );
  }
  /** @param {ListedFile} file */
  const script = ({ pieces: [{ url, size }] }) =>
    inTurn(() => import(new URL(url, manifest).href).finally(() => meter.add(size)));
  // In this order, so that what every page needs comes before what only this one does.
  return Promise.all([
    script(loader),
    script(glue),
    joined(wasm, compileWasm),
    Promise.all(wanted.map((file) => joined(file, unpack))),
  ]);
}

/** @param {URL} manifest @param {string[]} uses @param {(error: Error) => void} giveUp */
async function load(manifest, uses, giveUp) {
  passForAnIpad();
  const meter = new DownloadMeter(giveUp);
  const [loader, glue, wasm, bundles] = await downloadAll(manifest, uses, meter).finally(() => meter.stop());
  const files = { wasm, loader, glue, modules: bundles.flat() };
  const pyodide = await instantiatePyodide(files, new URL(".", manifest).href, giveUp);
  postMessage({ progress: (1 + DOWNLOAD_SHARE) / 2 });
  return pyodide;
}

/**
 * Posts `{progress}` as it goes, and rejects rather than hangs.
 * @param {URL} manifest
 * @param {string[]} uses the activities and the languages, as some bundles are only for some
 * @returns {Promise<import("./pyodide.js").Pyodide>}
 */
export function startPyodide(manifest, uses) {
  return new Promise((resolve, reject) => {
    addEventListener("unhandledrejection", (event) => reject(event.reason));
    load(manifest, uses, reject).then(resolve, reject);
  });
}
