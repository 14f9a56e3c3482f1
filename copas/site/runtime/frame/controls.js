// Our own bar, buttons and messages, in place of Jupyter's.

/** @typedef {Record<string, string>} Words */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function createElement(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} name @param {string} label @param {() => unknown} onclick */
export function button(name, label, onclick) {
  return createElement("button", { type: "button", className: "frame-button", name, onclick }, label);
}

/** Covers the application until the notebook has run. */
export class LoadingCover {
  #words;
  #message = createElement("p", { role: "status" });
  #progress = createElement("progress", { value: 0 });
  #node = createElement("div", { id: "frame-cover" }, this.#message, this.#progress);

  /** @param {Words} words */
  constructor(words) {
    this.#words = words;
    this.#message.textContent = this.#progress.ariaLabel = words.loading;
    document.body.append(this.#node);
  }

  /** @param {number} share */
  showProgress(share) {
    this.#progress.value = share;
  }

  /** @param {string} text */
  fail(text) {
    const retry = button("retry", this.#words.retry, () => location.reload());
    this.#node.replaceChildren(createElement("p", { role: "alert" }, text), retry);
  }

  remove() {
    this.#node.remove();
    document.documentElement.dataset.ready = "";
  }
}

/**
 * @param {Words} words
 * @param {{showsCode: boolean, runAll: () => unknown, addCell: () => unknown,
 *   download: () => unknown}} notebook
 * @returns {HTMLElement}
 */
export function addBar(words, { showsCode, runAll, addCell, download }) {
  const root = document.documentElement;
  /** @param {boolean} shown */
  function showCode(shown) {
    root.dataset.code = shown ? "shown" : "hidden";
    toggle.textContent = shown ? words.hideCode : words.showCode;
  }
  const toggle = button("code", "", () => showCode(root.dataset.code === "hidden"));
  showCode(showsCode);
  const tab = { href: location.href, target: "_blank", hidden: !frameElement };
  const bar = createElement(
    "header",
    { id: "frame-bar" },
    toggle,
    button("download", words.download, download),
    createElement(
      "div",
      { className: "with-code" },
      button("run-all", words.runAll, runAll),
      button("add-cell", words.addCell, addCell),
      createElement("a", tab, words.newTab),
      createElement("p", {}, words.edits),
    ),
  );
  document.body.prepend(bar);
  return bar;
}
