import assert from "node:assert/strict";
import { test } from "node:test";
import { KeptEdits } from "../../copas/site/runtime/notebook_app/edits.js";
import { blockStorage, setStorageFull, useStorage } from "./fakes.js";

const KEY = "copas-notebook.engine";
// Frozen: every later release must read this.
const VERSION_1 =
  '{"version":1,"original":"first","cells":[{"id":"title","type":"markdown","source":"# Cards","edited":false},' +
  '{"id":"card","type":"code","source":"Card(\\"AS\\")","edited":true},' +
  '{"id":"0b1f-a","type":"code","source":"1 + 1","edited":true}]}';

const title = (source) => ({ id: "title", type: "markdown", source });
const code = (source, id = "card") => ({ id, type: "code", source });
const ENGLISH = [title("# Cards"), code('Card("7H")')];
const MINE = [title("# Cards"), code('Card("AS")'), code("1 + 1", "0b1f-a")];

function opened(original = ENGLISH, digest = "first") {
  const kept = new KeptEdits("engine", original, digest);
  return { kept, cells: kept.read() };
}

test("version 1 is read, and is what is written", () => {
  useStorage({ [KEY]: VERSION_1 });
  assert.deepEqual(opened().cells, MINE);
  useStorage();
  opened().kept.write(MINE);
  assert.deepEqual({ ...localStorage }, { [KEY]: VERSION_1 });
});

test("untouched cells follow the language", () => {
  useStorage({ [KEY]: VERSION_1 });
  const { kept, cells } = opened([title("# Cartas"), code('Card("7H")')]);
  assert.deepEqual(cells, [title("# Cartas"), ...MINE.slice(1)]);
  assert.equal(kept.isOutdated, false);
});

test("a new release changes no cell, and is announced until the reader starts afresh", () => {
  useStorage({ [KEY]: VERSION_1 });
  const release = [title("# All the cards"), code("DECK")];
  const { kept, cells } = opened(release, "second");
  assert.deepEqual(cells, MINE);
  kept.write([...cells, code("2", "more")]);
  assert.equal(opened(release, "second").kept.isOutdated, true);
  kept.startAfresh();
  kept.write([...release, code("2", "more")]);
  assert.equal(opened(release, "second").kept.isOutdated, false);
});

test("the original is not kept, even with an empty cell after it", () => {
  useStorage({ [KEY]: VERSION_1 });
  opened().kept.write([...ENGLISH, code("", "empty")]);
  assert.deepEqual({ ...localStorage }, {});
});

test("what cannot be read is named and left alone, or set aside on request", () => {
  const cut = Array.from(VERSION_1, (_, length) => VERSION_1.slice(0, length)).slice(1);
  const swaps = [['"card"', '"title"'], ['"code"', '"cod"'], ['"1 + 1"', "2"], ["true", "1"], [":1,", ":0,"], ['"first"', "1"]];
  const damaged = [...cut, "null", "[]", '{"version":1,"original":""}', ...swaps.map((swap) => VERSION_1.replace(...swap))];
  for (const [text, obstacle] of [...damaged.map((text) => [text, "damaged"]), ['{"version":2}', "newer"]]) {
    useStorage({ [KEY]: text, [`${KEY}.aside1`]: "older" });
    const { kept, cells } = opened();
    kept.write(MINE);
    assert.deepEqual([cells, kept.obstacle, localStorage[KEY]], [ENGLISH, obstacle, text]);
    kept.overwrite(MINE);
    assert.deepEqual({ ...localStorage }, { [KEY]: VERSION_1, [`${KEY}.aside1`]: "older", [`${KEY}.aside2`]: text });
  }
});

test("what the backup page has set aside is no obstacle", () => {
  useStorage({ [KEY]: "" });
  const { kept, cells } = opened();
  kept.write(MINE);
  assert.deepEqual([cells, kept.obstacle, { ...localStorage }], [ENGLISH, null, { [KEY]: VERSION_1 }]);
});

test("a tab does not write over what another wrote, unless told to", () => {
  useStorage();
  const [one, other] = [opened().kept, opened().kept];
  one.write(MINE);
  other.write([code("2")]);
  assert.deepEqual([other.obstacle, opened().cells], ["conflict", MINE]);
  other.overwrite([code("2")]);
  assert.deepEqual([other.obstacle, one.isSuperseded, opened().cells], [null, true, [code("2")]]);
});

test("past a limit, or with storage full, the last good version stays and the cause is named", () => {
  useStorage({ [KEY]: VERSION_1 });
  const { kept } = opened();
  const many = (length) => Array.from({ length }, (_, index) => code("1", `c${index}`));
  for (const cells of [[code("x".repeat(200_000))], many(501)]) {
    kept.write(cells);
    assert.deepEqual([kept.obstacle, localStorage[KEY]], ["tooLong", VERSION_1]);
  }
  setStorageFull(true);
  kept.write(many(500));
  assert.deepEqual([kept.obstacle, localStorage[KEY]], ["full", VERSION_1]);
  setStorageFull(false);
  kept.write(many(500));
  assert.deepEqual([kept.obstacle, opened().cells], [null, many(500)]);
});

test("blocked storage gives the original, and is named", () => {
  blockStorage();
  const { kept, cells } = opened();
  assert.deepEqual([cells, kept.obstacle], [ENGLISH, "blocked"]);
  kept.write(MINE);
  assert.equal(kept.obstacle, "blocked");
});
