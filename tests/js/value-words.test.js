import assert from "node:assert/strict";
import { test } from "node:test";

import { bestOf, label, summary, valueWords } from "../../static/js/analysis/value-words.js";

/** @param {Value["outcome"]} outcome @param {number} moves */
const proved = (outcome, moves, exact = true) =>
  /** @type {Value} */ ({ outcome, moves, exact, expectation: 0 });
/** @param {number} expectation */
const estimate = (expectation) => ({ ...proved(null, 0, false), expectation });
/** @param {Value[]} values @returns {[string, Value][]} */
const ranked = (...values) => values.map((value, at) => [`${"abcdefg"[at]}1`, value]);

test("a value is worded from its facts", () => {
  const values = [proved("win", 3), proved("loss", 2, false), proved("draw", 9), estimate(1)];
  assert.deepEqual(values.map(valueWords), ["wins in 3", "loses within 2", "draws", "about 99%"]);
  assert.deepEqual(values.map(label), ["Win\nin 3", "Lose\nby 2", "Draw", "99%"]);
});

test("equal proofs are all best, and equal estimates are not", () => {
  assert.equal(bestOf(ranked(proved("win", 3), proved("win", 3), proved("win", 4))).length, 2);
  assert.equal(bestOf(ranked(proved("draw", 3), proved("draw", 5), proved("loss", 3))).length, 2);
  assert.equal(bestOf(ranked(estimate(0.2), estimate(0.2))).length, 1);
});

test("the summary names the side and up to three squares", () => {
  const [win, draw] = [proved("win", 2), proved("draw", 9)];
  assert.equal(summary("white", ranked(win, win, draw)), "a1 or b1 wins in 2 for White.");
  assert.equal(
    summary("black", ranked(draw, draw, draw, draw)),
    "Any starred move holds the draw for Black.",
  );
  assert.equal(
    summary("black", ranked(proved("loss", 3), proved("loss", 1))),
    "Every move loses for Black. a1 holds out longest.",
  );
  assert.equal(
    summary("white", ranked(estimate(0.2))),
    "a1 looks best for White, with chances of about 60%.",
  );
});
