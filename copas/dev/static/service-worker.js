// Takes the place of an offline copy's worker at this address, which would hide every change.

const leaving = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function stepAside() {
  await leaving.registration.unregister();
  const pages = await leaving.clients.matchAll({ type: "window" });
  // Without its fragment, or the browser would only scroll.
  for (const page of pages) page.navigate(page.url.replace(/#.*/, ""));
}

leaving.addEventListener("install", () => leaving.skipWaiting());
leaving.addEventListener("activate", (event) => event.waitUntil(stepAside()));
