import assert from "node:assert/strict";
import { test } from "node:test";
import { FormulaEvaluator, NeedsPython } from "../../copas/hosts/static/formulas.js";
import { marker } from "./fakes.js";

const READER = { link: "", site: "", canStore: true, stored: {} };
const NAME = JSON.stringify({ name: '"[^"]*"' });
const VERSION_1 = JSON.stringify({ version: "1" });

const evaluator = (formulas, reader) => new FormulaEvaluator(formulas, { ...READER, ...reader });
/** The value of the last formula, which may name the ones before it. */
const valueOf = (formulas, reader) => evaluator(formulas, reader).value(marker(formulas.length - 1));

test("a reader's text stays text in a picture", () => {
  const html = evaluator([["link"]], { link: `<b>"$&'` }).html(`<p>${marker(0)}</p>`);
  assert.equal(html, "<p>&lt;b&gt;&#34;$&amp;&#39;</p>");
});

test("the build's markup is kept, and the reader's text inside it is escaped once", () => {
  const formulas = [["link"], ["when", true, { html: `<b>${marker(0)}</b>` }, null]];
  assert.equal(evaluator(formulas, { link: "a&b" }).html(marker(1)), "<b>a&amp;b</b>");
});

test("a marker in a reader's text is not worked out", () => {
  assert.equal(evaluator([["link"], ["askPython"]], { link: marker(1) }).html(marker(0)), marker(1));
});

test("a marker alone keeps its type, and one in a sentence becomes text", () => {
  const sum = evaluator([["total", 2, true, false]]);
  assert.equal(sum.value(marker(0)), 3);
  assert.equal(sum.value(`${marker(0)} stars`), "3 stars");
});

test("nothing is drawn as nothing", () => {
  assert.equal(evaluator([["when", false, "yes", null]]).html(`[${marker(0)}]`), "[]");
});

test("what is false in Python is false here", () => {
  for (const empty of [{ value: [] }, { value: {} }, "", 0, null, false]) {
    assert.equal(valueOf([["when", empty, "yes", "no"]]), "no");
  }
  assert.equal(valueOf([["when", { value: [0] }, "yes", "no"]]), "yes");
});

test("only the branch that is taken can ask for Python", () => {
  const formulas = [["askPython"], ["canStore"], ["when", marker(1), "saved", marker(0)]];
  assert.equal(valueOf(formulas, { canStore: true }), "saved");
  assert.throws(() => valueOf(formulas, { canStore: false }), NeedsPython);
});

test("a choice takes the case that lists the value", () => {
  const stars = (count) => valueOf([["by", count, [[1], "one"], [[2, 3], "several"]]]);
  assert.deepEqual([1, 2, 3, 4].map(stars), ["one", "several", "several", null]);
});

test("stored data is trusted only in the shape that the site writes", () => {
  const read = (text) => valueOf([["stored", "copas.x", VERSION_1]], { stored: { "copas.x": text } });
  assert.deepEqual(read('{"version":1}'), { version: 1 });
  assert.equal(read(undefined), null);
  assert.equal(read(""), null);
  for (const odd of ['{"version":2}', '{"version":11}', '{"version":"1"}', "{", "null", "[]"]) {
    assert.throws(() => read(odd), NeedsPython, odd);
  }
});

test("a link is trusted only if each field is plain and comes once", () => {
  const read = (link) => valueOf([["linked", NAME]], { link });
  assert.deepEqual(read("name=S%C3%A3o+Jo%C3%A3o"), { name: "São João" });
  for (const odd of ["name=a&name=b", "name=a=b", "name", "name=%E0", "other=a"]) {
    assert.throws(() => read(odd), NeedsPython, odd);
  }
});

test("text is quoted as Python quotes it", () => {
  assert.equal(valueOf([["quoted", "é (it's)*!~"]]), "%C3%A9%20%28it%27s%29%2A%21~");
});

test("a record leaves out what is null", () => {
  assert.deepEqual(valueOf([["put", { value: { a: 1, b: 2 } }, "a", null]]), { b: 2 });
  assert.equal(valueOf([["asJson", "a", 0, "b", null]]), '{"a":0}');
});

test("a missing record or field gives the default, but a zero does not", () => {
  const lookup = (record) => valueOf([["lookup", record, "a", 9]]);
  assert.deepEqual([null, { value: {} }, { value: { a: 0 } }].map(lookup), [9, 9, 0]);
});

test("a set stays sorted, with each member once", () => {
  const change = (item, wanted) => valueOf([["withMember", item, { value: ["b", "c"] }, wanted]]);
  assert.deepEqual(change("a", true), ["a", "b", "c"]);
  assert.deepEqual(change("b", true), ["b", "c"]);
  assert.deepEqual(change("b", false), ["c"]);
});
