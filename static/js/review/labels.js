/** The short words for a judged move. The server sends the sentences. */

import { sideAt } from "../board/geometry.js";
import { asParagraph, formatPercent, gettext, interpolate, ngettext, pgettext } from "../i18n.js";

const PROVED = {
  best: pgettext("what a move did", "best"),
  kept: pgettext("what a move did", "kept the result"),
  shortened: pgettext("what a move did", "lost sooner"),
  eased: pgettext("what a move did", "made it easy"),
  missed_win: pgettext("what a move did", "missed a win"),
  lost: pgettext("what a move did", "lost the game"),
  given: gettext("given"),
};

const ESTIMATED = {
  ...PROVED,
  best: pgettext("what a move did", "probably best"),
  kept: pgettext("what a move did", "probably fine"),
  shortened: pgettext("what a move did", "probably lost sooner"),
  eased: pgettext("what a move did", "probably made it easy"),
  missed_win: pgettext("what a move did", "probably missed a win"),
  lost: pgettext("what a move did", "probably lost the game"),
};

/** @param {Judgement} move */
function toneOf({ given, eased, mark, best, better_line: line }) {
  if (given) return "given";
  if (eased) return "eased";
  return best.outcome === "loss" && line.length ? "shortened" : mark;
}

/** Whether the move is worth playing again, as an oversight is even in a lost position. @param {Judgement} move */
export function isError(move) {
  const isOversight = Boolean(move.kind && move.better_line.length);
  return isOversight || ["eased", "missed_win", "lost"].includes(toneOf(move));
}

/** For the move list. @param {Judgement} move */
export function labelOf(move) {
  const tone = toneOf(move);
  return { tone, text: (move.proved ? PROVED : ESTIMATED)[tone] };
}

/** @param {Position} game @param {number} ply */
export function numbered({ landed }, ply) {
  return `${Math.floor(ply / 2) + 1}${ply % 2 ? "…" : "."} ${landed[ply]}`;
}

/** @param {Position} game @param {number} ply @param {Judgement} move */
export function headingOf(game, ply, move) {
  // Translators: As in “3. e2: Losing move”.
  const heading = pgettext("a move and its label", "%(move)s: %(label)s");
  return interpolate(heading, { move: numbered(game, ply), label: labelOf(move).text });
}

/** What the move is worth, beside the better one. @param {Position} game @param {number} ply @param {Judgement} move */
export function countsOf({ landed }, ply, { given, played, best, better_line: [better] }) {
  if (given) return gettext("This move was given at the start, so it is not judged.");
  // Translators: worth is a whole sentence or two, such as “d4 wins in 3 moves.”
  const mover =
    sideAt(ply) === "white" ? gettext("For White: %(worth)s") : gettext("For Black: %(worth)s");
  const worths = [worth(landed[ply], played), ...(better ? [worth(better, best)] : [])];
  return interpolate(mover, { worth: asParagraph(...worths) });
}

/** An estimate as a percentage, which never looks certain. @param {Value} value */
export function chanceOf({ expectation }) {
  return formatPercent(Math.min(Math.max((expectation + 1) / 2, 0.01), 0.99));
}

/** A sentence about what a move is worth to its player. @param {string} move @param {Value} value */
export function worth(move, value) {
  return interpolate(sentenceFor(value), { move, moves: value.moves, chance: chanceOf(value) });
}

/** @param {Value} value */
function sentenceFor({ outcome, moves, exact }) {
  if (!outcome) return gettext("%(move)s gives chances of about %(chance)s.");
  // Translators: With best play after that move, the round is a draw.
  if (outcome === "draw") return gettext("%(move)s draws.");
  if (outcome === "win")
    return exact
      ? ngettext("%(move)s wins in %(moves)s move.", "%(move)s wins in %(moves)s moves.", moves)
      : ngettext(
          "%(move)s wins within %(moves)s move.",
          "%(move)s wins within %(moves)s moves.",
          moves,
        );
  return exact
    ? ngettext("%(move)s loses in %(moves)s move.", "%(move)s loses in %(moves)s moves.", moves)
    : ngettext(
        "%(move)s loses within %(moves)s move.",
        "%(move)s loses within %(moves)s moves.",
        moves,
      );
}
