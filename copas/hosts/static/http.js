// What every download needs.

/**
 * Like `fetch`, but an error status rejects too.
 * @param {string | URL} url
 * @param {RequestInit} [options]
 */
export async function fetchOk(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url}: status ${response.status}`);
  return response;
}

/**
 * The body, which reports the size of each piece as it is read.
 * @param {Response} response
 * @param {(bytes: number) => void} onBytes
 * @returns {ReadableStream<Uint8Array<ArrayBuffer>>}
 */
export function countedBody({ url, body }, onBytes) {
  if (!body) throw new Error(`${url}: no content`);
  const counter = new TransformStream({
    transform(chunk, next) {
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  return body.pipeThrough(counter);
}
