import assert from "node:assert/strict";
import { test } from "node:test";
import { readPreference, writePreference } from "../../copas/hosts/static/preference.js";
import { ActivityStorage } from "../../copas/hosts/static/storage.js";
import { blockStorage, setStorageFull, setStorageRoom, useStorage } from "./fakes.js";

function opened(values) {
  useStorage(values);
  const storage = new ActivityStorage();
  storage.values();
  return storage;
}

test("an activity sees neither the preferences nor another site's data", () => {
  const storage = opened({ "copas.game": "1", "copas.theme": "dark", other: "x" });
  assert.deepEqual(storage.values(), { "copas.game": "1" });
});

test("an activity's own write is no change to it", () => {
  const storage = opened({ "copas.z": "1" });
  assert.ok(storage.write({ "copas.a": "2" }));
  assert.equal(localStorage["copas.a"], "2");
  assert.equal(storage.valuesIfChanged(), undefined);
});

test("another tab's write or removal is told once", () => {
  const storage = opened({ "copas.game": "1" });
  localStorage["copas.game"] = "2";
  assert.deepEqual(storage.valuesIfChanged(), { "copas.game": "2" });
  assert.equal(storage.valuesIfChanged(), undefined);
  delete localStorage["copas.game"];
  assert.deepEqual(storage.valuesIfChanged(), {});
});

test("what another tab wrote first is not overwritten", () => {
  const storage = opened({ "copas.game": "1" });
  localStorage["copas.game"] = "theirs";
  assert.equal(storage.write({ "copas.game": "ours", "copas.more": "ours" }), false);
  assert.deepEqual({ ...localStorage }, { "copas.game": "theirs" });
});

test("another tab's write to another key is no conflict, and is still told", () => {
  const storage = opened({});
  localStorage["copas.pad"] = "theirs";
  assert.ok(storage.write({ "copas.game": "ours" }));
  assert.deepEqual(storage.valuesIfChanged(), { "copas.pad": "theirs", "copas.game": "ours" });
});

test("what full storage refuses is kept, and written when there is room", () => {
  const storage = opened({});
  setStorageFull(true);
  storage.write({ "copas.game": "1" });
  assert.equal(storage.works, false);
  assert.deepEqual(storage.values(), { "copas.game": "1" });
  setStorageFull(false);
  storage.write({});
  assert.equal(storage.works, true);
  assert.equal(localStorage["copas.game"], "1");
});

test("however much room there is, several keys are written all or none", (t) => {
  const before = { "copas.grows": "1", "copas.shrinks": "12345", "copas.stays": "1" };
  const changes = { "copas.grows": "1234", "copas.new": "123", "copas.last": "1234", "copas.shrinks": "" };
  const size = (values) => Object.entries(values).flat().join("").length;
  const after = { ...before, ...changes };
  for (let room = size(before); room < size(after) + 3; room++) {
    const storage = opened(before);
    setStorageRoom(room);
    const put = t.mock.method(Object.getPrototypeOf(localStorage), "setItem");
    storage.write(changes);
    assert.equal(storage.works, room >= size(after));
    assert.deepEqual({ ...localStorage }, storage.works ? after : before);
    const seenByOtherTabs = put.mock.calls.some(({ arguments: [key] }) => key in changes);
    assert.equal(seenByOtherTabs, storage.works);
    put.mock.restore();
  }
});

test("a key that is refused although there seemed to be room takes the others back", (t) => {
  const storage = opened({ "copas.a": "old" });
  t.mock.method(Object.getPrototypeOf(localStorage), "setItem", (key, text) => {
    if (key === "copas.c") throw new DOMException("full", "QuotaExceededError");
    localStorage[key] = text;
  });
  storage.write({ "copas.a": "new", "copas.b": "1", "copas.c": "longest" });
  assert.deepEqual([storage.works, { ...localStorage }], [false, { "copas.a": "old" }]);
});

test("what was refused is not written later over what another tab saved meanwhile", () => {
  for (const hearsFirst of [true, false]) {
    const storage = opened({ "copas.pad": "old" });
    setStorageFull(true);
    storage.write({ "copas.pad": "ours", "copas.more": "ours" });
    setStorageFull(false);
    localStorage["copas.pad"] = "theirs";
    if (!hearsFirst) assert.equal(storage.write({}), false);
    assert.deepEqual(storage.valuesIfChanged(), { "copas.pad": "theirs" });
    storage.write({});
    assert.deepEqual({ ...localStorage }, { "copas.pad": "theirs" });
  }
});

test("a write for now or never is forgotten if refused, and the activity hears what is stored", () => {
  const storage = opened({ "copas.pad": "old" });
  setStorageFull(true);
  assert.equal(storage.write({ "copas.pad": "new" }, true), false);
  assert.deepEqual(storage.valuesIfChanged(), { "copas.pad": "old" });
  setStorageFull(false);
  storage.write({}, true);
  assert.deepEqual({ ...localStorage }, { "copas.pad": "old" });
});

test("with storage blocked an activity opens, and keeps what it has", () => {
  blockStorage();
  const storage = new ActivityStorage();
  assert.deepEqual(storage.values(), {});
  assert.equal(storage.works, false);
  assert.ok(storage.write({ "copas.game": "1" }));
  assert.equal(storage.valuesIfChanged(), undefined);
});

test("choosing the default removes a preference", () => {
  useStorage();
  writePreference("deck", "french");
  assert.equal(readPreference("deck"), "french");
  writePreference("deck", "");
  assert.equal(readPreference("deck"), null);
});

test("blocked storage is told apart from no preference", () => {
  blockStorage();
  assert.equal(readPreference("deck"), undefined);
  assert.equal(writePreference("deck", "french"), false);
});
