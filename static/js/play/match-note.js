/** Where a match stands, in a sentence. */

import { sideAt } from "../board/geometry.js";
import { gettext, interpolate, ngettext } from "../i18n.js";
import { nameOf } from "./names.js";
import { about } from "./verdict.js";

const HELD_OUT = [
  gettext("You have held out long enough. Play on to take the match."),
  gettext("%(name)s has held out long enough, and takes the match by playing on."),
];
const UNEQUALLED = [
  gettext("You have a win that no line can equal. Play on to take the match."),
  gettext("%(name)s has a win that no line can equal, and takes the match by playing on."),
];

/**
 * While the match is undecided, for a reader who plays `sides`. Empty for a single round.
 * @param {Round} round
 * @param {Side[]} sides
 */
export function matchNote(round, sides) {
  const { match } = round;
  if (!match) return "";
  if (round.ending && !round.result) return gettext("The match was not finished.");
  if (!match.first) return afterOrDuringFirst(round);
  if (match.first.result === "draw") return gettext("Round 2 of 2. Its winner takes the match.");
  return whatIsNeeded(round, match.first.result, match.first.moves, sides);
}

/** If each player won a round, what separates them. @param {Round} round */
export function margin(round) {
  const { result, match } = round;
  const first = match?.first;
  if (!first || !result || result === first.result) return "";
  if (result === "draw" || first.result === "draw") return "";
  if (round.ending === "withdrawal" || round.ending === "award") return "";
  const [count, slower] = [first.moves, movesBy(round, result)].sort((a, b) => a - b);
  if (count === slower) return gettext("The two wins were equally quick.");
  if (!count) return gettext("The quicker win decides.");
  const words = ngettext(
    "A win in %(count)s move beats one in %(slower)s.",
    "A win in %(count)s moves beats one in %(slower)s.",
    count,
  );
  return interpolate(words, { count, slower });
}

/** @param {Round} round */
function afterOrDuringFirst(round) {
  if (!round.result) return gettext("Round 1 of 2. Quick wins count.");
  const next = interpolate(gettext("In round 2, %(name)s starts."), {
    name: nameOf(round, sideAt(round.given_moves + 1)),
  });
  if (round.result === "draw") return `${gettext("Round 1 was drawn.")} ${next}`;
  const count = movesBy(round, round.result);
  if (!count) return `${gettext("Round 1 was won before its winner had moved.")} ${next}`;
  const words =
    round.ending === "line"
      ? ngettext("Round 1 was won in %(count)s move.", "Round 1 was won in %(count)s moves.", count)
      : ngettext(
          "Round 1 counts as won in %(count)s move.",
          "Round 1 counts as won in %(count)s moves.",
          count,
        );
  return `${interpolate(words, { count })} ${next}`;
}

/** @param {Round} round @param {Side} leader @param {number} toBeat @param {Side[]} sides */
function whatIsNeeded(round, leader, toBeat, sides) {
  const chaser = leader === "white" ? "black" : "white";
  const left = toBeat - movesBy(round, chaser); // until the chaser's win could only tie
  const quickest = round.format.target - piecesOf(chaser, round.given_moves);
  if (left <= 0 || toBeat < quickest) {
    const lead = left <= 0 && toBeat > 0 ? HELD_OUT : UNEQUALLED;
    return about(leader, lead, round, sides);
  }
  if (sides.length === 1 && sides[0] === leader) {
    const words = ngettext(
      "Hold out for %(left)s more move to take the match.",
      "Hold out for %(left)s more moves to take the match.",
      left,
    );
    return interpolate(words, { left });
  }
  const canOnlyTie = left === 1 || toBeat === quickest;
  const count = canOnlyTie ? left : left - 1;
  const words = (canOnlyTie ? toTie : toTake)(count)[sides.length === 1 ? 0 : 1];
  return interpolate(words, { count, name: nameOf(round, chaser) });
}

/** @param {number} count */
function toTie(count) {
  return [
    ngettext(
      "Win with the next move to tie the match.",
      "Win within %(count)s more moves to tie the match.",
      count,
    ),
    ngettext(
      "%(name)s must win with the next move to tie the match.",
      "%(name)s must win within %(count)s more moves to tie the match.",
      count,
    ),
  ];
}

/** @param {number} count */
function toTake(count) {
  return [
    ngettext(
      "Win within %(count)s more move to take the match.",
      "Win within %(count)s more moves to take the match.",
      count,
    ),
    ngettext(
      "%(name)s must win within %(count)s more move to take the match.",
      "%(name)s must win within %(count)s more moves to take the match.",
      count,
    ),
  ];
}

/** Given moves count for neither side. @param {Round} round @param {Side} side */
function movesBy({ landed, given_moves: given }, side) {
  return piecesOf(side, landed.length) - piecesOf(side, given);
}

/** @param {Side} side @param {number} plies */
function piecesOf(side, plies) {
  return Math.floor((plies + (side === "white" ? 1 : 0)) / 2);
}
