import assert from "node:assert/strict";
import { test } from "node:test";

import { heard, isOver, leavesAfterwards, opened, shown } from "../../static/js/room/state.js";
import * as words from "../../static/js/room/words.js";

const ROOM = {
  version: 1,
  status: "open",
  host: "Wren",
  guest: "Bo",
  white: "host",
  has_host: true,
  live: true,
  allows: ["draw", "takeback", "rematch"],
  came_from: null,
  seat_requests: [],
  offers: [],
  declined: [],
};
const ROUND = {
  id: "first",
  version: 0,
  revision: 0,
  landed: [],
  given_moves: 0,
  ending: null,
  result: null,
  match: null,
  score: { white: 0, black: 0, draw: 0 },
};
const BO_LEFT = { type: "presence", host: true, guest: false, watchers: 0, claim_in_ms: 60_000 };

function told({ room, round, seat = "host" } = {}) {
  const sides = { host: ["white"], guest: ["black"] }[seat] ?? [];
  round = round === null ? null : { ...ROUND, ...round };
  return { type: "room", room: { ...ROOM, ...room }, round, seat, sides, seat_request: null };
}

const pageOf = (details) => opened(told(details));

test("a late message never takes the page back", () => {
  const page = pageOf({ room: { version: 5 }, round: { version: 3, revision: 1 } });
  for (const late of [
    told({ room: { version: 4 }, round: { version: 9 } }),
    told({ room: { version: 5 }, round: { version: 2 } }),
    { type: "round", round: { ...ROUND, version: 3, revision: 0 } },
    { type: "round", round: { ...ROUND, id: "earlier", version: 9 } },
  ])
    assert.deepEqual(heard(page, late, 0), page);
});

test("a rematch replaces the round, and the page equals a reloaded one", () => {
  const rematch = told({ room: { version: 2 }, round: { id: "second" } });
  assert.deepEqual(heard(pageOf({ round: { version: 7 } }), rematch, 0), opened(rematch));
});

test("whoever loses a seat is told how, for as long as the page is open", () => {
  const seated = pageOf({ seat: "guest" });
  const moved = heard(seated, told({ seat: null }), 0);
  assert.match(words.notice(heard(moved, told({ seat: null }), 0)), /moved to another browser/);
  assert.match(words.notice(heard(seated, told({ seat: null, round: null }), 0)), /removed you/);
});

test("only an offer's maker is told that it was declined", () => {
  const room = { declined: [{ kind: "draw", by: "host" }] };
  assert.deepEqual(
    ["host", "guest", null].map((seat) => words.notice(pageOf({ room, seat }))),
    ["Bo declined your offer of a draw.", "", ""],
  );
});

test("an offer asks its maker and the opponent different things, and a watcher nothing", () => {
  const room = { offers: [{ kind: "takeback", by: "guest" }] };
  const labels = (seat) =>
    words.questions(pageOf({ room, seat })).flatMap(({ answers }) => answers.map(([to]) => to));
  assert.deepEqual(["host", "guest", null].map(labels), [["Accept", "Decline"], ["Withdraw"], []]);
});

test("a claim waits out the absence, and the site's trouble cancels it", () => {
  const page = heard(pageOf(), BO_LEFT, 1000);
  assert.equal(words.absence(page, 60_500).countdown, "You can claim the win in 1 s.");
  assert.equal(shown(page, 60_500)["claim-choices"], false);
  assert.equal(shown(page, 61_000)["claim-choices"], true);
  assert.equal(shown(heard(page, { type: "heartbeat", healthy: false }), 61_000).absence, false);
});

test("given moves are nobody's play", () => {
  const given = { landed: ["d1", "d2"], given_moves: 2 };
  const aborted = shown(pageOf({ round: { ...given, version: 1, ending: "aborted" } }), 0);
  assert.deepEqual([aborted["remove-guest"], aborted.review], [true, false]);
  assert.equal(words.closingQuestion(pageOf({ round: given })), "Close the room?");
  const played = pageOf({ round: { ...given, landed: ["d1", "d2", "d3"] } });
  assert.equal(words.closingQuestion(played), "Close the room? You resign this round.");
});

test("a match is over once it has a result, and not between its rounds", () => {
  const won = { ending: "line", result: "white" };
  const matches = [
    { ...won, match: { leg: 1, result: null } },
    { ...won, ending: "award", match: { leg: 1, result: "white" } },
    { ending: "decided", match: { leg: 2, result: "black" } },
  ];
  assert.deepEqual(
    matches.map((round) => isOver(pageOf({ round }))),
    [false, true, true],
  );
});

test("only the players of an event's board are sent back", () => {
  const room = { came_from: "/e/ACEFHK/", allows: ["draw"] };
  assert.equal(leavesAfterwards(pageOf({ room })), true);
  assert.equal(leavesAfterwards(pageOf({ room, seat: null })), false);
});

test("low time is told with real plurals", () => {
  assert.deepEqual([1000, 10_000, 3_600_000].map(words.lowTimeWarning), [
    "Low time: 1 second left.",
    "Low time: 10 seconds left.",
    "Low time: 60 minutes left.",
  ]);
});
