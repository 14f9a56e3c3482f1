// Fetches the pictures of cards and players before a step shows them.

/**
 * Each image is held, so that the browser keeps it.
 * @type {Map<string, [HTMLImageElement, Promise<unknown>]>}
 */
const fetchedFaces = new Map();

/**
 * Resolves once each has arrived or failed: a card without its picture still shows its index.
 * @param {string} folder
 * @param {string[]} names cards, suits and portraits, as `art/files.py` names them; empty for the back
 * @param {string} [chosen] a deck, in place of the one that the reader prefers
 */
export function fetchFaces(folder, names, chosen) {
  const { decks = "", deck: preferred = decks.split(" ")[0] } = document.documentElement.dataset;
  const deck = chosen ?? preferred;
  const arrivals = names.map((name) => {
    const isPortrait = /^[a-z]/.test(name);
    const address = folder + (name ? `${isPortrait ? "portraits" : deck}/${name}.svg` : "back.svg");
    if (!fetchedFaces.has(address)) {
      const image = new Image();
      const settled = new Promise((resolve) => (image.onload = image.onerror = resolve));
      image.src = address;
      fetchedFaces.set(address, [image, settled]);
    }
    return fetchedFaces.get(address)?.[1];
  });
  return Promise.all(arrivals);
}
