// The page's one Python, in a worker. It is fetched only when something asks for it.

/** @returns {string | null} what this browser lacks for it, as a notice's `data-lacks` has it */
export function missingForPython() {
  if (typeof WebAssembly === "undefined") return "webassembly";
  const needed = [globalThis.Worker, WebAssembly.compileStreaming];
  return needed.every(Boolean) ? null : "python";
}

export class PythonWorker {
  isReady = false;
  #workerUrl;
  #boot;
  #onProgress;
  /** @type {{worker: Worker, ready: Promise<void>, fail: (detail: string) => void} | null} */
  #running = null;
  #calls = 0;
  /** @type {Map<number, {resolve: (reply: string) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();

  /**
   * @param {string} workerUrl
   * @param {import("./worker.js").Boot} boot
   * @param {(share: number) => void} onProgress
   */
  constructor(workerUrl, boot, onProgress) {
    this.#workerUrl = workerUrl;
    this.#boot = boot;
    this.#onProgress = onProgress;
  }

  /** After a failure, this tries afresh. */
  start() {
    this.#running ??= this.#launch();
    return this.#running.ready;
  }

  /**
   * @param {object} request
   * @returns {Promise<import("./queue.js").Frame>}
   */
  async call(request) {
    await this.start();
    const id = ++this.#calls;
    /** @type {Promise<string>} */
    const reply = new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
    this.#running?.worker.postMessage({ id, request: JSON.stringify(request) });
    return JSON.parse(await reply);
  }

  /** Frees the connection. The files that have arrived stay in the browser's cache. */
  stopLoading() {
    if (!this.isReady) this.#running?.fail("no longer wanted");
  }

  #launch() {
    const worker = new Worker(this.#workerUrl, { type: "module" });
    /** @type {(detail: string) => void} */
    let fail = () => {};
    /** @type {Promise<void>} */
    const ready = new Promise((resolve, reject) => {
      fail = (detail) => {
        worker.terminate();
        worker.onerror = worker.onmessage = null;
        this.#running = null;
        this.isReady = false;
        reject(new Error(detail));
        for (const call of this.#waiting.values()) call.reject(new Error(detail));
        this.#waiting.clear();
      };
      worker.onerror = (event) => fail(event.message ?? "the worker did not load");
      /** @param {MessageEvent<import("./worker.js").WorkerMessage>} event */
      worker.onmessage = ({ data }) => {
        if ("progress" in data) this.#onProgress(data.progress);
        else if ("failed" in data) fail(data.failed);
        else if ("ready" in data) {
          this.isReady = true;
          resolve();
        } else {
          this.#waiting.get(data.id)?.resolve(data.reply);
          this.#waiting.delete(data.id);
        }
      };
    });
    this.#onProgress(0);
    worker.postMessage(this.#boot);
    return { worker, ready, fail };
  }
}
