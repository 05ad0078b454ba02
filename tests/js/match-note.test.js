import assert from "node:assert/strict";
import { test } from "node:test";

import { matchNote } from "../../static/js/play/match-note.js";

const names = { white: "Wren", black: "Bo" };
const [WHITE, BLACK, BOTH, WATCHER] = [["white"], ["black"], ["white", "black"], []];

function round(plies, match, result = null, ending = result && "line") {
  return { format: { target: 4 }, names, landed: Array(plies).fill("a1"), match, result, ending };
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

test("the margin is given only when each won a round", () => {
  const quicker = round(7, { first, result: "white" }, "white");
  assert.equal(matchNote(quicker, WHITE), "You take the match, with a win in 4 moves against 5.");
  const slower = round(13, { first, result: "black" }, "white");
  assert.equal(matchNote(slower, WHITE), "Bo takes the match, with a win in 5 moves against 7.");
  for (const second of ["black", "draw"])
    assert.equal(
      matchNote(round(8, { first, result: "black" }, second), BOTH),
      "Bo takes the match.",
    );
});

test("a match may be tied, or left unfinished", () => {
  assert.equal(
    matchNote(round(9, { first, result: "draw" }, "white"), WHITE),
    "The match is tied.",
  );
  const left = round(2, { first }, null, "abandoned");
  assert.equal(matchNote(left, WHITE), "The match was not finished.");
});
