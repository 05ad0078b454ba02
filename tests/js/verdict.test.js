import assert from "node:assert/strict";
import { test } from "node:test";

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
