/** The short words for a judged move. The server sends the sentences. */

import { sideAt } from "../board/geometry.js";
import { capital } from "../dom.js";
import { gettext } from "../i18n.js";

const LABELS = {
  best: "best",
  kept: "kept the result",
  shortened: "lost sooner",
  eased: "made it easy",
  missed_win: "missed a win",
  lost: "lost the game",
  given: "given",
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
  return { tone, text: LABELS[tone] + (move.proved || move.given ? "" : "?") };
}

/** @param {Position} game @param {number} ply */
export function numbered({ landed }, ply) {
  return `${Math.floor(ply / 2) + 1}${ply % 2 ? "…" : "."} ${landed[ply]}`;
}

/** @param {Position} game @param {number} ply @param {Judgement} move */
export function headingOf(game, ply, move) {
  const likely = move.proved || move.given ? "" : "probably ";
  return `${numbered(game, ply)}: ${likely}${LABELS[toneOf(move)]}`;
}

/** What the move is worth, beside the better one. @param {Position} game @param {number} ply @param {Judgement} move */
export function countsOf({ landed }, ply, { given, played, best, better_line: [better] }) {
  if (given) return gettext("This move was given at the start, so it is not judged.");
  const other = better ? `; ${better} ${worth(best)}` : "";
  return `For ${capital(sideAt(ply))}, ${landed[ply]} ${worth(played)}${other}.`;
}

/** @param {Value} value */
function worth({ text, outcome, moves }) {
  if (!outcome) return `gives chances of ${text}`;
  return outcome === "draw" ? text : `${text} ${moves === 1 ? "move" : "moves"}`;
}
