// Arrow keys and swipes press the buttons whose `aria-keyshortcuts` name those keys.

const KEEPS_ITS_ARROWS = "input, textarea, select, [contenteditable]";
const SWIPE_PX = 48;

/** @param {HTMLElement} stage @param {string} key */
function press(stage, key) {
  const button = stage.querySelector(`button[aria-keyshortcuts="${CSS.escape(key)}"]`);
  if (button instanceof HTMLElement) button.click();
  return Boolean(button);
}

/** Of a page's activities, the one nearest the middle of the screen, if any is in sight. */
function watchedStage() {
  const distance = (/** @type {Element} */ stage) => {
    const { top, bottom } = stage.getBoundingClientRect();
    return Math.max(top - innerHeight / 2, innerHeight / 2 - bottom);
  };
  const inSight = [...document.querySelectorAll(".stage")].filter((each) => distance(each) < innerHeight / 2);
  return inSight.sort((one, other) => distance(one) - distance(other))[0];
}

/** @param {HTMLElement} stage @param {AbortSignal} signal */
export function listenForPaging(stage, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { target, key, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (!(target instanceof Element) || altKey || ctrlKey || metaKey || shiftKey) return;
    if (!key?.startsWith("Arrow") || target.closest(KEEPS_ITS_ARROWS)) return;
    const meant = target.matches("body, main") ? watchedStage() : target.closest(".stage");
    if (meant === stage && press(stage, key)) event.preventDefault();
  }
  document.addEventListener("keydown", onKey, { signal });

  /** @type {Touch | null} */
  let start = null;
  const begin = (/** @type {TouchEvent} */ { target, touches }) => {
    // A reader who has zoomed in is moving the page.
    const isSwipe = touches.length === 1 && (visualViewport?.scale ?? 1) <= 1.01;
    start = isSwipe && target instanceof Element && target.closest("[data-swipe]") ? touches[0] : null;
  };
  stage.addEventListener("touchstart", begin, { passive: true });
  stage.addEventListener("touchend", ({ changedTouches: [end] }) => {
    if (!start) return;
    const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
    start = null;
    if (Math.abs(across) > Math.max(SWIPE_PX, 2 * Math.abs(down))) press(stage, across < 0 ? "ArrowRight" : "ArrowLeft");
  });
}
