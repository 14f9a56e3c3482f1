// The server host's page: it shows the pictures that a table's server sends, and fetches no Python.
import { addressedLink } from "./address.js";
import { Connection } from "./connection.js";
import { fetchFaces } from "./faces.js";
import { ActivityHistory } from "./history.js";
import { Seat } from "./seat.js";
import { Stage } from "./stage.js";

/**
 * @typedef {import("./connection.js").Picture} Picture
 * @typedef {import("./queue.js").Request} Request
 */

const UPGRADE_REQUIRED = 426;
const PROBE_MS = 5000;

class ServerHost {
  #root;
  /** @type {{language: string, site: string, art: string, faces: string[], protocol: number, slots: string[]}} */
  #settings;
  #site;
  #seat = new Seat();
  #connection;
  #stage;
  #history;
  #link = addressedLink() ?? "";
  /** What the server knows of storage. @type {Pick<Request, "stored" | "canStore">} */
  #storage = {};
  /** @type {Picture | null} */
  #latest = null;
  /** @type {{number: number, resolve: (picture: Picture) => void} | null} */
  #waiting = null;
  /** @type {Element | null} */
  #screen;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#screen = root.querySelector("[data-screen]");
    this.#settings = JSON.parse(root.dataset.settings ?? "");
    this.#site = new URL(this.#settings.site, location.href).href;
    this.#connection = new Connection(`${this.#site.replace("http", "ws")}tables`, {
      opening: () => this.#opening(),
      picture: (picture) => this.#received(picture),
      down: (reason) => this.#explain(reason),
    });
    this.#history = new ActivityHistory(root, { firstLink: "", follow: (link) => this.#stage.queue.follow(link) });
    this.#stage = new Stage(root, this, this.#link);
    this.#stage.open({ link: this.#link, site: this.#site, options: {} });
    const check = () => document.hidden || this.#connection.check();
    addEventListener("online", check);
    window.addEventListener("pageshow", (event) => event.persisted && check());
    addEventListener("pagehide", () => this.#connection.close());
    document.addEventListener("visibilitychange", check);
    this.#connection.check();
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
    // A game that someone else starts must come into view too.
    const screen = this.#root.querySelector("[data-screen]");
    if (screen !== this.#screen && this.#root.getBoundingClientRect().top < 0) this.#root.scrollIntoView();
    this.#screen = screen;
    this.#history.show(this.#link, this.#stage.queue.isActing);
    const isMember = this.#root.querySelector("[data-member]");
    if (isMember && link !== this.#seat.last) this.#seat.keep(link);
  }

  /** @param {Request} request @returns {Promise<Picture>} */
  async send({ action, follow, stored, canStore }) {
    const { slots } = this.#settings;
    const ours = stored && Object.entries(stored).filter(([key]) => slots.includes(key));
    const storage = { stored: ours ? Object.fromEntries(ours) : this.#storage.stored, canStore };
    const isNews = JSON.stringify(storage) !== JSON.stringify(this.#storage);
    this.#storage = storage;
    if (this.#latest && !action && follow === undefined && !isNews) return this.#latest;
    this.#link = follow ?? this.#link;
    const number = this.#connection.ask({ action, follow, ...(isNews ? storage : { canStore }) });
    return new Promise((resolve) => (this.#waiting = { number, resolve }));
  }

  #opening() {
    const { language, protocol } = this.#settings;
    const { key, last } = this.#seat;
    const open = { protocol, language, key, last, site: this.#site };
    return { open, follow: this.#link, ...this.#storage };
  }

  /** @param {Picture} picture */
  #received(picture) {
    const waiting = this.#waiting;
    // The whole deck, while people gather. Fetched as dealt, it would spell out a hand in a proxy's log.
    if (!this.#latest) fetchFaces(this.#settings.art, this.#settings.faces);
    this.#latest = { ...picture, store: {} };
    this.#showTrouble("");
    if (waiting && waiting.number !== picture.answered) return;
    this.#link = picture.link || this.#link;
    this.#waiting = null;
    if (waiting) waiting.resolve(picture);
    else this.#stage.queue.refresh();
  }

  /** A browser does not say why a WebSocket failed. @param {string} reason the server's, or "" */
  async #explain(reason) {
    if (reason || this.#latest) return this.#showTrouble(reason || "lost");
    const signal = AbortSignal.timeout(PROBE_MS);
    const answer = await fetch(`${this.#site}tables`, { cache: "no-store", signal }).catch(() => null);
    if (!this.#latest) this.#showTrouble(answer?.status === UPGRADE_REQUIRED ? "blocked" : "absent");
  }

  /** @param {string} reason */
  #showTrouble(reason) {
    const notices = [...this.#root.querySelectorAll(":scope > [data-trouble]")];
    const named = (/** @type {string} */ name) =>
      notices.find((notice) => notice.getAttribute("data-trouble") === name);
    const shown = reason && (named(reason) ?? named("lost"));
    for (const notice of notices) notice.toggleAttribute("hidden", notice !== shown);
    this.#root.toggleAttribute("data-live", !reason);
  }
}

new ServerHost(/** @type {HTMLElement} */ (document.querySelector("[data-activity][data-settings]")));
Reflect.get(window, "copasGuard")?.handOver();
