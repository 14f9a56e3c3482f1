// An embedded iframe is as tall as its notebook, so it is the page around it that scrolls.

const root = document.documentElement;
const ROOM_FOR_NOTICES = 72;

/** The part of this document's viewport that the reader can see. */
export function visibleBand() {
  const { offsetTop, height } = /** @type {VisualViewport} */ ((frameElement ? parent : window).visualViewport);
  const top = offsetTop - (frameElement?.getBoundingClientRect().top ?? 0);
  return { top: Math.max(0, top), bottom: Math.min(innerHeight, top + height) };
}

/** @param {Element} element */
export function isInView(element) {
  const [box, band] = [element.getBoundingClientRect(), visibleBand()];
  return box.bottom > band.top && box.top < band.bottom;
}

/** @param {Element} element */
export function bringIntoView(element) {
  const [box, band] = [element.getBoundingClientRect(), visibleBand()];
  if (box.top < band.top || box.bottom > band.bottom - ROOM_FOR_NOTICES) {
    element.scrollIntoView({ block: "center" });
  }
}

/** Keeps an element at the foot of what the reader sees, above a phone's keyboard. @param {HTMLElement} element */
export function keepInView(element) {
  function place() {
    const bottom = Math.max(visibleBand().bottom, element.offsetHeight);
    element.style.bottom = `${innerHeight - bottom}px`;
  }
  const page = frameElement ? parent : window;
  for (const target of [window, page, page.visualViewport]) {
    for (const type of ["scroll", "resize"]) target?.addEventListener(type, place);
  }
  /** The last cell can be scrolled clear of it. @param {number} height */
  const leaveRoom = (height) => root.style.setProperty("--notices", `${Math.max(ROOM_FOR_NOTICES, height)}px`);
  leaveRoom(0); // now, as each change on the root restyles every cell
  new ResizeObserver(() => {
    leaveRoom(element.offsetHeight);
    place();
  }).observe(element);
}

/**
 * Keeps Jupyter below our bar, and an embedded iframe as tall as its notebook.
 * @param {import("./jupyter.js").RunningNotebook} notebook
 * @param {HTMLElement} bar
 */
export function followHeight(notebook, bar) {
  const cells = notebook.cellsBox;
  const observer = new ResizeObserver(() =>
    requestAnimationFrame(() => {
      const [above, height] = [bar.offsetHeight, cells.offsetHeight];
      document.getElementById("main")?.style.setProperty("top", `${above}px`);
      const iframe = /** @type {HTMLElement | null} */ (frameElement);
      if (iframe) iframe.style.height = `${above + height + 24}px`;
      notebook.layOutAgain();
    }),
  );
  observer.observe(bar);
  observer.observe(cells, { box: "border-box" });
}
