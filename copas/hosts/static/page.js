// The page host: runs each activity on the page from its frames or from Python.
import { Frames } from "./frames.js";
import { Python } from "./python.js";
import { Stage } from "./stage.js";

/**
 * @typedef {object} Settings
 * @property {string} language
 * @property {string} link the first picture's
 * @property {boolean} fixed
 * @property {string[]} groups
 * @property {string} frames
 * @property {string} worker
 * @property {string} runtime
 * @property {string} site
 * @property {object} options
 */

/** @type {NodeListOf<HTMLElement>} */
const roots = document.querySelectorAll("[data-activity][data-settings]");
/** @type {Python | null} */
let python = null;

/** @param {string} url */
const absolute = (url) => new URL(url, location.href).href;

/** The fragment, or null where it points at the page's own text, such as a heading. */
function addressedLink() {
  const link = location.hash.slice(1);
  const target = link && document.getElementById(link);
  return target && !target.closest("[data-activity]") ? null : link;
}

class PageHost {
  #root;
  #session;
  /** @type {Settings} */
  #settings;
  #frames;
  #stage;
  /** Only a page's first activity follows the address bar. */
  #ownsAddress;
  #answered = false;

  /**
   * @param {HTMLElement} root
   * @param {number} session
   */
  constructor(root, session) {
    this.#root = root;
    this.#session = session;
    this.#ownsAddress = session === 0;
    this.#settings = JSON.parse(root.dataset.settings ?? "");
    this.#frames = new Frames(absolute(this.#settings.frames), this.#settings.groups);
    this.#stage = new Stage(root, this, this.#settings.link);
    const link = (this.#ownsAddress && addressedLink()) || "";
    if (link && link !== this.#settings.link) {
      this.#part(".stage").inert = true;
      this.#preview(link);
    }
    this.#stage.open({ link, site: absolute(this.#settings.site), options: this.#settings.options });
    if (!this.#ownsAddress) return;
    addEventListener("hashchange", () => {
      const followed = addressedLink();
      if (followed !== null) this.#follow(followed);
    });
  }

  base() {
    return location.href;
  }

  /** @param {string} link */
  navigate(link) {
    if (this.#ownsAddress) history.pushState(null, "", `#${link}`);
    this.#follow(link);
  }

  /** @param {import("./stage.js").Frame} frame */
  shown({ link }) {
    const addressed = addressedLink();
    const untouched = !addressed && link === this.#settings.link;
    if (!this.#ownsAddress || !this.#answered || untouched || link === addressed) return;
    try {
      history.replaceState(null, "", link ? `#${link}` : location.pathname + location.search);
    } catch {
      // Browsers limit how often the address may change; the next frame puts it right.
    }
  }

  /**
   * @param {import("./stage.js").Request} request
   * @returns {Promise<import("./stage.js").Frame>}
   */
  async send(request) {
    for (;;) {
      try {
        const frame = await (this.#settings.fixed ? this.#fromFrames(request) : this.#run(request));
        this.#answered = true;
        return frame;
      } catch (error) {
        console.warn(error);
        await this.#offerRetry();
        // Python failed in mid-activity: the address and storage hold the way back.
        if (this.#answered && !this.#settings.fixed) location.reload();
      }
    }
  }

  /** @param {import("./stage.js").Request} request */
  #fromFrames(request) {
    const link = request.visit ? Reflect.get(request.visit, "link") : request.follow;
    return this.#frames.answer(request, link === "" ? this.#settings.link : link);
  }

  /** @param {import("./stage.js").Request} request */
  async #run(request) {
    const { language, worker, runtime } = this.#settings;
    const loading = this.#part(".loading");
    loading.hidden = this.#answered;
    const activities = [...roots].map((root) => root.dataset.activity ?? "");
    python ??= new Python(worker, { boot: absolute(runtime), language, activities }, (share) => {
      for (const root of roots) root.querySelector(".loading progress")?.setAttribute("value", `${share}`);
    });
    const used = python;
    try {
      const activity = this.#root.dataset.activity;
      const frame = await used.call({ ...request, session: this.#session, activity, language });
      this.#root.dataset.live = "";
      return frame;
    } catch (error) {
      used.stop();
      if (python === used) python = null;
      delete this.#root.dataset.live;
      throw error;
    } finally {
      loading.hidden = true;
    }
  }

  /** @param {string} link */
  #follow(link) {
    if (!this.#answered) this.#preview(link);
    this.#stage.follow(link);
  }

  /** Shows a link's ready-made picture, if it has one, while Python loads. @param {string} link */
  async #preview(link) {
    const picture = await this.#frames.find(link).catch(() => undefined);
    if (picture && !this.#answered) this.#stage.show(picture, this.#part(".stage").inert === false);
  }

  #offerRetry() {
    const failure = this.#part(".failure");
    failure.hidden = false;
    return new Promise((resolve) => {
      this.#part(".failure button").onclick = () => {
        failure.hidden = true;
        this.#part(".stage").tabIndex = -1;
        this.#part(".stage").focus({ preventScroll: true });
        resolve(undefined);
      };
    });
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(`:scope > ${selector}`));
  }
}

roots.forEach((root, session) => new PageHost(root, session));
