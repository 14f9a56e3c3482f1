// An activity's element, in any host: shows its frames, and queues what the reader does there.
import { keepAwake, useDevice } from "./device.js";
import { withFocus } from "./focus.js";
import { listen } from "./input.js";
import { morphChildren } from "./morph.js";
import { skipMoments, withMotion } from "./motion.js";
import { RequestQueue } from "./queue.js";
import { hush, withSound } from "./sound.js";
import { today } from "./today.js";

/**
 * @typedef {import("./queue.js").Frame} Frame
 * @typedef {object} Host
 * @property {import("./queue.js").Send} send
 * @property {(link: string) => void} navigate the reader clicked a link within the activity
 * @property {(frame: Frame) => void} shown
 * @property {() => string} base the address that the activity's links are relative to
 */

export class Stage {
  /** The link of the picture on show. */
  link;
  queue;
  #root;
  #stage;
  #host;
  #announcer = document.createElement("div");
  /** Whether taps are marked as kept, for an answer that may be long in coming. */
  #marksTaps = true;
  #timer = 0;
  #listening = new AbortController();

  /**
   * @param {HTMLElement} root holds a `.stage`
   * @param {Host} host
   * @param {string} link
   */
  constructor(root, host, link) {
    this.#root = root;
    this.#host = host;
    this.link = link;
    this.queue = new RequestQueue(async (request, signal) => {
      const frame = await host.send(request, signal);
      this.#marksTaps = false;
      return frame;
    }, this);
    this.#stage = /** @type {HTMLElement} */ (root.querySelector(".stage"));
    this.#announcer.className = "unseen announcer";
    this.#announcer.setAttribute("role", "status");
    root.append(this.#announcer);
    listen(this.#stage, {
      act: (action, element) => this.#act(action, element),
      follow: (link) => host.navigate(link),
      device: (element) => useDevice(element, host.base(), (text) => this.#announce(text)),
    });
    const { signal } = this.#listening;
    const skip = () => {
      skipMoments(this.#stage);
      hush();
    };
    for (const type of ["pointerdown", "keydown"]) this.#stage.addEventListener(type, skip, true);
    const refresh = () => root.isConnected && this.queue.refresh();
    window.addEventListener("storage", refresh, { signal });
    window.addEventListener("pageshow", (event) => event.persisted && refresh(), { signal });
    document.addEventListener("visibilitychange", () => this.idle(), { signal });
  }

  /** @param {{link: string, site: string, options: object}} facts */
  open(facts) {
    this.queue.open({ ...facts, today: today(), seed: Math.floor(Math.random() * 2 ** 31) });
  }

  /** The window's listeners would otherwise keep a discarded stage in memory. */
  close() {
    this.#listening.abort();
    clearTimeout(this.#timer);
  }

  /** A picture to look at and tap until the activity answers. @param {Frame} frame */
  showMeanwhile(frame) {
    this.queue.dropActionsUnlessAt(frame.link);
    this.#marksTaps = true;
    // Showing it again would wipe the marks from the taps that wait.
    if (frame.link !== this.link || this.#stage.inert) this.show(frame, !this.#stage.inert);
  }

  /** A neutral wait, until the next picture. */
  hide() {
    this.#stage.inert = true;
  }

  /**
   * @param {Frame} frame
   * @param {boolean} byReader
   */
  show(frame, byReader) {
    const stage = this.#stage;
    const template = document.createElement("template");
    template.innerHTML = frame.html;
    const announced = this.#announcements();
    const screen = stage.querySelector("[data-screen]");
    const revealed = stage.querySelector("[data-reveal]")?.textContent;
    // Measured first: once the screen is gone, a browser may scroll to keep the footer still.
    const isWatched = byReader || stage.getBoundingClientRect().bottom > 0;
    const morph = () => withSound(stage, () => morphChildren(stage, template.content));
    stage.inert = false;
    withFocus(stage, byReader, () => withMotion(this.#root, stage, morph));
    const replaced = isWatched && screen && !screen.isConnected;
    if (replaced && stage.getBoundingClientRect().top < 0) stage.scrollIntoView();
    const reveal = stage.querySelector("[data-reveal]");
    if (byReader && reveal?.textContent !== revealed) reveal?.scrollIntoView({ block: "nearest" });
    const added = this.#announcements().filter((text) => !announced.includes(text));
    if (added.length) this.#announce(added.join(" "));
    this.link = frame.link;
    this.#host.shown(frame);
  }

  /** Obeys the picture's `data-awake` and `data-auto`, while the reader can see it. */
  idle() {
    clearTimeout(this.#timer);
    keepAwake(Boolean(this.#stage.querySelector("[data-awake]")));
    const auto = this.#stage.querySelector("[data-auto]");
    if (!(auto instanceof HTMLElement) || document.hidden || this.queue.isBusy) return;
    const { auto: name = "", value = "", delay = "0" } = auto.dataset;
    const act = () => this.queue.isBusy || this.#act({ name, value, fields: {} }, auto);
    this.#timer = setTimeout(act, Number(delay));
  }

  /**
   * @param {import("./queue.js").Action} action
   * @param {HTMLElement} element
   */
  #act(action, element) {
    if (this.#marksTaps && element.matches("button")) {
      const takenBack = element.matches("[aria-pressed][data-waiting]");
      element.toggleAttribute("data-waiting", !takenBack);
    }
    this.queue.act(action, {
      isOffered: () => this.#offers(element),
      repeats: element.hasAttribute("data-repeat"),
      isAutomatic: element.hasAttribute("data-auto"),
      form: element.matches("form") ? element : undefined,
    });
  }

  /** @param {HTMLElement} control */
  #offers(control) {
    /** @param {Element} element */
    const names = (element) =>
      ["data-action", "data-value", "data-auto"].map((name) => element.getAttribute(name)).join();
    const offered = this.#stage.querySelectorAll(
      `${control.localName}:not(:disabled, [aria-disabled="true"])`,
    );
    return [...offered].some((element) => names(element) === names(control));
  }

  #announcements() {
    /** @type {NodeListOf<HTMLElement>} */
    const speakers = this.#stage.querySelectorAll("[data-say]");
    return [...speakers].map((each) => each.dataset.say || each.innerText.replace(/\s+/g, " "));
  }

  /** @param {string} text */
  #announce(text) {
    this.#announcer.textContent = text;
  }
}
