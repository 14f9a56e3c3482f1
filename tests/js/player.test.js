import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { ActivityPlayer, UnsupportedBrowser } from "../../copas/hosts/static/player.js";
import { drawn, serve, setGlobals, settled } from "./fakes.js";

const SETTINGS = { link: "a/1", groups: ["a"], frames: "f/", art: "art/", site: "" };
const FILES = {
  "f/a.bin": {
    chunks: ["one", "two", "wait"],
    routes: {
      "a/1": drawn("a/1", [[[0], { "next:": "a/2" }]], { prefetch: ["a/2"] }),
      "a/2": drawn("a/2", [[[1], { "next:": "a/3" }]], { prefetch: ["a/3"] }),
      "a/3": drawn("a/3", [], { loading: [2] }),
      "a/cards": drawn("a/cards", [[[0], { "next:": [1, []] }], [[1], {}]], { faces: ["7H", ""] }),
      "a/list": drawn("a/list", [[[0], {}]], { faces: ["KS"] }),
    },
  },
};
const NEXT = { action: { name: "next", value: "" } };

let python, player, meanwhile, images;

beforeEach(() => {
  serve(FILES);
  meanwhile = [];
  images = [];
  setGlobals({
    Worker: class {},
    Image: class {
      set src(address) {
        images.push(address);
        this.onload();
      }
    },
    document: { documentElement: { dataset: { decks: "usual rare" } } },
  });
  python = {
    isReady: false,
    starts: 0,
    calls: [],
    start: async () => void python.starts++,
    stopLoading() {},
    call: async (request) => python.calls.push(request) && { html: "Python", link: "" },
  };
  player = new ActivityPlayer(SETTINGS, python, { session: 0 }, (frame) => meanwhile.push(frame?.html));
});

const ask = (request, signal = new AbortController().signal) => player.answer(request, signal);
const open = (link) => ask({ visit: { link, seed: 7 }, stored: {} });

test("with no link the first picture opens, and Python is left alone", async () => {
  assert.equal((await open("")).html, "one");
  await settled();
  assert.equal(python.starts, 0);
});

test("Python starts to load one step before it is needed", async () => {
  await open("a/1");
  assert.equal((await ask(NEXT)).html, "two");
  await settled();
  assert.equal(python.starts, 1);
  assert.equal(player.isLive, false);
});

test("Python takes over at the link, with what is stored", async () => {
  await ask({ visit: { link: "a/2", seed: 7 }, stored: { "copas.at": "2" } });
  assert.deepEqual(await ask(NEXT), { html: "Python", link: "", opened: true, store: {} });
  assert.deepEqual(meanwhile, ["wait"]);
  assert.deepEqual(python.calls, [
    { visit: { link: "a/3", seed: 7 }, stored: { "copas.at": "2" }, canStore: true, session: 0 },
  ]);
});

test("once Python has answered, it answers for links with pictures too", async () => {
  await open("a/3");
  assert.equal((await ask({ follow: "a/1" })).html, "Python");
});

test("a step that failed to load opens when it is asked for again", async () => {
  await open("a/2");
  python.start = () => Promise.reject(new Error("offline"));
  await assert.rejects(ask(NEXT), /offline/);
  python.start = async () => {};
  await ask(NEXT);
  assert.deepEqual(python.calls.map(({ visit }) => visit.link), ["a/3"]);
});

test("a reader can leave while Python loads", async () => {
  python.start = () => new Promise(() => {});
  const leaving = new AbortController();
  const opening = ask({ visit: { link: "a/3" } }, leaving.signal);
  while (!meanwhile.length) await settled();
  leaving.abort();
  await assert.rejects(opening, { name: "AbortError" });
  assert.equal((await ask({ follow: "a/1" })).html, "one");
});

test("a browser that cannot run Python still gets the pictures", async () => {
  setGlobals({ Worker: undefined });
  assert.equal((await open("a/2")).html, "two");
  await assert.rejects(ask(NEXT), UnsupportedBrowser);
  assert.equal(python.starts, 0);
});

test("cards are fetched once, from the reader's deck or else the page's first", async () => {
  await open("a/cards");
  document.documentElement.dataset.deck = "rare";
  await open("a/cards");
  assert.deepEqual(images, ["art/usual/7H.svg", "art/back.svg", "art/rare/7H.svg"]);
});

test("a lone picture's cards are left for the browser to fetch as they come into view", async () => {
  await open("a/list");
  assert.deepEqual(images, []);
});
