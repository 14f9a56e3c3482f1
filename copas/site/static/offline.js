// The "keep for offline" panel. Its words are in the page; `data-when` names the states they suit.
import { ReleaseStore, unlessStalled } from "./release.js";

const MEGABYTE = 1e6;
const REFUSALS = ["SecurityError", "NotSupportedError", "NotAllowedError"];
const panel = /** @type {HTMLElement} */ (document.querySelector("[data-offline]"));
const bar = /** @type {HTMLProgressElement} */ (panel.querySelector("progress"));
const store = new ReleaseStore(new URL(panel.dataset.root ?? "", location.href).href);
/** @param {string} selector */
const parts = (selector) => /** @type {NodeListOf<HTMLElement>} */ (panel.querySelectorAll(selector));

let holdsFiles = false;
let sizeIsKnown = false;
let beforeAsking = "";

/** @param {string} state */
function show(state) {
  const hadFocus = panel.contains(document.activeElement);
  panel.dataset.offline = state;
  for (const part of parts("[data-when]")) {
    const isIdle = part.dataset.action === "ask" && !holdsFiles;
    part.hidden = isIdle || !part.dataset.when?.split(" ").includes(state);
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
  sizeIsKnown = true;
  return release;
}

async function lookForFiles() {
  holdsFiles = (await store.cacheNames()).length > 0;
}

async function showCurrentState() {
  try {
    await lookForFiles();
    await registration();
  } catch {
    return show("unavailable");
  }
  try {
    const release = await fetchRelease();
    const kept = (await registration())?.active && (await store.isComplete(release.id));
    show(kept ? "kept" : holdsFiles ? "unfinished" : "ready");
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
    await unlessStalled(startWorker);
  } catch (error) {
    return showFailure(Object(error).name);
  }
  navigator.storage?.persist?.().catch(() => {}); // asks the browser not to evict the copy
  holdsFiles = true;
  show("kept");
}

/** What has arrived stays for the next try, unless this browser can never use it. @param {string} cause */
async function showFailure(cause) {
  const isRefused = REFUSALS.includes(cause);
  if (isRefused) await store.discard().catch(() => {});
  await lookForFiles().catch(() => {});
  show(isRefused ? "unavailable" : cause === "QuotaExceededError" ? "full" : "failed");
}

async function startWorker() {
  const started = await navigator.serviceWorker.register(`${store.root}service-worker.js`);
  if (!started) throw new DOMException("Workers are blocked", "NotAllowedError");
  const worker = started.installing ?? started.waiting ?? started.active;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error("The worker did not start");
    await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
  }
}

function ask() {
  beforeAsking = panel.dataset.offline ?? "";
  show("asking");
}

async function remove() {
  // Not awaited: it queues behind a worker whose own download has stalled.
  (await registration())?.unregister().catch(() => {});
  await store.discard();
  holdsFiles = false;
  show(sizeIsKnown ? "ready" : "failed");
}

const actions = { keep, retry: keep, ask, cancel: () => show(beforeAsking), remove };
for (const [name, act] of Object.entries(actions)) {
  // The second click of a double one would land on whichever button came next.
  parts(`[data-action=${name}]`)[0].addEventListener("click", ({ detail }) => detail > 1 || act());
}
showCurrentState();
