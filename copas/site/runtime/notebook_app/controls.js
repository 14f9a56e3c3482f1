// Our own bar, buttons and messages, in place of Jupyter's.
import { keepInView } from "./layout.js";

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
  return createElement("button", { type: "button", className: "notebook-button", name, onclick }, label);
}

/** Covers the application until there is something to use. */
export class LoadingCover {
  #words;
  #message = createElement("p", { role: "status" });
  #progress = createElement("progress", { value: 0 });
  #node = createElement("div", { id: "notebook-cover" }, this.#message, this.#progress);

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

export class NotebookBar {
  #words;
  #reset;
  #keeping = createElement("p", {});
  #versionText = createElement("span", {});
  #versionButton = button("version", "", () => {});
  #version = createElement("div", { id: "notebook-version", hidden: true }, this.#versionText, this.#versionButton);

  /**
   * @param {Words} words
   * @param {boolean} showsCode
   * @param {Record<"runAll" | "restart" | "addCell" | "reset" | "download", () => unknown>} actions
   */
  constructor(words, showsCode, actions) {
    const root = document.documentElement;
    /** @param {boolean} shown */
    function showCode(shown) {
      root.dataset.code = shown ? "shown" : "hidden";
      toggle.textContent = shown ? words.hideCode : words.showCode;
    }
    const toggle = button("code", "", () => showCode(root.dataset.code === "hidden"));
    showCode(showsCode);
    this.#words = words;
    this.#reset = button("reset", words.reset, actions.reset);
    const tab = { href: location.href, target: "_blank", hidden: !frameElement };
    this.node = createElement(
      "header",
      { id: "notebook-bar" },
      toggle,
      button("download", words.download, actions.download),
      createElement(
        "div",
        { className: "with-code" },
        button("run-all", words.runAll, actions.runAll),
        button("restart", words.restart, actions.restart),
        button("add-cell", words.addCell, actions.addCell),
        this.#reset,
        createElement("a", tab, words.newTab),
        this.#keeping,
      ),
      this.#version,
    );
    document.body.prepend(this.node);
  }

  /** Disabled, not hidden: a bar that grew would move the cell that is being typed in. @param {boolean} allowed */
  allowReset(allowed) {
    this.#reset.disabled = !allowed;
  }

  /** @param {string} text what becomes of the reader's changes */
  say(text) {
    this.#keeping.textContent = text;
  }

  /** @param {boolean} offered @param {boolean} showsOriginal @param {() => void} change */
  offerOtherVersion(offered, showsOriginal, change) {
    this.#version.hidden = !offered;
    this.#versionText.textContent = this.#words[showsOriginal ? "isOriginal" : "outdated"];
    this.#versionButton.textContent = this.#words[showsOriginal ? "seeMine" : "seeOriginal"];
    this.#versionButton.onclick = change;
  }
}

/** Messages that stay in view wherever the reader is in the notebook: one for each topic. */
export class NoticeDock {
  #words;
  #node = createElement("div", { id: "notebook-notices" });
  /** @type {Map<string, HTMLElement>} */
  #notices = new Map();
  /** @type {Map<string, string>} */
  #said = new Map();
  /** Where the focus goes when its notice closes. */
  refocus = () => {};

  /** @param {Words} words */
  constructor(words) {
    this.#words = words;
    this.#node.setAttribute("aria-live", "polite");
    document.body.append(this.#node);
    keepInView(this.#node);
  }

  /**
   * @param {string} topic
   * @param {string} text
   * @param {HTMLElement[]} buttons
   * @param {{stays?: boolean}} [options] One that stays has no Close.
   */
  show(topic, text, buttons, { stays = false } = {}) {
    this.close(topic);
    const close = stays ? [] : [button("close", this.#words.close, () => this.#remove(topic))];
    const controls = createElement("div", {}, ...buttons, ...close);
    const notice = createElement("div", {}, createElement("p", {}, text), controls);
    notice.dataset.topic = topic;
    this.#notices.set(topic, notice);
    this.#said.set(topic, text);
    // On top, so that no button moves from under a finger.
    this.#node.prepend(notice);
  }

  /** Not again if the reader has closed it. @param {string} topic @param {string} text @param {HTMLElement[]} buttons */
  showOnce(topic, text, buttons) {
    if (this.#said.get(topic) !== text) this.show(topic, text, buttons);
  }

  /** @param {string} topic */
  has(topic) {
    return this.#notices.has(topic);
  }

  /** @param {string} topic */
  close(topic) {
    this.#said.delete(topic);
    this.#remove(topic);
  }

  /** @param {string} topic */
  #remove(topic) {
    const notice = this.#notices.get(topic);
    const hadFocus = notice?.contains(document.activeElement);
    notice?.remove();
    this.#notices.delete(topic);
    if (hadFocus) this.refocus();
  }
}
