import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { unlessAborted } from "../../copas/hosts/static/player.js";
import { RequestQueue } from "../../copas/hosts/static/queue.js";
import { setStorageFull, settled, useStorage } from "./fakes.js";

let queue, display, sent, reply, givesUp;

beforeEach(() => {
  useStorage();
  sent = [];
  givesUp = false;
  display = {
    link: "first",
    shown: [],
    idled: 0,
    show(frame, byReader) {
      Object.assign(display, { link: frame.link, byReader }).shown.push(frame.html);
    },
    idle: () => display.idled++,
  };
  queue = new RequestQueue((request, signal) => {
    sent.push(request);
    const answering = new Promise((resolve) => (reply = resolve));
    return givesUp ? unlessAborted(signal, answering) : answering;
  }, display);
});

const tap = (name, control) => queue.act({ name }, { isOffered: () => true, ...control });
const asked = () => sent.map((one) => one.action?.name ?? one.follow ?? (one.visit ? "open" : "refresh"));

function answer(html, more) {
  reply({ html, link: "first", ...more });
  return settled();
}

test("taps are sent one at a time, in their order", async () => {
  tap("a");
  tap("b");
  assert.deepEqual(asked(), ["a"]);
  await answer("A");
  assert.equal(display.idled, 0);
  await answer("B");
  assert.deepEqual(asked(), ["a", "b"]);
  assert.deepEqual(display.shown, ["A", "B"]);
  assert.equal(display.idled, 1);
});

test("a tap is dropped if the picture before its turn no longer offers it", async () => {
  tap("a");
  tap("b", { isOffered: () => !display.shown.includes("A") });
  await answer("A");
  assert.deepEqual(asked(), ["a"]);
});

test("taps made while an activity opens count if it opens at the picture that was tapped", async () => {
  queue.open({});
  tap("a");
  await answer("opened");
  assert.deepEqual(asked(), ["open", "a"]);
});

test("if it opens at another picture, only the taps that repeat count", async () => {
  queue.open({});
  tap("card");
  tap("digit", { repeats: true });
  await answer("opened", { link: "other" });
  assert.deepEqual(asked(), ["open", "digit"]);
});

test("following a link drops the taps and the links that wait", async () => {
  tap("a");
  tap("b");
  queue.follow("one");
  queue.follow("two");
  await answer("A");
  await answer("two");
  assert.deepEqual(asked(), ["a", "two"]);
});

test("a link does not wait for a host that can give up", async () => {
  givesUp = true;
  queue.open({});
  queue.follow("next");
  await settled();
  assert.deepEqual(asked(), ["open", "next"]);
});

test("an opening that a link has superseded is saved but not shown", async () => {
  queue.open({});
  queue.follow("next");
  await answer("opened", { store: { "copas.game": "1" } });
  await answer("next");
  assert.deepEqual(display.shown, ["next"]);
  assert.equal(localStorage["copas.game"], "1");
});

test("older text is not put back in a form that is still being typed in", async () => {
  const form = {};
  tap("R", { form });
  tap("Ru", { form });
  tap("elsewhere", { form: {} });
  await answer("R");
  await answer("Ru");
  assert.deepEqual(display.shown, ["Ru"]);
});

test("only a reader's tap or link may scroll the page or take the focus", async () => {
  const requests = [
    [() => tap("a"), true],
    [() => queue.follow("link"), true],
    [() => tap("step", { isAutomatic: true }), false],
    [() => queue.refresh(), false],
    [() => queue.open({}), false],
  ];
  for (const [ask, byReader] of requests) {
    ask();
    await answer("");
    assert.equal(display.byReader, byReader, String(ask));
  }
});

test("if another tab saved first, the activity hears of it before the next tap", async () => {
  tap("a");
  tap("b");
  localStorage["copas.game"] = "theirs";
  await answer("A", { store: { "copas.game": "ours" } });
  assert.deepEqual(sent[1], { stored: { "copas.game": "theirs" }, canStore: true });
});

test("an activity hears at once that storage is full", async () => {
  setStorageFull(true);
  tap("a");
  await answer("A", { store: { "copas.game": "1" } });
  assert.equal(sent[1].canStore, false);
  await answer("warned");
  assert.deepEqual(asked(), ["a", "refresh"]);
});
