// Prints once the cards' pictures are here: a browser would print blanks for those still on their way.

/** @param {string} address */
function arrival(address) {
  return new Promise((resolve, reject) => {
    Object.assign(new Image(), { onload: resolve, onerror: reject, src: address });
    setTimeout(reject, 45_000);
  });
}

/**
 * @param {HTMLElement} button it says its `data-failed` if a picture does not come
 * @returns {Promise<string>} what went wrong, if anything
 */
export async function printWhenDrawn(button) {
  if (button.hasAttribute("data-waiting")) return "";
  const drawn = [...document.querySelectorAll(".card, .suit, .portrait")];
  const pictures = drawn.map((each) => getComputedStyle(each, "::after").backgroundImage);
  const addresses = new Set(pictures.flatMap((picture) => /^url\("(.+)"\)$/.exec(picture)?.[1] ?? []));
  button.toggleAttribute("data-waiting", true);
  const outcomes = await Promise.allSettled([...addresses].map(arrival));
  button.removeAttribute("data-waiting");
  const { failed } = button.dataset;
  if (failed && outcomes.some(({ status }) => status === "rejected")) {
    button.textContent = failed;
    // A browser does not ask again for a background that failed, until the page is loaded afresh.
    button.addEventListener("click", () => location.reload());
    button.removeAttribute("data-print");
    return failed;
  }
  window.print();
  return "";
}
