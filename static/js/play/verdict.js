import { sideAt } from "../board/geometry.js";
import { gettext, interpolate } from "../i18n.js";
import { goesByColour, nameOf } from "./names.js";

const WINS = [
  gettext("You win!"),
  gettext("%(name)s wins."),
  gettext("White wins."),
  gettext("Black wins."),
];

/** Why a side lost, in the forms that `about` takes. @type {Record<string, string[]>} */
const LOSSES = {
  resignation: [
    gettext("You resigned."),
    gettext("%(name)s resigned."),
    gettext("White resigned."),
    gettext("Black resigned."),
  ],
  time: [
    gettext("You ran out of time."),
    gettext("%(name)s ran out of time."),
    gettext("White ran out of time."),
    gettext("Black ran out of time."),
  ],
  late: [
    gettext("You made no first move."),
    gettext("%(name)s made no first move."),
    gettext("White made no first move."),
    gettext("Black made no first move."),
  ],
  claim: [gettext("You left."), gettext("%(name)s left.")],
  withdrawal: [gettext("You withdrew."), gettext("%(name)s withdrew.")],
  award: Array(2).fill(gettext("The organiser gave the result.")),
  aborted: [
    gettext("You made no first move, so there is no result."),
    gettext("%(name)s made no first move, so there is no result."),
    gettext("White made no first move, so there is no result."),
    gettext("Black made no first move, so there is no result."),
  ],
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
  return loss ? `${about(loser, loss, round, sides)} ${win}` : win;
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
 * A sentence about one side: the first for a reader who plays only that side, or else the second.
 * A third and a fourth are for White and for Black, where the players have no other names.
 * @param {Side} side @param {string[]} sentences @param {Round} round @param {Side[]} sides
 */
export function about(side, [mine, theirs, white, black], round, sides) {
  if (sides.length === 1 && sides[0] === side) return mine;
  const byColour = goesByColour(round, side) && { white, black }[side];
  return byColour || interpolate(theirs, { name: nameOf(round, side) });
}
