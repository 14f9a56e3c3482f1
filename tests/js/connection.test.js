import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { Connection } from "../../copas/hosts/static/connection.js";
import { Seat } from "../../copas/hosts/static/seat.js";
import { blockStorage, setGlobals, useStorage } from "./fakes.js";

let sockets, downs, connection, timers;

class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  sent = [];

  constructor() {
    sockets.push(this);
  }

  open() {
    this.readyState = FakeSocket.OPEN;
    this.onopen();
  }

  send(text) {
    this.sent.push(text && JSON.parse(text));
  }

  close() {
    this.readyState = 3;
  }
}

/** Runs the one timer that is set. Gives its delay. */
function wait() {
  assert.equal(timers.size, 1);
  const [timer] = timers;
  timers.clear();
  timer.then();
  return timer.ms;
}

const answer = (answered) => sockets.at(-1).onmessage({ data: JSON.stringify({ answered }) });
const drop = (reason = "") => sockets.at(-1).onclose({ code: 1006, reason });

beforeEach(() => {
  [sockets, downs, timers] = [[], [], new Set()];
  mock.method(globalThis, "setTimeout", (then, ms) => [...timers.add({ then, ms })].at(-1));
  mock.method(globalThis, "clearTimeout", (timer) => timers.delete(timer));
  setGlobals({ WebSocket: FakeSocket });
  connection = new Connection("ws://table", {
    opening: () => ({ open: "me" }),
    picture: () => {},
    down: (reason) => downs.push(reason),
  });
  connection.check();
  sockets[0].open();
  answer(0);
});

afterEach(() => mock.restoreAll());

test("a move is sent again on a new socket only if it had no answer", () => {
  const number = connection.ask({ action: "play" });
  drop();
  wait();
  sockets[1].open();
  assert.deepEqual(sockets[1].sent, [{ action: "play", open: "me", number }]);
  answer(number);
  drop();
  wait();
  sockets[2].open();
  assert.deepEqual(sockets[2].sent, [{ open: "me", number }]);
});

test("a request that the server cannot take is not sent again", () => {
  const number = connection.ask({ action: "long" });
  drop("too-large");
  wait();
  sockets[1].open();
  assert.deepEqual([downs, sockets[1].sent], [["too-large"], [{ open: "me", number }]]);
});

test("a line that has gone silent is given up, and one that answers is kept", () => {
  wait();
  assert.equal(sockets[0].sent.at(-1), "");
  sockets[0].onmessage({ data: "" });
  wait();
  assert.deepEqual(downs, []);
  wait();
  assert.deepEqual([downs, sockets[0].readyState], [[""], 3]);
});

test("it tries again ever more slowly, but at least every four seconds", () => {
  const delays = Array.from({ length: 8 }, () => (drop(), wait()));
  assert.ok(delays[0] <= 250 && delays[7] >= 2000 && Math.max(...delays) <= 4000, `${delays}`);
});

// Written by version 1. Never edit it.
const FROZEN = '{"version":1,"key":"fedcba9876543210fedcba9876543210","last":"table=0123&v=1"}';

test("a seat of version 1 opens, and one of a later version is left alone", () => {
  setGlobals({ crypto: { getRandomValues: (bytes) => bytes.fill(7) } });
  useStorage({ "copas-seat": FROZEN });
  assert.deepEqual({ ...new Seat() }, { key: JSON.parse(FROZEN).key, last: "table=0123&v=1" });
  useStorage({ "copas-seat": '{"version":2}' });
  new Seat().keep("table=1");
  assert.equal(localStorage["copas-seat"], '{"version":2}');
  blockStorage();
  assert.equal(new Seat().key, "07".repeat(16));
});
