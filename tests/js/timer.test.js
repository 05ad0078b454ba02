import assert from "node:assert/strict";
import { test } from "node:test";

import { Timer } from "../../static/js/play/timer.js";

test("time is shown in minutes and seconds, and in hours once there are any", () => {
  const timer = new Timer({});
  const shown = (elapsed) => (timer.set(elapsed, false), timer.element.textContent);
  assert.deepEqual([999, 61_000, 3_599_999, 3_605_000].map(shown), [
    "0:00",
    "1:01",
    "59:59",
    "1:00:05",
  ]);
});

test("it counts on from the server's figure while it runs, and not after", ({ mock }) => {
  let now = 500_000;
  mock.timers.enable();
  mock.method(performance, "now", () => now);
  const timer = new Timer({});
  const after = (passed) => ((now += passed), mock.timers.tick(passed), timer.element.textContent);
  timer.set(12_000, true);
  assert.equal(after(3000), "0:15");
  timer.set(14_000, false);
  assert.equal(after(60_000), "0:14");
});
