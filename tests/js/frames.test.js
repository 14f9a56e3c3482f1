import assert from "node:assert/strict";
import { test } from "node:test";
import { FramesFolder } from "../../copas/hosts/static/frames.js";
import { drawn, serve } from "./fakes.js";

const SOLVED = [{ kind: "solved", step: "1" }];
const FILES = {
  "f/quiz.bin": {
    chunks: ["<h2>Quiz</h2>", "Which?", "Right!"],
    unsaved: "Blocked. ",
    fallback: "_broken",
    routes: {
      "quiz/1": drawn("quiz/1", [
        [[0, 1], { "answer:7H": [1, SOLVED], "skip:": "quiz/2" }],
        [[0, 2], {}],
      ]),
    },
  },
  "f/_other.bin": {
    chunks: ["No such quiz"],
    fallback: "_broken",
    routes: { _broken: drawn("_broken", [[[0], {}]]) },
  },
};

const folder = (groups = ["quiz"]) => new FramesFolder("f/", groups, () => {});

function find(link) {
  serve(FILES);
  return folder().find(link);
}

const tap = (name, value = "") => ({ action: { name, value } });

test("a picture is its chunks, joined", async () => {
  assert.deepEqual((await find("quiz/1")).answer({}), { html: "<h2>Quiz</h2>Which?", link: "quiz/1", marks: [] });
});

test("a move brings its marks once", async () => {
  const pictures = await find("quiz/1");
  const solved = { html: "<h2>Quiz</h2>Right!", link: "quiz/1" };
  assert.deepEqual(pictures.answer(tap("answer", "7H")), { ...solved, marks: SOLVED });
  assert.deepEqual(pictures.answer({}), { ...solved, marks: [] });
});

test("an action that is not offered changes nothing", async () => {
  const pictures = await find("quiz/1");
  assert.deepEqual(pictures.answer(tap("answer", "AS")), pictures.answer({}));
});

test("a move may lead to another link", async () => {
  assert.equal((await find("quiz/1")).answer(tap("skip")), "quiz/2");
});

test("blocked storage gets its notice", async () => {
  assert.equal((await find("quiz/1")).answer({ canStore: false }).html, "Blocked. <h2>Quiz</h2>Which?");
});

test("a link with no picture gets the fallback, and stays in the address", async () => {
  for (const link of ["quiz/9", "constructor", "../x"]) {
    assert.deepEqual((await find(link)).answer({}), { html: "No such quiz", link, marks: [] });
  }
});

test("a file is fetched once, unless that failed", async () => {
  const frames = folder();
  serve({});
  await assert.rejects(frames.find("quiz/1"), /f\/quiz.bin: status 404/);
  const asked = serve(FILES);
  await Promise.all([frames.find("quiz/1"), frames.find("quiz/1")]);
  assert.deepEqual(asked, ["f/quiz.bin"]);
});

test("an activity with no pictures fetches none", async () => {
  const asked = serve(FILES);
  assert.equal(await folder([]).find("quiz/1"), null);
  assert.deepEqual(asked, []);
});
