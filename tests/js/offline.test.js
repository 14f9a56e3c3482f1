import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { beforeEach, test } from "node:test";
import { ReleaseStore, STALL_MS } from "../../copas/site/static/release.js";
import { runScript, serve, setGlobals, settled } from "./fakes.js";

const ROOT = "https://site.test/copas/";
const OLD = { "index.html": "old page", "_assets/1/a.js": "old script", "_art/7H.svg": "card" };
const NEW = { "index.html": "new page", "_assets/2/a.js": "new script", "_art/7H.svg": "card" };
const store = new ReleaseStore(ROOT);

beforeEach(() => {
  const all = new Map();
  const caches = {
    keys: async () => [...all.keys()],
    delete: async (name) => all.delete(name),
    async open(name) {
      if (!all.has(name)) all.set(name, new Map());
      return { put: async (address, response) => all.get(name).set(address, response) };
    },
    async match(address, { cacheName }) {
      const searched = cacheName ? [all.get(cacheName)] : [...all.values()];
      return searched.find((cache) => cache?.has(address))?.get(address).clone();
    },
  };
  setGlobals({ caches });
});

/** Puts a release on the server. `spoiled` replaces files after they have been listed. */
function publish(id, contents, spoiled = {}) {
  const files = Object.entries(contents).map(([path, text]) => {
    return { path, size: text.length, sha256: createHash("sha256").update(text).digest("base64") };
  });
  const release = { id, files };
  const served = Object.entries({ ...contents, ...spoiled, "offline.json": release });
  const asked = serve(Object.fromEntries(served.map(([path, file]) => [ROOT + path, file])));
  return { release, asked };
}

async function serviceWorker(release, openPages = []) {
  const listeners = {};
  const self = {
    RELEASE: release,
    registration: { scope: ROOT },
    clients: { get() {}, matchAll: () => ["new", ...openPages].map((id) => ({ id })) },
    skipWaiting() {},
    addEventListener: (type, listener) => (listeners[type] = listener),
  };
  setGlobals({ self });
  await runScript("site/static/service-worker.js");
  async function dispatch(type, event) {
    const promises = [];
    const keep = (promise) => promises.push(promise);
    listeners[type]({ ...event, waitUntil: keep, respondWith: keep });
    return (await Promise.all(promises))[0];
  }
  return {
    install: () => dispatch("install"),
    open(path) {
      return dispatch("fetch", { request: { method: "GET", url: ROOT + path, mode: "navigate" } });
    },
    async get(path, destination) {
      const request = { method: "GET", url: ROOT + path, destination };
      return (await dispatch("fetch", { request, resultingClientId: "new" })).text();
    },
  };
}

async function installed(id, contents, openPages) {
  publish(id, contents);
  const worker = await serviceWorker(id, openPages);
  await worker.install();
  serve({});
  return worker;
}

test("an upgrade fetches only what changed, and counts every byte", async () => {
  await store.copy(publish("old", OLD).release);
  const { release, asked } = publish("new", NEW);
  let bytes = 0;
  await store.copy(release, (more) => (bytes += more));
  assert.deepEqual(asked.sort(), [`${ROOT}_assets/2/a.js`, `${ROOT}index.html`]);
  assert.equal(bytes, Object.values(NEW).join("").length);
  assert.ok(await store.isComplete("new"));
});

test("a damaged or missing file leaves the copy incomplete, and a retry fetches only that", async () => {
  await assert.rejects(store.copy(publish("new", NEW, { "index.html": "?" }).release), /damaged/);
  await assert.rejects(store.copy(publish("new", NEW, { "index.html": undefined }).release), /404/);
  assert.equal(await store.isComplete("new"), false);
  const { release, asked } = publish("new", NEW);
  await store.copy(release);
  assert.deepEqual(asked, [`${ROOT}index.html`]);
});

test("a slow file is waited for, and one that stops halfway fails the copy", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { release } = publish("new", { "index.html": "new page" });
  let body, signal, failure;
  setGlobals({
    async fetch(_, options) {
      signal = options.signal;
      return new Response(new ReadableStream({ start: (stream) => (body = stream) }));
    },
  });
  store.copy(release).catch((error) => (failure = error));
  for (let piece = 0; piece < 3; piece++) {
    await settled();
    t.mock.timers.tick(STALL_MS - 1);
    body.enqueue(new Uint8Array(1));
  }
  await settled();
  assert.equal(failure, undefined);
  t.mock.timers.tick(STALL_MS);
  await settled();
  assert.match(failure.message, /stalled/);
  assert.ok(signal.aborted);
  assert.equal(await store.isComplete("new"), false);
});

test("any address that a host may give a page leads to the page's own", async () => {
  const worker = await installed("old", { ...OLD, "en/index.html": "", "en/a-b.html": "" });
  const forms = {
    "index.html": ["index", "/"],
    "en/index.html": ["en", "en/index", "EN/"],
    "en/a-b.html": ["en/a-b", "en/a-b/", "en/a-b.html/", "en//A%2Db.HTML", "en/a-b/index.html"],
    "en/a-b.html?c=D#E": ["en/a-b?c=D#E"],
  };
  for (const [own, others] of Object.entries(forms)) {
    for (const form of others) {
      assert.equal((await worker.open(form)).headers.get("Location"), ROOT + own, form);
    }
    assert.equal((await worker.open(own)).status, 200);
  }
  for (const unknown of ["en/none", "en/%", "lite/"]) {
    assert.equal((await worker.open(unknown)).status, 404);
  }
});

test("removing a copy spares another site on the same origin", async () => {
  const other = new ReleaseStore(`${ROOT}beta/`);
  await other.copy({ id: "theirs", files: [] });
  await store.copy(publish("old", OLD).release);
  await store.discard();
  assert.deepEqual(await caches.keys(), [other.cacheName("theirs")]);
});

test("a kept site opens with no network, whatever the query", async () => {
  const worker = await installed("old", OLD);
  assert.equal(await worker.get("?page=learn"), "old page");
});

test("a worker does not install while the server has another release", async () => {
  publish("new", NEW);
  await assert.rejects((await serviceWorker("old")).install(), /being replaced/);
});

test("after an upgrade, a page that is still open finds its old script", async () => {
  await installed("old", OLD);
  const worker = await installed("new", NEW, ["still open"]);
  assert.equal(await worker.get("index.html", "document"), "new page");
  assert.equal(await worker.get("_assets/1/a.js"), "old script");
});

test("an old release goes once no other page is open", async () => {
  await installed("old", OLD);
  await (await installed("new", NEW)).get("index.html", "document");
  assert.deepEqual(await caches.keys(), [store.cacheName("new")]);
});
