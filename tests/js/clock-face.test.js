import assert from "node:assert/strict";
import { test } from "node:test";

import { clockFace, lowTime } from "../../static/js/play/clock-face.js";

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

for (const [left, isDays, face] of [
  [-250, false, "0:00.0"],
  [99, false, "0:00.0"],
  [9999, false, "0:09.9"],
  [10 * SECOND, false, "0:10"],
  [MINUTE - 1, false, "0:59"],
  [3 * MINUTE + 2 * SECOND, false, "3:02"],
  [HOUR - 1, false, "59:59"],
  [HOUR + 5 * MINUTE + 7 * SECOND, false, "1:05:07"],
  [HOUR - 1, true, "59:59"],
  [HOUR, true, "1h 0m"],
  [DAY - 1, true, "23h 59m"],
  [DAY, true, "1d 0h"],
  [14 * DAY - 1, true, "13d 23h"],
]) {
  test(`${left} ms of ${isDays ? "days a move" : "a clock"} reads ${face}`, () => {
    assert.equal(clockFace(left, isDays), face);
  });
}

test("time is low at an eighth of the start, but between ten seconds and a minute", () => {
  assert.deepEqual(["30+0", "180+2", "1800+20"].map(lowTime), [10 * SECOND, 22_500, MINUTE]);
});

test("with days a move, the last hour is low", () => {
  assert.deepEqual(["1d", "14d"].map(lowTime), [HOUR, HOUR]);
});
