/** What the page says above the board. A match's result outranks that of its round. */

import { sideAt } from "../board/geometry.js";
import { asParagraph, gettext, pgettext } from "../i18n.js";
import { margin, matchNote } from "./match-note.js";
import { about, verdict } from "./verdict.js";

const TO_MOVE = {
  mine: gettext("Your turn"),
  named: gettext("%(name)s to move"),
  white: gettext("White to move"),
  black: gettext("Black to move"),
  guest: pgettext("about an unnamed guest", "Guest to move"),
};
const TAKES = {
  mine: gettext("You take the match!"),
  named: gettext("%(name)s takes the match."),
  computer: pgettext("about the computer", "Computer takes the match."),
  guest: pgettext("about an unnamed guest", "Guest takes the match."),
};

/** Known from the moment that it is decided. @param {Round | null} round */
export function matchResult(round) {
  return round?.match?.result ?? round?.match?.decided ?? null;
}

/**
 * @param {Round} round
 * @param {Side[]} sides those that the reader plays
 * @returns {{headline: string, note: string}}
 */
export function statusOf(round, sides) {
  const state = round.ending ? verdict(round, sides) : whoseTurn(round, sides);
  const winner = matchResult(round);
  const dead = round.dead ? gettext("Neither side can make a line.") : "";
  if (!winner) return { headline: state, note: dead || matchNote(round, sides) };
  return {
    headline:
      winner === "draw" ? gettext("The match is tied.") : about(winner, TAKES, round, sides),
    note: dead ? `${state} · ${dead}` : asParagraph(state, margin(round)),
  };
}

/** @param {Round} round @param {Side[]} sides */
function whoseTurn(round, sides) {
  const turn = sideAt(round.landed.length);
  if (turn === round.computer_side) return gettext("The computer is thinking");
  return about(turn, TO_MOVE, round, sides);
}
