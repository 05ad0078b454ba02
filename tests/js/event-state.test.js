import assert from "node:assert/strict";
import { test } from "node:test";

import { EventState, pageOf } from "../../static/js/events/state.js";
import { myStatus, progress, tooFewHeats, whoAmI } from "../../static/js/events/words.js";

const INFO = { name: "Cup", system: "swiss", status: "running", heat: 1, heats: 3 };

function entrant(id, ...merit) {
  return { id, name: `P${id}`, state: "playing", merit, played: 1 };
}

function eventOf({ info, boards = {}, place, now } = {}) {
  const entrants = { 1: entrant(1, 1, 0), 2: entrant(2, 1, 2), 3: entrant(3, 1, 0) };
  const start = { event: { ...INFO, ...info }, entrants, boards, now: 5000 };
  return new EventState({ ...start, place: { entrant: 1, state: "playing", ...place } }, now);
}

function change(state, entrants) {
  state.hear({ type: "changes", event: state.info, entrants, boards: {} });
}

function ranks(state) {
  return state.standings.map(({ name, rank }) => `${rank} ${name}`);
}

test("changes re-rank everyone, and those whom nothing separates share a rank", () => {
  const state = eventOf();
  assert.deepEqual(ranks(state), ["1 P2", "2 P1", "2 P3"]);
  change(state, { 2: null, 3: entrant(3, 1.5, 0) });
  assert.deepEqual(ranks(state), ["1 P3", "2 P1"]);
});

test("a whole event replaces what was known, and other messages change nothing", () => {
  const state = eventOf();
  assert.equal(state.hear({ type: "heartbeat" }), false);
  state.hear({ type: "event", event: INFO, entrants: { 7: entrant(7, 0) }, boards: {}, now: 0 });
  assert.deepEqual(ranks(state), ["1 P7"]);
});

test("a correction asks for a new podium only once the event is over", () => {
  for (const status of ["running", "over"]) {
    const state = eventOf({ info: { status } });
    const before = state.wording;
    change(state, { 1: entrant(1, 2, 0) });
    assert.equal(state.wording !== before, status === "over");
  }
});

test("an arena counts down by the server's clock", () => {
  let time = 900_000;
  const state = eventOf({ info: { system: "arena", pairs_until: 70_000 }, now: () => time });
  assert.equal(progress(state), "1:05 left");
  time += 66_000;
  assert.equal(progress(state), "Time is up");
});

for (const [points, words] of [
  [0.5, "½ point"],
  [1, "1 point"],
  [1.5, "1½ points"],
]) {
  test(`a player has ${words}`, () => {
    const state = eventOf();
    change(state, { 1: entrant(1, points, 0) });
    assert.ok(whoAmI(state).endsWith(` · ${words}`));
  });
}

for (const [decision, points, words] of [
  ["forfeit", [0, 1], /^You won your last board by forfeit/],
  ["organiser", [0, 1], /as a win/],
  ["organiser", [0.5, 0.5], /as a draw/],
  ["organiser", [1, 0], /as a loss/],
  ["void", null, /called off/],
]) {
  test(`Black is told of a board decided as ${decision}, ${points}`, () => {
    const boards = { 9: { id: 9, white: 2, black: 1, decision, points } };
    assert.match(myStatus(eventOf({ boards })).detail, words);
    assert.equal(myStatus(eventOf({ boards, place: { room: "ACEFHK" } })).detail, "");
  });
}

test("the organiser is warned of more rounds than the players can fill", () => {
  assert.equal(tooFewHeats(eventOf({ info: { status: "open" } })), "");
  assert.match(tooFewHeats(eventOf({ info: { status: "open", heats: 5 } })), /after 3 rounds/);
});

test("a place is an ordinal in the page's language, and a stand-in is worded", (t) => {
  const state = eventOf();
  assert.match(whoAmI(state), / · 2nd · /);
  const catalog = {
    "place: other\x04%(rank)sth": "%(rank)s.",
    "in place of a name\x04Guest": "Gast",
  };
  Object.assign(globalThis, { django: { catalog }, document: { documentElement: { lang: "de" } } });
  t.after(() => Object.assign(globalThis, { django: undefined, document: undefined }));
  change(state, { 1: { ...entrant(1, 1, 0), name: "Guest" } });
  assert.match(whoAmI(state), /^\u2068Gast\u2069 · 2\. · /);
});

test("pages go round in both directions", () => {
  assert.deepEqual(pageOf([1, 2, 3], 2, -1), { items: [3], index: 1, pages: 2 });
  assert.deepEqual(pageOf([], 2, 5), { items: [], index: 0, pages: 1 });
});
