// Runs one activity in any host: carries requests to it, one at a time, and shows its frames.
import { keepAwake, useDevice } from "./device.js";
import { withFocus } from "./focus.js";
import { listen } from "./input.js";
import { morphChildren } from "./morph.js";
import { withMotion } from "./motion.js";
import { Shelf } from "./storage.js";

/**
 * @typedef {object} Frame
 * @property {string} html
 * @property {string} link
 * @property {Record<string, string>} [store]
 * @property {boolean} [opened] it is a link's first picture, which the reader had to wait for
 * @typedef {object} Request
 * @property {{link: string}} [visit] opens the activity
 * @property {import("./input.js").Action} [action]
 * @property {string} [follow]
 * @property {Record<string, string>} [stored]
 * @property {boolean} [canStore]
 * @typedef {object} Host
 * @property {(request: Request, signal: AbortSignal) => Promise<Frame>} send it may give up at the
 *   signal, which says that the reader has followed a link
 * @property {(link: string) => void} navigate the reader clicked a link within the activity
 * @property {(frame: Frame) => void} shown
 * @property {() => string} base the address that the activity's links are relative to
 * @typedef {{request: Request, control?: HTMLElement}} Job
 */

export class Stage {
  /** The link of the picture on show. */
  link;
  #root;
  #stage;
  #host;
  #announcer = document.createElement("div");
  #shelf = new Shelf();
  /** @type {Job[]} */
  #jobs = [];
  #busy = false;
  /** Whether taps are being kept for an answer that may be long in coming. */
  #waiting = false;
  #running = new AbortController();
  #timer = 0;

  /**
   * @param {HTMLElement} root holds a `.stage`
   * @param {Host} host
   * @param {string} link
   */
  constructor(root, host, link) {
    this.#root = root;
    this.#host = host;
    this.link = link;
    this.#stage = /** @type {HTMLElement} */ (root.querySelector(".stage"));
    this.#announcer.className = "unseen announcer";
    this.#announcer.setAttribute("role", "status");
    root.append(this.#announcer);
    listen(this.#stage, {
      act: (action, control) => this.#act(action, control),
      follow: (link) => host.navigate(link),
      device: (control) => useDevice(control, host.base(), (text) => this.#say(text)),
    });
    addEventListener("storage", () => root.isConnected && this.ask({}));
    addEventListener("pageshow", (event) => event.persisted && this.ask({}));
    document.addEventListener("visibilitychange", () => this.#attend());
  }

  /** @param {{link: string, site: string, options: object}} facts */
  open(facts) {
    const now = new Date();
    const today = new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    const seed = Math.floor(Math.random() * 2 ** 31);
    const visit = { ...facts, seed, today };
    this.#waiting = true;
    this.#jobs.unshift({ request: { visit } });
    this.#work();
  }

  /** Clicks that still wait were meant for the picture being left. @param {string} link */
  follow(link) {
    this.#jobs = this.#jobs.filter((job) => !job.control && job.request.follow === undefined);
    this.#running.abort();
    this.ask({ follow: link });
  }

  /** A picture to look at and tap until the activity answers. @param {Frame} frame */
  showMeanwhile(frame) {
    this.#forgetTapsUnlessOn(frame);
    this.#waiting = true;
    // Showing it again would wipe the marks from the taps that wait.
    if (frame.link !== this.link || this.#stage.inert) this.show(frame, !this.#stage.inert);
  }

  /** A neutral wait, until the next picture. */
  hide() {
    this.#stage.inert = true;
  }

  /**
   * @param {Request} request
   * @param {HTMLElement} [control]
   */
  ask(request, control) {
    this.#jobs.push({ request, control });
    this.#work();
  }

  /**
   * @param {Frame} frame
   * @param {boolean} byReader
   */
  show(frame, byReader) {
    const stage = this.#stage;
    const template = document.createElement("template");
    template.innerHTML = frame.html;
    const said = this.#sayings();
    const screen = stage.querySelector("[data-screen]");
    const revealed = stage.querySelector("[data-reveal]")?.textContent;
    stage.inert = false;
    withFocus(stage, byReader, () =>
      withMotion(this.#root, stage, () => morphChildren(stage, template.content)),
    );
    const replaced = byReader && screen && !screen.isConnected;
    if (replaced && stage.getBoundingClientRect().top < 0) stage.scrollIntoView();
    const reveal = stage.querySelector("[data-reveal]");
    if (byReader && reveal?.textContent !== revealed) reveal?.scrollIntoView({ block: "nearest" });
    const news = this.#sayings().filter((text) => !said.includes(text));
    if (news.length) this.#say(news.join(" "));
    this.link = frame.link;
    this.#host.shown(frame);
  }

  /**
   * @param {import("./input.js").Action} action
   * @param {HTMLElement} control
   */
  #act(action, control) {
    // Each tap is kept, and judged in its turn on the picture that the earlier ones lead to.
    if (this.#waiting && control.matches("button")) {
      const takenBack = control.matches("[aria-pressed][data-waiting]");
      control.toggleAttribute("data-waiting", !takenBack);
    }
    this.ask({ action }, control);
  }

  async #work() {
    if (this.#busy) return;
    this.#busy = true;
    try {
      for (let job; (job = this.#jobs.shift()); ) {
        if (!job.control || this.#stillOffers(job.control)) await this.#run(job);
      }
    } finally {
      this.#busy = false;
    }
    this.#attend();
  }

  /** @param {Job} job */
  async #run({ request, control }) {
    const stored = this.#shelf.news(Boolean(request.visit));
    const canStore = this.#shelf.works;
    const { signal } = (this.#running = new AbortController());
    const frame = await this.#host.send({ ...request, stored, canStore }, signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (!frame) return;
    this.#waiting = false;
    // The reader may have followed a link while this one opened: then that picture comes next.
    const superseded = request.visit && signal.aborted;
    if (request.visit || frame.opened) this.#forgetTapsUnlessOn(frame);
    const written = this.#shelf.write(frame.store ?? {});
    if (!written || canStore !== this.#shelf.works) this.#jobs.unshift({ request: {} });
    const automatic = control?.hasAttribute("data-auto") ?? request.follow === undefined;
    // Showing this frame would put older text back in a field that is still being typed in.
    const typedOver = control?.matches("form") && this.#jobs.some((job) => job.control === control);
    if (!superseded && !typedOver) this.show(frame, !automatic);
  }

  /** Taps that wait were meant for the picture on show, unless they repeat. @param {Frame} frame */
  #forgetTapsUnlessOn(frame) {
    if (frame.link === this.link) return;
    this.#jobs = this.#jobs.filter(({ control }) => control?.matches("[data-repeat]") ?? true);
  }

  /** @param {HTMLElement} control */
  #stillOffers(control) {
    /** @param {Element} element */
    const names = (element) =>
      ["data-action", "data-value", "data-auto"].map((name) => element.getAttribute(name)).join();
    const offered = this.#stage.querySelectorAll(
      `${control.localName}:not(:disabled, [aria-disabled="true"])`,
    );
    return [...offered].some((element) => names(element) === names(control));
  }

  /** Does what the picture asks of the host, while the reader can see it. */
  #attend() {
    clearTimeout(this.#timer);
    keepAwake(Boolean(this.#stage.querySelector("[data-awake]")));
    const auto = this.#stage.querySelector("[data-auto]");
    if (!(auto instanceof HTMLElement) || document.hidden || this.#busy) return;
    const { auto: name = "", value = "", delay = "0" } = auto.dataset;
    this.#timer = setTimeout(
      () => this.#busy || this.ask({ action: { name, value, fields: {} } }, auto),
      Number(delay),
    );
  }

  #sayings() {
    /** @type {NodeListOf<HTMLElement>} */
    const speakers = this.#stage.querySelectorAll("[data-say]");
    return [...speakers].map((each) => each.dataset.say || each.innerText.replace(/\s+/g, " "));
  }

  /** @param {string} text */
  #say(text) {
    this.#announcer.textContent = text;
  }
}
