import assert from "node:assert/strict";
import { test } from "node:test";
import { bestSections } from "../../copas/site/theme/static/ranking.js";

const SECTIONS = [
  { title: "Scoring", text: "A sweep earns a bónus round. Each trick counts." },
  { title: "Bonus", text: "Take no copa." },
];
const titles = (query) => bestSections(SECTIONS, query).map(({ title }) => title);

test("a title counts for more than text, whatever the case and the accents", () => {
  assert.deepEqual(titles("BÔNUS"), ["Bonus", "Scoring"]);
});

test("every word must start a word of the section", () => {
  assert.deepEqual(titles("bonus swe"), ["Scoring"]);
  assert.deepEqual(titles("weep"), []);
  assert.deepEqual(titles(".*"), []);
});

test("a plural finds its singular", () => {
  assert.deepEqual(titles("tricks"), ["Scoring"]);
});
