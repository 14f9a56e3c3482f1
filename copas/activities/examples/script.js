// The examples' own script: it keeps which of them the reader has finished.
import { FINISHED, storedFinished, writeFinished } from "../../records/examples.js";

/**
 * @typedef {import("../../hosts/static/storage.js").StoredValues} StoredValues
 * @typedef {{lastSteps: Record<string, number>, practice: string}} ExamplesData
 */

export class ExamplesScript {
  #data;

  /** @param {ExamplesData} data */
  constructor(data) {
    this.#data = data;
  }

  /** @param {string} link @param {StoredValues} stored */
  route(link, stored) {
    return link.includes(this.#data.practice) || !storedFinished(stored[FINISHED]) ? null : link;
  }

  /**
   * @param {import("../../hosts/static/queue.js").Request} request
   * @param {import("../../hosts/static/queue.js").Frame} frame
   * @param {StoredValues} stored
   * @returns {StoredValues}
   */
  save({ action }, { link }, stored) {
    const [id, step] = link.split("/");
    const finished = storedFinished(stored[FINISHED]);
    // A link to the last card, as a page's picture may have, finishes nothing.
    const hasEnded = action?.name === "next" && Number(step) >= this.#data.lastSteps[id];
    return hasEnded && finished && !finished.includes(id) ? { [FINISHED]: writeFinished([...finished, id]) } : {};
  }

  /** @param {string} _link @param {StoredValues} stored */
  personal(_link, stored) {
    const finished = storedFinished(stored[FINISHED]) ?? [];
    return { facts: Object.fromEntries(finished.map((id) => [`finished:${id}`, true])) };
  }
}
