// The page host: each activity's address, its waits and its failures.
import { addressedLink } from "./address.js";
import { ActivityHistory } from "./history.js";
import { ActivityPlayer, UnsupportedBrowser, unlessAborted } from "./player.js";
import { PythonWorker } from "./python.js";
import { Stage } from "./stage.js";

/**
 * @typedef {object} PageSettings
 * @property {string} language
 * @property {string} link the first picture's
 * @property {boolean} isFigure it stays at its own link, and loads when it is about to be seen
 * @property {string[]} groups
 * @property {string} frames
 * @property {string} art
 * @property {string} worker
 * @property {string} runtime
 * @property {string} site
 * @property {object} options
 * @property {unknown} script the activity's `script_data`
 */

/** @type {HTMLElement[]} */
const roots = Array.from(document.querySelectorAll("[data-activity][data-settings]"));
const pageTitle = document.title;
/**
 * The theme's `guard.js`, which has watched over the page until now.
 * @type {{handOver: () => void, reloadIfOutdated: () => Promise<void>} | undefined}
 */
const guard = Reflect.get(window, "copasGuard");

/**
 * @param {HTMLElement} root
 * @returns {PageSettings}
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
  return new PythonWorker(worker, { boot: runtime, languages: [language], activities }, (share) => {
    const percent = share ? share.toLocaleString(language, { style: "percent" }) : "";
    for (const root of roots) {
      root.querySelector(".loading progress")?.setAttribute("value", `${share}`);
      root.querySelector(".loading .share")?.replaceChildren(percent);
    }
  });
}

/** Or used, as it may have been before this script came. @param {HTMLElement} element */
function nearlyInSight(element) {
  return new Promise((resolve) => {
    const watcher = new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && resolve(watcher.disconnect()), {
      rootMargin: "25% 0px",
    });
    watcher.observe(element);
    new MutationObserver(resolve).observe(element, { attributeFilter: ["data-pending"] });
  });
}

class PageHost {
  #root;
  #firstLink;
  #player;
  #stage;
  #history;
  /** Only a page's first activity follows the address bar, and gives the page its title. */
  #ownsAddress;
  /** @type {Promise<unknown> | undefined} */
  #comesNear;
  /** Whether the picture on show is still the one that came with the page. */
  #showsFirstPicture = true;

  /**
   * @param {HTMLElement} root
   * @param {number} session
   * @param {PythonWorker} python
   */
  constructor(root, session, python) {
    const settings = settingsOf(root);
    const { language, site, options } = settings;
    const identity = { session, activity: root.dataset.activity ?? "", language };
    this.#root = root;
    this.#firstLink = settings.link;
    this.#ownsAddress = session === 0 && !settings.isFigure;
    const follow = (/** @type {string} */ link) => this.#stage.queue.follow(link);
    this.#history = new ActivityHistory(root, this.#ownsAddress ? { firstLink: settings.link, follow } : session);
    if (settings.isFigure) this.#comesNear = nearlyInSight(root);
    this.#player = new ActivityPlayer(settings, python, identity, this.#showWhileLoading.bind(this));
    this.#stage = new Stage(root, this, settings.link);
    this.#stage.open({ link: (this.#ownsAddress ? addressedLink() : settings.link) || "", site, options });
  }

  base() {
    return location.href;
  }

  /** @param {string} link */
  navigate(link) {
    this.#history.push(link);
    this.#stage.queue.follow(link);
  }

  /** @param {{link: string}} frame */
  shown({ link }) {
    this.#showsFirstPicture = false;
    this.#history.show(link, this.#stage.queue.isActing);
    const title = this.#root.querySelector("[data-title]")?.getAttribute("data-title");
    if (this.#ownsAddress) document.title = pageTitle.replace(/^[^·]*/, (own) => (title ? `${title} ` : own));
  }

  /**
   * @param {import("./queue.js").Request} request
   * @param {AbortSignal} signal
   */
  async send(request, signal) {
    if (this.#comesNear) await this.#comesNear;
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
        if (!wasLive) this.#history.show(this.#player.link, false);
        await this.#reportFailure(error, signal);
        // Python failed in mid-activity: the address and storage hold the way back.
        if (wasLive) location.reload();
      } finally {
        this.#part(".loading").hidden = true;
      }
    }
  }

  /**
   * While Python loads: the link's own picture if there is one, and never another link's.
   * @param {import("./queue.js").Frame | null} frame
   * @param {string} link
   */
  #showWhileLoading(frame, link) {
    if (frame) this.#stage.showWhileLoading(frame);
    else if (!this.#showsFirstPicture || (link && link !== this.#firstLink)) this.#stage.hide();
  }

  /**
   * Says what went wrong, until the reader asks for another try or goes elsewhere.
   * @param {unknown} error
   * @param {AbortSignal} signal
   */
  async #reportFailure(error, signal) {
    const lacking = error instanceof UnsupportedBrowser;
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
