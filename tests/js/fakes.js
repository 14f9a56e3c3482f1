// Stand-ins for the few parts of a browser that the logic touches.
import { gzipSync } from "node:zlib";

/** Replaces globals, also those that newer versions of Node define as read-only. */
export function setGlobals(globals) {
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
  }
}

/** As in a browser, its own properties are what is stored. */
class FakeStorage {
  /** In characters, of keys and values. */
  static room = Infinity;

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    if (Object.entries({ ...this, [key]: text }).flat().join("").length > FakeStorage.room) throw new DOMException("full", "QuotaExceededError");
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

export function useStorage(values = {}) {
  setStorageFull(false);
  setGlobals({ localStorage: Object.assign(new FakeStorage(), values) });
}

export function setStorageFull(isFull) {
  setStorageRoom(isFull ? -1 : Infinity);
}

export function setStorageRoom(characters) {
  FakeStorage.room = characters;
}

export function blockStorage() {
  Object.defineProperty(globalThis, "localStorage", {
    configurable: true,
    get() {
      throw new DOMException("blocked", "SecurityError");
    },
  });
}

/** Answers `fetch` from `files`, which a test may change. Gives the addresses asked for. */
export function serve(files) {
  const asked = [];
  async function fetch(request) {
    const address = String(request.url ?? request);
    asked.push(address);
    const file = files[address];
    if (file === undefined) return new Response("", { status: 404 });
    const text = typeof file === "string" ? file : JSON.stringify(file);
    return new Response(address.endsWith(".bin") ? gzipSync(text) : text);
  }
  setGlobals({ fetch });
  return asked;
}

/** Lets every promise that can settle do so. */
export const settled = () => new Promise((done) => setImmediate(done));

let runs = 0;

/** Runs one of Copas's scripts afresh, as a new page would. */
export const runScript = (path) => import(`../../copas/${path}?${++runs}`);

/** A route in a file of frames. Each picture is its chunks and its moves. */
export function drawn(link, pictures, more = {}) {
  return { link, pictures, loading: null, prefetch: [], faces: [], ...more };
}
