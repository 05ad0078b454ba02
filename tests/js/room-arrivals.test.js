import assert from "node:assert/strict";
import { test } from "node:test";

import { heard, opened, toReview } from "../../static/js/room/state.js";
import { absence } from "../../static/js/room/words.js";

const room = { host: "Ada", guest: "Bo", has_host: false };
const round = { id: "b", landed: [], given_moves: 0, score: {}, clock: { first_move_in_ms: 9000 } };
const page = (changes) =>
  opened({ room, round: { ...round, ...changes }, seat: "host", sides: ["white"] });
const away = (page) => heard(page, { type: "presence", guest: false, claim_in_ms: 5000 }, 0);

test("an opponent who never came has not arrived, and only the first move is counted down", () => {
  assert.deepEqual(absence(away(page()), 0), { text: "Bo has not arrived yet.", countdown: "" });
});

test("an opponent who was seen, or who moved, has lost the connection", () => {
  const seen = heard(page(), { type: "presence", guest: true, claim_in_ms: null }, 0);
  for (const each of [seen, page({ landed: ["a1", "b1"] })])
    assert.equal(absence(away(each), 0).text, "Bo has lost the connection.");
});

test("a second round with no moves offers the first round's review", () => {
  const match = { first: { id: "a", result: "black", moves: 4 } };
  assert.equal(toReview(page({ match })), "a");
  assert.equal(toReview(page({ match, landed: ["a1"] })), "b");
  assert.equal(toReview(page()), null);
});
