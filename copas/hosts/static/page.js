// The page host: each activity's address, its waits and its failures.
import { Player, Unsupported, unlessAborted } from "./player.js";
import { Python } from "./python.js";
import { Stage } from "./stage.js";

/**
 * @typedef {object} Settings
 * @property {string} language
 * @property {string} link the first picture's
 * @property {string[]} groups
 * @property {string} frames
 * @property {string} art
 * @property {string} worker
 * @property {string} runtime
 * @property {string} site
 * @property {object} options
 */

/** @type {HTMLElement[]} */
const roots = Array.from(document.querySelectorAll("[data-activity][data-settings]"));
/** The theme's `guard.js`, which has watched over the page until now. */
const guard = Reflect.get(window, "copasGuard");

/**
 * @param {HTMLElement} root
 * @returns {Settings}
 */
function settingsOf(root) {
  const settings = JSON.parse(root.dataset.settings ?? "");
  for (const name of ["frames", "art", "worker", "runtime", "site"]) {
    settings[name] = new URL(settings[name], location.href).href;
  }
  return settings;
}

function sharedPython() {
  const { worker, runtime, language } = settingsOf(roots[0]);
  const activities = roots.map((root) => root.dataset.activity ?? "");
  return new Python(worker, { boot: runtime, language, activities }, (share) => {
    for (const root of roots) root.querySelector(".loading progress")?.setAttribute("value", `${share}`);
  });
}

/** The fragment, or null where it points at the page's own text, such as a heading. */
function addressedLink() {
  const link = location.hash.slice(1);
  const target = link && document.getElementById(link);
  return target && !target.closest("[data-activity]") ? null : link;
}

class PageHost {
  #root;
  #firstLink;
  #player;
  #stage;
  /** Only a page's first activity follows the address bar. */
  #ownsAddress;
  /** Whether the picture on show is still the one that came with the page. */
  #untouched = true;
  /** The fragment as this host last saw it. If it differs, a `hashchange` is on its way. */
  #hash = location.hash;

  /**
   * @param {HTMLElement} root
   * @param {number} session
   * @param {Python} python
   */
  constructor(root, session, python) {
    const settings = settingsOf(root);
    const { language, site, options } = settings;
    const identity = { session, activity: root.dataset.activity ?? "", language };
    this.#root = root;
    this.#firstLink = settings.link;
    this.#ownsAddress = session === 0;
    this.#player = new Player(settings, python, identity, (frame, link) => this.#wait(frame, link));
    this.#stage = new Stage(root, this, settings.link);
    this.#stage.open({ link: (this.#ownsAddress && addressedLink()) || "", site, options });
    if (!this.#ownsAddress) return;
    addEventListener("hashchange", () => {
      this.#hash = location.hash;
      const followed = addressedLink();
      if (followed !== null) this.#stage.follow(followed);
    });
  }

  base() {
    return location.href;
  }

  /** @param {string} link */
  navigate(link) {
    if (this.#ownsAddress) history.pushState(null, "", `#${link}`);
    this.#hash = location.hash;
    this.#stage.follow(link);
  }

  /** @param {{link: string}} frame */
  shown({ link }) {
    this.#untouched = false;
    this.#address(link);
  }

  /**
   * @param {import("./stage.js").Request} request
   * @param {AbortSignal} signal
   */
  async send(request, signal) {
    for (;;) {
      const wasLive = this.#player.isLive;
      this.#part(".loading").hidden = wasLive;
      try {
        const frame = await this.#player.answer(request, signal);
        this.#root.toggleAttribute("data-live", this.#player.isLive);
        return frame;
      } catch (error) {
        signal.throwIfAborted();
        console.warn(error);
        this.#part(".loading").hidden = true;
        delete this.#root.dataset.live;
        if (!wasLive) this.#address(this.#player.link);
        await this.#report(error, signal);
        // Python failed in mid-activity: the address and storage hold the way back.
        if (wasLive) location.reload();
      } finally {
        this.#part(".loading").hidden = true;
      }
    }
  }

  /** @param {string} link */
  #address(link) {
    const addressed = addressedLink();
    if (!this.#ownsAddress || this.#hash !== location.hash) return;
    if (link === addressed || (!addressed && link === this.#firstLink)) return;
    try {
      history.replaceState(history.state, "", link ? `#${link}` : location.pathname + location.search);
      this.#hash = location.hash;
    } catch {
      // Browsers limit how often the address may change; the next frame puts it right.
    }
  }

  /**
   * While Python loads: the link's own picture if there is one, and never another link's.
   * @param {import("./stage.js").Frame | null} frame
   * @param {string} link
   */
  #wait(frame, link) {
    if (frame) this.#stage.showMeanwhile(frame);
    else if (!this.#untouched || (link && link !== this.#firstLink)) this.#stage.hide();
  }

  /**
   * Says what went wrong, until the reader asks for another try or goes elsewhere.
   * @param {unknown} error
   * @param {AbortSignal} signal
   */
  async #report(error, signal) {
    const lacking = error instanceof Unsupported;
    const notice = this.#part(lacking ? `[data-lacks="${error.message}"]` : ".failure");
    if (!lacking && guard) await unlessAborted(signal, guard.reloadIfOutdated());
    const retried = new Promise((resolve) => {
      const retry = notice.querySelector("button");
      if (retry) retry.onclick = resolve;
    });
    notice.hidden = false;
    await unlessAborted(signal, retried).finally(() => (notice.hidden = true));
    this.#part(".stage").tabIndex = -1;
    this.#part(".stage").focus({ preventScroll: true });
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(`:scope > ${selector}`));
  }
}

const python = sharedPython();
roots.forEach((root, session) => new PageHost(root, session, python));
guard?.handOver();
