// Copies one release of the site into the browser's cache storage.
// The offline page loads this for the first copy; the service worker, for each later one.
import { countedBody, fetchOk } from "../../hosts/static/http.js";

/** @typedef {{ path: string, size: number, sha256: string }} ReleaseFile */
/** @typedef {{ version: number, id: string, size: number, files: ReleaseFile[] }} Release */

export const STALL_MS = 45_000;

/**
 * Rejects, and aborts the task, once it has reported no progress for `STALL_MS`.
 * @template T
 * @param {(signal: AbortSignal, progress: () => void) => Promise<T>} task
 * @returns {Promise<T>}
 */
export function unlessStalled(task) {
  const stop = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  return new Promise((resolve, reject) => {
    function giveUp() {
      reject(new Error("The download stalled"));
      stop.abort();
    }
    function progress() {
      clearTimeout(timer);
      timer = setTimeout(giveUp, STALL_MS);
    }
    progress();
    task(stop.signal, progress)
      .finally(() => clearTimeout(timer))
      .then(resolve, reject);
  });
}

export class ReleaseStore {
  static LIST = "offline.json";
  static HASH_HEADER = "Copas-Sha256";
  static PARALLEL_DOWNLOADS = 6;

  /** @param {string} root The site's address. One origin may hold several sites. */
  constructor(root) {
    this.root = root;
    this.prefix = `copas ${root} `;
  }

  /** @param {string} id */
  cacheName(id) {
    return this.prefix + id;
  }

  /** @returns {Promise<Release>} */
  fetchList() {
    return unlessStalled(async (signal, progress) => {
      const response = await fetchOk(this.root + ReleaseStore.LIST, { cache: "no-cache", signal });
      return new Response(countedBody(response, progress)).json();
    });
  }

  /** The list is stored last, so it marks a copy as complete. @param {string} id */
  async isComplete(id) {
    const cacheName = this.cacheName(id);
    return Boolean(await caches.match(this.root + ReleaseStore.LIST, { cacheName }));
  }

  /**
   * Fetches only what no earlier copy, whole or interrupted, already holds.
   * @param {Release} release
   * @param {(bytes: number) => void} onBytes
   */
  copy(release, onBytes = () => {}) {
    // One watch for all the files: on a slow line, one may wait long for its turn.
    return unlessStalled((signal, progress) => {
      return this.#copy(release, signal, (bytes) => {
        progress();
        onBytes(bytes);
      });
    });
  }

  /** @param {Release} release @param {AbortSignal} signal @param {(bytes: number) => void} onBytes */
  async #copy(release, signal, onBytes) {
    const cache = await caches.open(this.cacheName(release.id));
    const queue = [...release.files].sort((a, b) => b.size - a.size); // the slowest start first
    const work = async () => {
      try {
        for (let file; (file = queue.shift()); ) {
          const stored = await this.#findStored(file);
          signal.throwIfAborted();
          if (stored) onBytes(file.size);
          const response = stored ?? (await this.#download(file, signal, onBytes));
          await cache.put(this.root + file.path, response);
        }
      } finally {
        queue.length = 0; // after a failure the others stop too
      }
    };
    const workers = Array.from({ length: ReleaseStore.PARALLEL_DOWNLOADS }, work);
    await Promise.allSettled(workers);
    await Promise.all(workers);
    await cache.put(this.root + ReleaseStore.LIST, new Response(JSON.stringify(release)));
  }

  /** @param {string} [spared] The id of a release to keep. */
  async discard(spared) {
    for (const name of await this.cacheNames()) {
      if (!spared || name !== this.cacheName(spared)) await caches.delete(name);
    }
  }

  async cacheNames() {
    return (await caches.keys()).filter((name) => name.startsWith(this.prefix));
  }

  /** @param {ReleaseFile} file */
  async #findStored(file) {
    for (const cacheName of await this.cacheNames()) {
      const stored = await caches.match(this.root + file.path, { cacheName });
      if (stored?.headers.get(ReleaseStore.HASH_HEADER) === file.sha256) return stored;
    }
    return undefined;
  }

  /** @param {ReleaseFile} file @param {AbortSignal} signal @param {(bytes: number) => void} onBytes */
  async #download(file, signal, onBytes) {
    const response = await fetchOk(this.root + file.path, { cache: "no-cache", signal });
    const body = await new Response(countedBody(response, onBytes)).arrayBuffer();
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
    if (btoa(String.fromCharCode(...hash)) !== file.sha256) {
      throw new Error(`${file.path} is damaged, or belongs to another release`);
    }
    const headers = new Headers(response.headers);
    for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
    headers.set(ReleaseStore.HASH_HEADER, file.sha256);
    return new Response(body, { headers });
  }
}
