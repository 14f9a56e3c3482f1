// Keeps the keyboard's place when the picture changes under it.

/** @param {HTMLElement} element */
function forceFocus(element) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/**
 * Runs `change`. If that removes or disables the focused control, focus goes to the first
 * `[data-focus]`, or else waits on the nearest ancestor. A new `[data-focus="now"]` takes it.
 * @param {HTMLElement} stage
 * @param {boolean} byReader whether the reader asked for this change
 * @param {() => void} change
 */
export function withFocus(stage, byReader, change) {
  const active = document.activeElement;
  /** @type {Element[]} */
  const ancestry = [];
  for (let at = active; at && stage.contains(at); at = at.parentElement) ancestry.push(at);
  const claimed = [...stage.querySelectorAll('[data-focus="now"]')];
  change();

  /** @type {HTMLElement[]} */
  const offered = [...stage.querySelectorAll("[data-focus]:not(:disabled)")].filter(
    (element) => element instanceof HTMLElement,
  );
  const claim = offered.find((each) => each.dataset.focus === "now" && !claimed.includes(each));
  if (claim && (byReader || ancestry.length)) {
    forceFocus(claim);
    if (byReader) claim.scrollIntoView({ block: "nearest" });
    return;
  }
  if (!active || !ancestry.length) return;
  const kept = active.isConnected && !active.matches(":disabled");
  const waiting = active.matches('[tabindex="-1"]:not([data-focus])');
  if (kept && !waiting) return;
  const next =
    offered.find((each) => each.dataset.focus !== "now") ??
    ancestry.find((each) => each.isConnected && !each.matches(":disabled"));
  if (next instanceof HTMLElement) forceFocus(next);
}
