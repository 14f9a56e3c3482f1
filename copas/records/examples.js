// The examples that a reader has finished. `examples.py` has the format.
import { isText, readRecord } from "./storage.js";

export const FINISHED = "copas.examples";

/** @param {string | undefined} text @returns {string[] | null} */
export function storedFinished(text) {
  const ids = readRecord(text, ({ version, finished }) => (version === 1 && finished.every(isText) ? finished : null));
  return ids === undefined ? [] : ids;
}

/** @param {string[]} finished */
export const writeFinished = (finished) => JSON.stringify({ version: 1, finished });
