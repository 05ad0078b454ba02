/** Where a match stands, in a sentence. */

import { sideAt } from "../board/geometry.js";
import { asParagraph, gettext, interpolate, ngettext, npgettext, pgettext } from "../i18n.js";
import { naming } from "./names.js";
import { about } from "./verdict.js";

const HELD_OUT = {
  mine: gettext("You have held out long enough. Play on to take the match."),
  named: gettext("%(name)s has held out long enough, and takes the match by playing on."),
  computer: pgettext(
    "about the computer",
    "Computer has held out long enough, and takes the match by playing on.",
  ),
  guest: pgettext(
    "about an unnamed guest",
    "Guest has held out long enough, and takes the match by playing on.",
  ),
};
const UNEQUALLED = {
  mine: gettext("You have a win that no line can equal. Play on to take the match."),
  named: gettext("%(name)s has a win that no line can equal, and takes the match by playing on."),
  computer: pgettext(
    "about the computer",
    "Computer has a win that no line can equal, and takes the match by playing on.",
  ),
  guest: pgettext(
    "about an unnamed guest",
    "Guest has a win that no line can equal, and takes the match by playing on.",
  ),
};
const STARTS_NEXT = {
  named: gettext("In round 2, %(name)s starts."),
  computer: pgettext("about the computer", "In round 2, Computer starts."),
  guest: pgettext("about an unnamed guest", "In round 2, Guest starts."),
};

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
  const next = naming(sideAt(round.given_moves + 1), STARTS_NEXT, round);
  if (round.result === "draw") return asParagraph(gettext("Round 1 was drawn."), next);
  const count = movesBy(round, round.result);
  if (!count) return asParagraph(gettext("Round 1 was won before its winner had moved."), next);
  const words =
    round.ending === "line"
      ? ngettext("Round 1 was won in %(count)s move.", "Round 1 was won in %(count)s moves.", count)
      : ngettext(
          "Round 1 counts as won in %(count)s move.",
          "Round 1 counts as won in %(count)s moves.",
          count,
        );
  return asParagraph(interpolate(words, { count }), next);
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
  const words = (canOnlyTie ? toTie : toTake)(count);
  if (sides.length === 1) return interpolate(words.mine, { count });
  return naming(chaser, words, round, { count });
}

/** @param {number} count */
function toTie(count) {
  return {
    mine: ngettext(
      "Win with the next move to tie the match.",
      "Win within %(count)s more moves to tie the match.",
      count,
    ),
    named: ngettext(
      "%(name)s must win with the next move to tie the match.",
      "%(name)s must win within %(count)s more moves to tie the match.",
      count,
    ),
    computer: npgettext(
      "about the computer",
      "Computer must win with the next move to tie the match.",
      "Computer must win within %(count)s more moves to tie the match.",
      count,
    ),
  };
}

/** @param {number} count */
function toTake(count) {
  return {
    mine: ngettext(
      "Win within %(count)s more move to take the match.",
      "Win within %(count)s more moves to take the match.",
      count,
    ),
    named: ngettext(
      "%(name)s must win within %(count)s more move to take the match.",
      "%(name)s must win within %(count)s more moves to take the match.",
      count,
    ),
    computer: npgettext(
      "about the computer",
      "Computer must win within %(count)s more move to take the match.",
      "Computer must win within %(count)s more moves to take the match.",
      count,
    ),
  };
}

/** Given moves count for neither side. @param {Round} round @param {Side} side */
function movesBy({ landed, given_moves: given }, side) {
  return piecesOf(side, landed.length) - piecesOf(side, given);
}

/** @param {Side} side @param {number} plies */
function piecesOf(side, plies) {
  return Math.floor((plies + (side === "white" ? 1 : 0)) / 2);
}
