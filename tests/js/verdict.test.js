import assert from "node:assert/strict";
import { test } from "node:test";

import { naming } from "../../static/js/play/names.js";
import { plainVerdict, verdict } from "../../static/js/play/verdict.js";

const names = { white: "Wren", black: "Bo" };

for (const [result, ending, sides, words] of [
  ["white", "line", ["white"], "You win!"],
  ["white", "line", ["black"], "Wren wins."],
  ["black", "line", ["white", "black"], "Bo wins."],
  ["white", "resignation", ["black"], "You resigned. Wren wins."],
  ["white", "resignation", [], "Bo resigned. Wren wins."],
  ["black", "claim", ["black"], "Wren left. You win!"],
  ["draw", "agreement", ["white"], "A draw, by agreement."],
  ["draw", "full_board", [], "A draw: the board is full."],
  ["draw", "dead", [], "A draw: no line was possible."],
  ["draw", "time", [], "A draw: time ran out, but no line was possible."],
  ["white", "withdrawal", ["white"], "Bo withdrew. You win!"],
  ["white", "award", ["white"], "The organiser gave the result. You win!"],
  [null, "decided", [], "The match was decided, so this round was stopped."],
  [null, "abandoned", ["white"], "The round was abandoned."],
]) {
  test(`${result} by ${ending}, told to [${sides}]`, () => {
    assert.equal(verdict({ result, ending, names }, sides), words);
  });
}

test("a bare position says who is to move, or who won", () => {
  assert.equal(plainVerdict({ result: null, landed: ["a1"] }), "Black to move");
  assert.equal(plainVerdict({ result: "white", landed: ["a1"] }), "White wins.");
});

test("a stand-in has a sentence of its own, or else is named like anyone", () => {
  const round = {
    result: "black",
    ending: "resignation",
    names: { white: "Guest", black: "Computer" },
  };
  const forms = { named: "Gana %(name)s.", computer: "Gana la máquina." };
  assert.equal(naming("black", forms, round), "Gana la máquina.");
  assert.equal(naming("white", forms, round), "Gana Guest.");
  assert.equal(verdict(round, []), "Guest resigned. Computer wins.");
});
