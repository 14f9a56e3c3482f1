import assert from "node:assert/strict";
import { test } from "node:test";
import { blockStorage, runScript, setGlobals, useStorage } from "./fakes.js";

async function destination(languages, address = "") {
  const { search, hash } = new URL(address, "https://site.test/");
  let went;
  setGlobals({
    document: { currentScript: { dataset: { languages: "en pt ia", pages: "index learn" } } },
    navigator: { languages },
    location: { search, hash, replace: (to) => (went = to) },
  });
  await runScript("site/static/pick-language.js");
  return went;
}

test("a visitor gets the first of the browser's languages that the site has", async () => {
  useStorage();
  assert.equal(await destination(["de", "PT-br", "en"]), "pt/index.html");
  assert.equal(await destination(["de"]), "en/index.html");
});

test("a remembered language comes first, if the site has it", async () => {
  useStorage({ "copas.language": "ia" });
  assert.equal(await destination(["pt"]), "ia/index.html");
  useStorage({ "copas.language": "xx" });
  assert.equal(await destination(["pt"]), "pt/index.html");
});

test("blocked storage does not stop the visit", async () => {
  blockStorage();
  assert.equal(await destination(["pt"]), "pt/index.html");
});

test("a link keeps its page and fragment, and leads only to the site's pages", async () => {
  useStorage();
  assert.equal(await destination(["pt"], "?page=learn#a/1"), "pt/learn.html#a/1");
  assert.equal(await destination(["pt"], "?page=../other"), "pt/index.html");
});
