// The widget host's browser side, for anywidget.
import { readPreference } from "./preference.js";
import { ScriptRunner } from "./scripts.js";
import { Stage } from "./stage.js";

/**
 * @typedef {import("./queue.js").Frame} Frame
 * @typedef {{changed: true} | {id: string, frame: Frame, faces: Record<string, string>}} KernelMessage
 * @typedef {object} Model
 * @property {(name: string) => string} get
 * @property {(message: object) => void} send
 * @property {(event: string, listener: (message: KernelMessage) => void) => void} on
 * @property {(event: string, listener: (message: KernelMessage) => void) => void} off
 */

/** The site's root, when this notebook runs in the site's own JupyterLite. */
function siteAddress() {
  const at = location.pathname.lastIndexOf("/lite/");
  return at < 0 ? "" : location.origin + location.pathname.slice(0, at + 1);
}

/** @param {{model: Model, el: HTMLElement}} view */
function render({ model, el }) {
  const id = `copas-${Math.random().toString(36).slice(2)}`;
  const root = Object.assign(document.createElement("div"), { id, lang: model.get("tag") });
  root.className = "copas in-notebook";
  root.dataset.activity = model.get("activity");
  root.innerHTML = '<div class="stage"></div>';
  el.append(root);

  const site = siteAddress();
  const page = site && `${site}${model.get("edition")}/${root.dataset.activity}.html`;
  /** @type {string[]} */
  const drawn = [];
  /** @type {(frame: Frame) => void} */
  let deliver = () => {};

  const script = new ScriptRunner(model.get("activity"), model.get("script"), site);
  /** @param {import("./queue.js").Request} request @returns {Promise<Frame>} */
  const askKernel = (request) =>
    new Promise((resolve) => {
      deliver = resolve;
      model.send({ id, request, drawn, deck: readPreference("deck") ?? "" });
    });

  /** @type {Stage} */
  const stage = new Stage(
    root,
    {
      base: () => page || location.href,
      navigate: (link) => stage.queue.follow(link),
      send: (request) => script.answer(request, () => askKernel(request)),
      shown: () => {
        root.dataset.live = "";
        pointAtSite(root, page);
      },
    },
    "",
  );

  /** @param {KernelMessage} message */
  function receive(message) {
    if ("changed" in message) return stage.queue.refresh();
    if (message.id !== id) return;
    const rules = Object.entries(message.faces).map(
      ([selector, url]) => `#${id} ${selector}::after{background-image:url("${url}")}`,
    );
    // A sheet of their own: adding to one would have the browser read all its pictures again.
    if (rules.length) root.before(Object.assign(document.createElement("style"), { textContent: rules.join("") }));
    drawn.push(...Object.keys(message.faces));
    deliver(message.frame);
  }

  model.on("msg:custom", receive);
  stage.open({ link: "", site, options: {} });
  return () => {
    model.off("msg:custom", receive);
    stage.close();
  };
}

/**
 * Links to other pages open the site beside the notebook, or are hidden where there is no site.
 * @param {HTMLElement} root
 * @param {string} page
 */
function pointAtSite(root, page) {
  /** @type {NodeListOf<HTMLElement>} */
  const outward = root.querySelectorAll('a[href]:not([href^="#"]), [data-copy-link], [data-open]');
  for (const element of outward) {
    element.hidden = !page;
    if (page && element instanceof HTMLAnchorElement) {
      element.href = new URL(element.getAttribute("href") ?? "", page).href;
      element.target = "_blank";
    }
  }
}

export default { render };
