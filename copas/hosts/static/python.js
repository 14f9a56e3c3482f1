// The page's one Python, in a worker.

export class Python {
  /** @type {Promise<void>} */
  ready;
  #worker;
  #calls = 0;
  /** @type {Map<number, {resolve: (reply: string) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();

  /**
   * @param {string} workerUrl
   * @param {{boot: string, language: string, activities: string[]}} boot
   * @param {(share: number) => void} onProgress
   */
  constructor(workerUrl, boot, onProgress) {
    this.#worker = new Worker(workerUrl, { type: "module" });
    this.ready = new Promise((resolve, reject) => {
      /** @param {string} detail */
      const fail = (detail) => {
        reject(new Error(detail));
        for (const call of this.#waiting.values()) call.reject(new Error(detail));
        this.#waiting.clear();
      };
      this.#worker.onerror = (event) => fail(event.message ?? "the worker did not load");
      this.#worker.onmessage = ({ data }) => {
        if ("progress" in data) onProgress(data.progress);
        else if (data.ready) resolve();
        else if ("failed" in data || "error" in data) fail(data.failed ?? data.error);
        else this.#waiting.get(data.id)?.resolve(data.reply);
        this.#waiting.delete(data.id);
      };
    });
    this.#worker.postMessage(boot);
  }

  /**
   * @param {object} request
   * @returns {Promise<import("./stage.js").Frame>}
   */
  async call(request) {
    await this.ready;
    const id = ++this.#calls;
    const reply = new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
    this.#worker.postMessage({ id, request: JSON.stringify(request) });
    return JSON.parse(await reply);
  }

  stop() {
    this.#worker.terminate();
  }
}
