/** The short words for a judged move. The server sends the sentences. */

import { sideAt } from "../board/geometry.js";
import { capital } from "../dom.js";
import { gettext } from "../i18n.js";

const PROVED = {
  best: gettext("best"),
  kept: gettext("kept the result"),
  shortened: gettext("lost sooner"),
  eased: gettext("made it easy"),
  missed_win: gettext("missed a win"),
  lost: gettext("lost the game"),
  given: gettext("given"),
};

const ESTIMATED = {
  ...PROVED,
  best: gettext("probably best"),
  kept: gettext("probably fine"),
  shortened: gettext("probably lost sooner"),
  eased: gettext("probably made it easy"),
  missed_win: gettext("probably missed a win"),
  lost: gettext("probably lost the game"),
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
  return `${numbered(game, ply)}: ${labelOf(move).text}`;
}

/** What the move is worth, beside the better one. @param {Position} game @param {number} ply @param {Judgement} move */
export function countsOf({ landed }, ply, { given, played, best, better_line: [better] }) {
  if (given) return gettext("This move was given at the start, so it is not judged.");
  const other = better ? `; ${better} ${worth(best)}` : "";
  return `For ${capital(sideAt(ply))}, ${landed[ply]} ${worth(played)}${other}.`;
}

/** @param {Value} value */
export function worth({ text, outcome, moves }) {
  if (!outcome) return `gives chances of ${text}`;
  return outcome === "draw" ? text : `${text} ${moves === 1 ? "move" : "moves"}`;
}
