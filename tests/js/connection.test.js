import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";

import { Connection } from "../../static/js/play/connection.js";

let sockets, line, heard, connection, windowEvents;

class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  sent = [];

  constructor(url) {
    this.url = url;
    sockets.push(this);
  }
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.readyState = 3;
  }

  accept() {
    this.readyState = FakeSocket.OPEN;
    this.onopen?.();
    this.say({ type: "round" });
  }
  say(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
  drop(code = 1006) {
    this.close();
    this.onclose?.({ code });
  }
}

const latest = () => sockets.at(-1);
const state = () => line.dataset.connection;

function millisecondsUntilNextTry() {
  const before = sockets.length;
  for (let waited = 1; waited <= 60_000; waited++) {
    mock.timers.tick(1);
    if (sockets.length > before) return waited;
  }
  return Infinity;
}

beforeEach(() => {
  [sockets, heard, windowEvents] = [[], [], new EventTarget()];
  line = {
    dataset: {},
    append: (...parts) => (line.added = parts),
    toggleAttribute: (name) => (line.marked = name),
  };
  Object.assign(globalThis, {
    WebSocket: FakeSocket,
    location: new URL("https://play.example.org/r/ABCDEF/"),
    addEventListener: (name, listener) => windowEvents.addEventListener(name, listener),
    document: Object.assign(new EventTarget(), {
      querySelector: () => line,
      createElement: () => ({}),
    }),
  });
  mock.timers.enable();
  mock.method(Math, "random", () => 1);
  connection = new Connection("/ws/rooms/ABCDEF/", (message) => heard.push(message));
  latest().accept();
});

afterEach(() => mock.reset());

test("an https page dials a secure socket and passes on what it hears", () => {
  assert.equal(latest().url, "wss://play.example.org/ws/rooms/ABCDEF/");
  assert.deepEqual([state(), heard], ["open", [{ type: "round" }]]);
});

test("each failure doubles the wait, up to four seconds, and success resets it", () => {
  const fail = () => (latest().drop(), millisecondsUntilNextTry());
  assert.deepEqual(Array.from({ length: 6 }, fail), [250, 500, 1000, 2000, 4000, 4000]);
  assert.equal(state(), "lost");
  latest().accept();
  assert.deepEqual([state(), fail()], ["open", 250]);
});

test("chance takes up to half off the wait", () => {
  Math.random.mock.mockImplementation(() => 0);
  latest().drop();
  assert.equal(millisecondsUntilNextTry(), 125);
});

test("unanswered requests are sent again in order, and answered ones are not", async () => {
  const first = connection.request({ type: "move", square: "a1" });
  connection.request({ type: "move", square: "b1" });
  latest().say({ type: "ack", id: 1 });
  await first;
  latest().drop();
  connection.request({ type: "resign" });
  millisecondsUntilNextTry();
  latest().accept();
  assert.deepEqual(latest().sent, [
    { type: "move", square: "b1", id: 2 },
    { type: "resign", id: 3 },
  ]);
});

test("a refused request fails with the server's code and words", async () => {
  const asked = connection.request({ type: "move" });
  latest().say({ type: "error", id: 1, code: "stale", message: "Too late." });
  await assert.rejects(asked, { code: "stale", message: "Too late." });
});

test("a request that met an outage is sent again until it is stored", async () => {
  const asked = connection.request({ type: "move" });
  latest().say({ type: "error", id: 1, code: "unavailable" });
  assert.equal(state(), "degraded");
  mock.timers.tick(1500);
  assert.equal(latest().sent.length, 2);
  latest().say({ type: "ack", id: 1 });
  await asked;
});

test("heartbeats keep a socket, and silence ends it", () => {
  for (let beat = 0; beat < 10; beat++) {
    mock.timers.tick(4000);
    latest().say({ type: "heartbeat", healthy: true });
  }
  assert.equal(sockets.length, 1);
  mock.timers.tick(13_000);
  assert.deepEqual([state(), sockets[0].readyState], ["lost", 3]);
  sockets[0].say({ type: "late" });
  assert.notEqual(heard.at(-1).type, "late");
});

test("a request with no answer ends the socket sooner", () => {
  connection.request({ type: "move" });
  mock.timers.tick(6000);
  assert.equal(state(), "lost");
});

test("the site's trouble is shown until it passes", () => {
  const after = (healthy) => (latest().say({ type: "heartbeat", healthy }), state());
  assert.deepEqual([after(false), after(true)], ["degraded", "open"]);
});

test("coming back online or to the tab dials at once, and only once", () => {
  windowEvents.dispatchEvent(new Event("offline"));
  assert.equal(state(), "lost");
  windowEvents.dispatchEvent(new Event("online"));
  document.dispatchEvent(new Event("visibilitychange"));
  mock.timers.tick(5000);
  assert.equal(sockets.length, 2);
});

test("a site that is unavailable is tried again", () => {
  latest().drop(4503);
  assert.equal(millisecondsUntilNextTry(), 250);
});

test("a refused socket says why, stays shut, and leaves no request waiting", async () => {
  const before = connection.request({ type: "move" });
  latest().say({ type: "error", code: "gone", message: "This room has closed." });
  latest().drop(4410);
  for (const name of ["offline", "online"]) windowEvents.dispatchEvent(new Event(name));
  assert.deepEqual([state(), line.textContent], ["refused", "This room has closed."]);
  assert.equal(millisecondsUntilNextTry(), Infinity);
  for (const asked of [before, connection.request({ type: "move" })])
    await assert.rejects(asked, { code: "gone", message: "This room has closed." });
});

test("someone who is signed out is told why, with a way back to this page", () => {
  latest().say({ type: "error", code: "signed_out", message: "Your games have moved." });
  latest().drop(4401);
  assert.equal(line.textContent, "Your games have moved.");
  assert.equal(line.added.at(-1).href, "/accounts/login/?next=%2Fr%2FABCDEF%2F");
  assert.equal(line.marked, "data-signed-out");
});
