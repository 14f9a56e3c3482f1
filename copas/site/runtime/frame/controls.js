// Our own bar, buttons and messages, in place of Jupyter's.

/** @typedef {Record<string, string>} Words */

/**
 * @param {string} tag
 * @param {object} properties
 * @param {...(Node | string)} children
 * @returns {any}
 */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} name @param {string} label @param {() => unknown} onclick */
function button(name, label, onclick) {
  return make("button", { type: "button", className: "frame-button", name, onclick }, label);
}

/** Covers the application until the notebook has run. */
export class Cover {
  #words;
  #message = make("p", { role: "status" });
  #progress = make("progress", { value: 0 });
  #node = make("div", { id: "frame-cover" }, this.#message, this.#progress);

  /** @param {Words} words */
  constructor(words) {
    this.#words = words;
    this.#message.textContent = this.#progress.ariaLabel = words.loading;
    document.body.append(this.#node);
  }

  /** @param {number} share */
  advance(share) {
    this.#progress.value = share;
  }

  /** @param {string} text */
  fail(text) {
    const retry = button("retry", this.#words.retry, () => location.reload());
    this.#node.replaceChildren(make("p", { role: "alert" }, text), retry);
  }

  lift() {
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
  const bar = make(
    "header",
    { id: "frame-bar" },
    toggle,
    button("download", words.download, download),
    make(
      "div",
      { className: "with-code" },
      button("run-all", words.runAll, runAll),
      button("add-cell", words.addCell, addCell),
      make("a", tab, words.newTab),
      make("p", {}, words.edits),
    ),
  );
  document.body.prepend(bar);
  return bar;
}

/**
 * Name each cell in the reader's language, and give code a button: a phone has no Shift+Enter.
 * @param {Words} words
 * @param {any} notebook Jupyter's widget
 * @param {() => unknown} runActiveCell
 */
export function dressCells(words, notebook, runActiveCell) {
  /** @param {Element | null} element @param {string} label */
  function name(element, label) {
    if (element && element.ariaLabel !== label) element.ariaLabel = label;
  }
  function dress() {
    name(notebook.node.querySelector("[role=feed]"), words.cells);
    for (const cell of notebook.widgets) {
      const label = cell.model?.type === "code" ? words.codeCell : words.textCell;
      name(cell.node, label);
      name(cell.node.querySelector(".cm-content"), label);
      const editor = cell.node.querySelector(".jp-InputArea-editor");
      if (!editor || editor.querySelector(".frame-button")) continue;
      editor.append(
        button("run", words.run, () => {
          notebook.deselectAll();
          notebook.activeCellIndex = notebook.widgets.indexOf(cell);
          runActiveCell();
        }),
      );
    }
  }
  const changes = { subtree: true, childList: true, attributeFilter: ["aria-label"] };
  new MutationObserver(dress).observe(notebook.node, changes);
  dress();
}
