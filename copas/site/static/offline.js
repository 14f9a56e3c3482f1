// The "keep for offline" panel. Its words are in the page; `data-when` names the states they suit.
import { ReleaseStore } from "./release.js";

const MEGABYTE = 1e6;
const panel = /** @type {HTMLElement} */ (document.querySelector("[data-offline]"));
const bar = /** @type {HTMLProgressElement} */ (panel.querySelector("progress"));
const store = new ReleaseStore(new URL(panel.dataset.root ?? "", location.href).href);
/** @param {string} selector */
const parts = (selector) => /** @type {NodeListOf<HTMLElement>} */ (panel.querySelectorAll(selector));

/** @param {string} state */
function show(state) {
  const hadFocus = panel.contains(document.activeElement);
  panel.dataset.offline = state;
  for (const part of parts("[data-when]")) {
    part.hidden = !part.dataset.when?.split(" ").includes(state);
  }
  if (hadFocus) parts("[role=status]")[0].focus();
}

/** @param {string} name @param {number} bytes */
function showSize(name, bytes) {
  const text = (bytes / MEGABYTE).toFixed(1);
  for (const part of parts(`[data-size=${name}]`)) {
    part.textContent = text.replace(".", panel.dataset.decimal ?? ".");
  }
}

async function registration() {
  const found = await navigator.serviceWorker.getRegistration(store.root);
  return found?.scope === store.root ? found : undefined;
}

async function fetchRelease() {
  const release = await store.fetchList();
  showSize("total", release.size);
  return release;
}

async function showCurrentState() {
  try {
    await store.cacheNames();
    await registration();
  } catch {
    return show("unavailable");
  }
  try {
    const release = await fetchRelease();
    const kept = (await registration())?.active && (await store.isComplete(release.id));
    show(kept ? "kept" : "ready");
  } catch {
    show("failed");
  }
}

async function keep() {
  let done = 0;
  bar.value = 0;
  showSize("done", done);
  show("keeping");
  try {
    const release = await fetchRelease();
    await store.copy(release, (bytes) => {
      done += bytes;
      bar.value = done / release.size;
      showSize("done", done);
    });
  } catch (error) {
    return show(Object(error).name === "QuotaExceededError" ? "full" : "failed");
  }
  try {
    await startWorker();
  } catch {
    await store.discard();
    return show("unavailable");
  }
  navigator.storage?.persist?.().catch(() => {}); // asks the browser not to evict the copy
  show("kept");
}

async function startWorker() {
  const started = await navigator.serviceWorker.register(`${store.root}service-worker.js`);
  const worker = started.installing ?? started.waiting ?? started.active;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error("The worker did not start");
    await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
  }
}

async function remove() {
  await (await registration())?.unregister();
  await store.discard();
  show("ready");
}

parts("[data-action=keep]")[0].addEventListener("click", keep);
parts("[data-action=remove]")[0].addEventListener("click", remove);
showCurrentState();
