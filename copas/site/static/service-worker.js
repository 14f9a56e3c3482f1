// Answers from one whole release, network or no network.
// The build puts the release's id above this, so each release has a new worker.
import { ReleaseStore } from "./release.js";

const worker = /** @type {ServiceWorkerGlobalScope & {RELEASE: string}} */ (
  /** @type {unknown} */ (self)
);
const store = new ReleaseStore(worker.registration.scope);

// If any file fails, so does the installation: the old release stays, and the next visit retries.
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim());
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(store.root)) return;
  event.respondWith(answer(request));
  if (request.destination === "document") event.waitUntil(discardOldReleases(event.resultingClientId));
});

async function install() {
  if (!(await store.isComplete(worker.RELEASE))) {
    const release = await store.fetchList();
    if (release.id !== worker.RELEASE) throw new Error("The site is being replaced");
    await store.copy(release);
  }
  await worker.skipWaiting();
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  // A page opened before an upgrade may still ask for an old file that is named by its contents.
  const anyRelease = address.startsWith(`${store.root}_`);
  const where = anyRelease ? {} : { cacheName: store.cacheName(worker.RELEASE) };
  const stored = await caches.match(address, where).catch(() => undefined);
  const page = !stored && request.mode === "navigate" && (await keptPage(request.url));
  // A redirect, since a page's relative links only hold at its own address.
  return page ? Response.redirect(page) : (stored ?? fetch(request));
}

/**
 * The kept page that a host may also serve at this address, such as `en` or `en/score/`.
 * @param {string} address
 */
async function keptPage(address) {
  const { origin, pathname, search, hash } = new URL(address);
  const name = (origin + pathname)
    .slice(store.root.length)
    .replace(/%(2d|2e|[4-7][0-9a-f])/gi, (escaped) => decodeURIComponent(escaped))
    .toLowerCase()
    .split("/")
    .map((part) => part.replace(/\.html$/, ""))
    .filter((part) => part && part !== "index");
  const cacheName = store.cacheName(worker.RELEASE);
  for (const path of [name, [...name, "index"]]) {
    const page = `${store.root}${path.join("/")}.html`;
    if (await caches.match(page, { cacheName }).catch(() => undefined)) return page + search + hash;
  }
  return undefined;
}

/** Drops older releases once no page that could need them is open. @param {string} newPage */
async function discardOldReleases(newPage) {
  await worker.clients.get(newPage); // waits until it has replaced the page before it
  const pages = await worker.clients.matchAll({ type: "window" });
  const upgrading = worker.registration.installing ?? worker.registration.waiting;
  if (!upgrading && pages.every(({ id }) => id === newPage)) await store.discard(worker.RELEASE);
}
