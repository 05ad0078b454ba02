import assert from "node:assert/strict";
import { test } from "node:test";

import { matchNote } from "../../static/js/play/match-note.js";
import { statusOf } from "../../static/js/play/status.js";

const names = { white: "Wren", black: "Bo" };
const [WHITE, BLACK, BOTH, WATCHER] = [["white"], ["black"], ["white", "black"], []];

function round(plies, match, result = null, ending = result && "line") {
  const landed = Array(plies).fill("a1");
  return { format: { target: 4 }, names, landed, given_moves: 0, match, result, ending };
}

/** Bo, who is now Black, won the first round in five moves. */
const first = { result: "black", moves: 5 };

test("a single round has no note", () => {
  assert.equal(matchNote(round(3, null), WHITE), "");
});

test("the first round says what counts, and then who starts the second", () => {
  assert.equal(matchNote(round(3, {}), WHITE), "Round 1 of 2. Quick wins count.");
  assert.equal(
    matchNote(round(7, {}, "white"), WHITE),
    "Round 1 was won in 4 moves. In round 2, Bo starts.",
  );
  assert.match(matchNote(round(3, {}, "black", "resignation"), WHITE), /won in 1 move\./);
  assert.match(matchNote(round(42, {}, "draw"), WHITE), /^Round 1 was drawn\./);
});

for (const [plies, sides, words] of [
  [0, BLACK, "Hold out for 5 more moves to take the match."],
  [8, BLACK, "Hold out for 1 more move to take the match."],
  [0, WHITE, "Win within 4 more moves to take the match."],
  [6, WHITE, "Win within 1 more move to take the match."],
  [8, WHITE, "Win with the next move to tie the match."],
  [2, BOTH, "Wren must win within 3 more moves to take the match."],
  [8, WATCHER, "Wren must win with the next move to tie the match."],
]) {
  test(`after ${plies} plies of the second round, [${sides}] is told what is needed`, () => {
    assert.equal(matchNote(round(plies, { first }), sides), words);
  });
}

test("once the first win cannot be equalled, the leader has held out", () => {
  assert.match(matchNote(round(9, { first }), BLACK), /^You have held out long enough/);
  assert.match(matchNote(round(9, { first }), WHITE), /^Bo has held out long enough/);
});

test("nobody is asked for a line in fewer moves than it has pieces", () => {
  const after = (moves) => round(0, { first: { result: "black", moves } });
  assert.match(matchNote(after(2), WHITE), /^Bo has a win that no line can equal/);
  assert.equal(matchNote(after(4), WHITE), "Win within 4 more moves to tie the match.");
});

test("after a drawn first round, the second decides", () => {
  const note = matchNote(round(4, { first: { result: "draw", moves: 0 } }), WHITE);
  assert.equal(note, "Round 2 of 2. Its winner takes the match.");
});

test("a resignation before the winner has moved is not a win in 0 moves", () => {
  const resigned = round(0, {}, "black", "resignation");
  assert.match(matchNote(resigned, WHITE), /^Round 1 was won before its winner had moved\./);
  const second = round(7, { first: { result: "black", moves: 0 }, result: "black" }, "white");
  assert.equal(statusOf(second, WHITE).note, "You win! The quicker win decides.");
});

test("given moves count for neither player, and whoever follows them starts", () => {
  const given = (...parts) => ({ ...round(...parts), given_moves: 3 });
  assert.equal(
    matchNote(given(9, {}, "white"), WHITE),
    "Round 1 was won in 3 moves. In round 2, Wren starts.",
  );
  assert.equal(
    matchNote(given(3, { first }), BLACK),
    "Hold out for 5 more moves to take the match.",
  );
  const quick = { first: { result: "black", moves: 3 } };
  assert.equal(matchNote(given(3, quick), WHITE), "Win within 2 more moves to take the match.");
});

test("the match's result is the headline, with a margin only when each won a round", () => {
  assert.deepEqual(statusOf(round(7, { first, result: "white" }, "white"), WHITE), {
    headline: "You take the match!",
    note: "You win! A win in 4 moves beats one in 5.",
  });
  assert.deepEqual(statusOf(round(13, { first, result: "black" }, "white"), WHITE), {
    headline: "Bo takes the match.",
    note: "You win! A win in 5 moves beats one in 7.",
  });
  assert.deepEqual(statusOf(round(8, { first, result: "black" }, "black"), BOTH), {
    headline: "Bo takes the match.",
    note: "Bo wins.",
  });
});

test("a decided match is the headline at once, and the turn is still told", () => {
  assert.deepEqual(statusOf(round(11, { first, decided: "black" }), BLACK), {
    headline: "You take the match!",
    note: "Your turn",
  });
});

test("a match may be tied, or left unfinished", () => {
  const tied = round(9, { first, result: "draw" }, "white");
  assert.equal(statusOf(tied, WHITE).headline, "The match is tied.");
  const left = round(2, { first }, null, "abandoned");
  assert.equal(matchNote(left, WHITE), "The match was not finished.");
});

test("the note names who takes the match, and nobody has held out before a move", () => {
  const second = round(0, { first: { result: "black", moves: 0 } });
  assert.equal(
    matchNote(second, WHITE),
    "Bo has a win that no line can equal, and takes the match by playing on.",
  );
  assert.match(matchNote(second, BLACK), /^You have a win .* Play on to take the match\.$/);
});

test("a missed first move is not a fallen flag", () => {
  const late = (white) => ({
    ...round(0, { first }, "black", "time"),
    clock: { control: "60+0", left_ms: { white, black: 60_000 } },
  });
  assert.equal(statusOf(late(60_000), WHITE).headline, "You made no first move. Bo wins.");
  assert.equal(statusOf(late(0), WHITE).headline, "You ran out of time. Bo wins.");
});
