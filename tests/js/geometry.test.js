import assert from "node:assert/strict";
import { test } from "node:test";

import { spellWords } from "../../static/js/board/compass.js";
import * as geometry from "../../static/js/board/geometry.js";
import { lastMoves } from "../../static/js/board/speech.js";

const CLOCKWISE = ["down", "left", "up", "right"];

function position(cycle, landed = "", more = {}) {
  const format = { width: 5, height: 4, target: 3, spell: 2, cycle };
  const squares = landed.split(" ").filter(Boolean);
  return { ...geometry.emptyPosition(format), moves: squares, landed: squares, ...more };
}

const path = (from, pick) => geometry.pathOf(from, pick).join(" ");

test("squares are named and read back, past the ninth row too", () => {
  assert.equal(geometry.squareAt(19, 19), "t20");
  assert.deepEqual(geometry.placeOf("t20"), [19, 19]);
});

test("under fixed gravity a piece enters at its lane's far end", () => {
  assert.equal(path(position(["down"], "b1"), "b1"), "b4 b3 b2");
  assert.equal(path(position(["up"]), "b3"), "b1 b2 b3 b4");
  assert.equal(path(position(["left"], "a2 b2"), "a2"), "e2 d2 c2");
  assert.equal(path(position(["right"], "e1"), "c1"), "a1 b1 c1 d1");
  assert.equal(path(position(["down"], "a1 a2 a3 a4"), "a1"), "");
});

test("under turning gravity a piece slides from its square and stops before another", () => {
  const turned = position(CLOCKWISE, "b2 a1", { direction: "left" });
  assert.deepEqual([path(turned, "d2"), path(turned, "b2")], ["d2 c2", ""]);
});

test("without gravity a piece stays where it is put", () => {
  assert.equal(path(position([]), "c3"), "c3");
});

test("gravity turns after each pair of moves, and random gravity is known only once drawn", () => {
  const at = (from) => [0, 1, 2, 7, 8].map((ply) => geometry.directionAt(from, ply));
  assert.deepEqual(at(position(CLOCKWISE)), ["down", "down", "left", "right", "down"]);
  const random = position([], "", { directions: ["up", "left"] });
  assert.deepEqual(at(random), ["up", "up", "left", null, null]);
});

test("with threes, a direction lasts three moves and the sides take turns to open one", () => {
  const threes = (landed, more) => {
    const plain = position(CLOCKWISE, landed, more);
    return { ...plain, format: { ...plain.format, spell: 3 } };
  };
  const directions = [0, 2, 3, 5, 6, 12].map((ply) => geometry.directionAt(threes(""), ply));
  assert.deepEqual(directions, ["down", "down", "left", "left", "up", "down"]);
  assert.equal(spellWords(threes("")), "Gravity turns after 3 moves, and then Black goes first.");
  assert.equal(
    spellWords(threes("a1 b1 c1 a2 a3")),
    "Gravity turns after 1 move, and then White goes first.",
  );
  const random = threes("a4 b4 c4 a1", { directions: ["up", "left"] });
  assert.deepEqual(geometry.rewound(random, 2).directions, ["up"]);
  assert.deepEqual(geometry.usedInCycle(random), ["up"]);
});

test("rewinding forgets the result and the directions still to come", () => {
  const ended = position([], "a4 b4 a1 a2 c1", {
    directions: ["up", "left", "down"],
    result: "white",
  });
  const { landed, directions, direction, result } = geometry.rewound(ended, 2);
  assert.deepEqual(
    [landed, directions, direction, result],
    [["a4", "b4"], ["up", "left"], "left", null],
  );
  assert.equal(geometry.rewound(ended, 5), ended);
});

test("a move that makes two lines has both drawn from end to end", () => {
  const won = position([], "b2", { winning_line: ["a2", "b2", "c2", "d2", "a1", "c3"] });
  assert.deepEqual(geometry.winningRuns(won), [
    ["a2", "d2"],
    ["a1", "c3"],
  ]);
});

test("moves are spoken with any turn of gravity and any winning line", () => {
  const speak = (shown, count) => lastMoves({ position: shown, nameOf: String }, count);
  assert.equal(speak(position(["down"])), "The board is empty.");
  assert.equal(
    speak(position(CLOCKWISE, "a1 b1", { direction: "left" }), 2),
    "White a1. Black b1. Gravity turns left.",
  );
  assert.equal(
    speak(position([], "c1", { winning_line: ["a1", "b1", "c1"] })),
    "White c1. The line is a1, b1, c1.",
  );
});
