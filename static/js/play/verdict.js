import { sideAt } from "../board/geometry.js";
import { asParagraph, gettext, pgettext } from "../i18n.js";
import { naming } from "./names.js";

/** @typedef {import("./names.js").Forms & {mine: string}} Sentences */

const AWARDED = gettext("The organiser gave the result.");

const WINS = {
  mine: gettext("You win!"),
  named: gettext("%(name)s wins."),
  white: gettext("White wins."),
  black: gettext("Black wins."),
  computer: pgettext("about the computer", "Computer wins."),
  guest: pgettext("about an unnamed guest", "Guest wins."),
};

/** Why a side lost. @type {Record<string, Sentences>} */
const LOSSES = {
  resignation: {
    mine: gettext("You resigned."),
    named: gettext("%(name)s resigned."),
    white: gettext("White resigned."),
    black: gettext("Black resigned."),
    computer: pgettext("about the computer", "Computer resigned."),
    guest: pgettext("about an unnamed guest", "Guest resigned."),
  },
  time: {
    mine: gettext("You ran out of time."),
    named: gettext("%(name)s ran out of time."),
    white: gettext("White ran out of time."),
    black: gettext("Black ran out of time."),
    computer: pgettext("about the computer", "Computer ran out of time."),
    guest: pgettext("about an unnamed guest", "Guest ran out of time."),
  },
  late: {
    mine: gettext("You made no first move."),
    named: gettext("%(name)s made no first move."),
    white: gettext("White made no first move."),
    black: gettext("Black made no first move."),
    computer: pgettext("about the computer", "Computer made no first move."),
    guest: pgettext("about an unnamed guest", "Guest made no first move."),
  },
  claim: {
    mine: gettext("You left."),
    named: gettext("%(name)s left."),
    guest: pgettext("about an unnamed guest", "Guest left."),
  },
  withdrawal: {
    mine: gettext("You withdrew."),
    named: gettext("%(name)s withdrew."),
    guest: pgettext("about an unnamed guest", "Guest withdrew."),
  },
  award: { mine: AWARDED, named: AWARDED },
  aborted: {
    mine: gettext("You made no first move, so there is no result."),
    named: gettext("%(name)s made no first move, so there is no result."),
    white: gettext("White made no first move, so there is no result."),
    black: gettext("Black made no first move, so there is no result."),
    computer: pgettext("about the computer", "Computer made no first move, so there is no result."),
    guest: pgettext("about an unnamed guest", "Guest made no first move, so there is no result."),
  },
};

/** @type {Record<string, string>} */
const DRAWS = {
  full_board: gettext("A draw: the board is full."),
  agreement: gettext("A draw, by agreement."),
  dead: gettext("A draw: no line was possible."),
  time: gettext("A draw: time ran out, but no line was possible."),
  award: gettext("A draw, by the organiser’s decision."),
  unfinished: gettext("A draw, by the game’s record."),
};

/**
 * How a round ended, for a reader who plays `sides`.
 * @param {Round} round
 * @param {Side[]} sides
 */
export function verdict(round, sides) {
  const { result, landed } = round;
  const ending = round.ending ?? "";
  if (ending === "aborted") return about(sideAt(landed.length), LOSSES.aborted, round, sides);
  if (ending === "decided") return gettext("The match was decided, so this round was stopped.");
  if (!result && ending === "unfinished") return gettext("The game stops here, unfinished.");
  if (!result) return gettext("The round was abandoned.");
  if (result === "draw") return DRAWS[ending];
  const win = about(result, WINS, round, sides);
  const loser = result === "white" ? "black" : "white";
  const loss = LOSSES[ending === "time" && missedFirstMove(round, loser) ? "late" : ending];
  return loss ? asParagraph(about(loser, loss, round, sides), win) : win;
}

/** After takebacks, a flag can fall on an empty board too. @param {Round} round @param {Side} side */
function missedFirstMove({ landed, given_moves: given, clock }, side) {
  return landed.length - given < 2 && (!clock?.control || clock.left_ms[side] > 0);
}

/** @param {Position} position */
export function plainVerdict({ result, landed }) {
  if (result === "draw") return DRAWS.full_board;
  if (result) return result === "white" ? gettext("White wins.") : gettext("Black wins.");
  return sideAt(landed.length) === "white" ? gettext("White to move") : gettext("Black to move");
}

/**
 * A sentence about one side, which is `mine` for a reader who plays only that side.
 * @param {Side} side @param {Sentences} sentences @param {Round} round @param {Side[]} sides
 */
export function about(side, sentences, round, sides) {
  return sides.length === 1 && sides[0] === side ? sentences.mine : naming(side, sentences, round);
}
