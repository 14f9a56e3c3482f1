import assert from "node:assert/strict";
import { test } from "node:test";
import { NeedsPython } from "../../copas/hosts/static/formulas.js";
import { FramesFolder } from "../../copas/hosts/static/frames.js";
import { drawn, marker, serve } from "./fakes.js";

const READER = { site: "", canStore: true, stored: {} };
const STARS = { "copas.stars": '{"stars":3}' };
const FILES = {
  "f/quiz.json": {
    pieces: ["<h2>Quiz</h2>", "Which?", `Stars: ${marker(1)}`],
    formulas: [["stored", "copas.stars", '{"stars":"[0-3]"}'], ["lookup", marker(0), "stars", 0]],
    links: {
      "quiz/1": drawn("quiz/1", [
        [[0, 1], { "answer:7H": [1, STARS], "skip:": "quiz/2" }],
        [[0, 2], {}],
      ]),
      "quiz/2": drawn("quiz/2", [[[2], {}]]),
    },
  },
  "f/_other.json": {
    pieces: [`No ${marker(0)}`],
    formulas: [
      ["link"],
      ["askPython"],
      ["equal", marker(0), "game"],
      ["when", marker(2), marker(1), "_broken"],
    ],
    elsewhere: marker(3),
    links: { _broken: drawn("", [[[0], {}]]) },
  },
};

const folder = (groups = ["quiz"]) => new FramesFolder("f/", groups, () => {});

function find(link) {
  serve(FILES);
  return folder().find(link);
}

test("a picture is its pieces, joined", async () => {
  const frame = (await find("quiz/1")).open(READER);
  assert.deepEqual(frame, { html: "<h2>Quiz</h2>Which?", link: "quiz/1", store: {} });
});

test("a move's picture already shows what the move stores", async () => {
  const frame = (await find("quiz/1")).act({ name: "answer", value: "7H" }, READER);
  assert.deepEqual(frame, { html: "<h2>Quiz</h2>Stars: 3", link: "quiz/1", store: STARS });
});

test("what is stored already is not written again", async () => {
  const reader = { ...READER, stored: STARS };
  assert.deepEqual((await find("quiz/1")).act({ name: "answer", value: "7H" }, reader).store, {});
});

test("an action that is not offered changes nothing", async () => {
  const pictures = await find("quiz/1");
  assert.deepEqual(pictures.act({ name: "answer", value: "AS" }, READER), pictures.open(READER));
});

test("a move may lead to another link", async () => {
  assert.equal((await find("quiz/1")).act({ name: "skip", value: "" }, READER), "quiz/2");
});

test("damaged data needs Python", async () => {
  const pictures = await find("quiz/2");
  assert.throws(() => pictures.open({ ...READER, stored: { "copas.stars": "{" } }), NeedsPython);
});

test("a link with no picture gets its stand-in, or else Python", async () => {
  for (const link of ["quiz/9", "constructor", "../x", "_broken"]) {
    assert.equal((await find(link)).open(READER).html, `No ${link}`);
  }
  assert.equal(await find("game"), null);
});

test("a file is fetched once, unless that failed", async () => {
  const frames = folder();
  serve({});
  await assert.rejects(frames.find("quiz/1"), /f\/quiz.json: status 404/);
  const asked = serve(FILES);
  await Promise.all([frames.find("quiz/1"), frames.find("quiz/2")]);
  assert.deepEqual(asked, ["f/quiz.json"]);
});

test("an activity with no pictures fetches none", async () => {
  const asked = serve(FILES);
  assert.equal(await folder([]).find("quiz/1"), null);
  assert.deepEqual(asked, []);
});
