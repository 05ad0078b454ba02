import assert from "node:assert/strict";
import { test } from "node:test";

import { Source } from "../../static/js/analysis/source.js";

const line = (moves) => ({ landed: moves.split(" ") });
const source = new Source(line("d1 d2 e1 c1"), { white: "Ann", result: "black", guessed: "3" });

test("the game as it came keeps all its facts", () => {
  assert.deepEqual(source.factsOf([line("d1 d2 e1 c1")]), source.facts);
});

test("a result is only the whole game's, and a guess only that of the moves still there", () => {
  assert.deepEqual(source.factsOf([line("d1 d2 e1 c1 f1")]), { white: "Ann", guessed: "3" });
  assert.deepEqual(source.factsOf([line("d1 a1")]), { white: "Ann", guessed: "1" });
  assert.deepEqual(source.factsOf([line("a1")]), {});
});

test("the address still calls a guess a guess once another line is the main one", () => {
  assert.equal(source.factsOf([line("a1"), line("d1 d2 e1 c1")]).guessed, "3");
});
