// In each page of `copas serve --dev`: reloads it after a rebuild, and shows a broken edit's error.

const ASK_EVERY_MS = 150;
const LONGEST_TRACEBACK = 8000;
const version = document.querySelector("script[data-version]")?.getAttribute("data-version");
const notice = document.createElement("pre");
notice.id = "dev-error";
notice.role = "alert";
notice.tabIndex = 0;
notice.translate = false;
notice.style.cssText = `position: fixed; inset: auto 0 0; z-index: 1000; box-sizing: border-box;
  max-height: 60vh; margin: 0; padding: 1rem; overflow: auto; border-radius: 0;
  border-top: 4px solid #ff6b6b; background: #2b1215; color: #fff;
  font: 0.85rem/1.5 monospace; white-space: pre-wrap; overflow-wrap: anywhere`;

/** @returns {Promise<{version: string, error: string} | null>} null between two servers */
function status() {
  return fetch("/dev-status.json", { cache: "no-store" })
    .then((response) => response.json())
    .catch(() => null);
}

async function watch() {
  const now = await status();
  if (now?.error) {
    if (notice.textContent !== now.error) notice.textContent = now.error;
    if (!notice.isConnected) document.body.append(notice);
  } else if (now) {
    // The browser keeps the address and the scroll, and an activity's place is in the address.
    if (now.version !== version) return location.reload();
    notice.remove();
  }
  setTimeout(watch, ASK_EVERY_MS);
}

// A page warns of whatever stops its Python, and tells the reader only that it could not load.
const { warn } = console;
console.warn = (...what) => {
  warn(...what);
  const text = String(Object(what[0]).message);
  if (text.includes("Traceback")) {
    fetch("/dev-traceback", { method: "PUT", body: text.slice(-LONGEST_TRACEBACK) }).catch(warn);
  }
};

watch();
export {};
