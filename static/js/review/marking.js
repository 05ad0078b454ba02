/** From the engine's reasons to marks on the board. */

import { gettext } from "../i18n.js";

/** @typedef {import("../board/marks.js").Mark} Mark */

const SQUEEZES = ["odd_threat", "even_threat", "zugzwang"];
const OF_THE_MOVE = ["blocks", "takes_first", "open_lines"]; // their squares are the moves themselves
const SPOKEN = {
  white: {
    plan: gettext("White’s plan"),
    // Translators: A square that White is forced to play.
    forced: gettext("forced on White"),
    wins: gettext("White’s winning square"),
  },
  black: {
    plan: gettext("Black’s plan"),
    // Translators: A square that Black is forced to play.
    forced: gettext("forced on Black"),
    wins: gettext("Black’s winning square"),
  },
};

/**
 * The winning squares and the moves to come that `reasons` name, on squares that are still empty.
 * @param {Reason[]} reasons @param {Position} position
 * @returns {import("../board/marks.js").Marking}
 */
export function markingOf(reasons, { landed, result }) {
  if (result) return { marks: [], runs: [] };
  /** @type {Map<string, Mark>} */
  const marks = new Map();
  let step = 0;
  for (const { code, side, moves = [], squares = [] } of reasons) {
    const other = side === "white" ? "black" : "white";
    const plan = { tone: side, spoken: SPOKEN[side].plan };
    for (const square of moves) marks.set(square, { square, ...plan, text: String(++step) });
    for (const [index, square] of OF_THE_MOVE.includes(code) ? [] : squares.entries()) {
      const isForced = code === "forcing_sequence" || (SQUEEZES.includes(code) && index > 0);
      if (code === "fork") marks.set(square, { square, ...plan, text: String(step + 1) });
      else if (isForced)
        marks.set(square, {
          square,
          tone: other,
          text: "!",
          spoken: SPOKEN[other].forced,
        });
      else
        marks.set(square, {
          square,
          tone: "wins",
          text: "★",
          spoken: SPOKEN[side].wins,
        });
    }
  }
  return {
    marks: [...marks.values()].filter(({ square }) => !landed.includes(square)),
    runs: reasons.flatMap(({ run }) => (run ? [run] : [])),
  };
}

/**
 * For the position after a judged move: its reasons, and after an error both moves too.
 * @param {Judgement} move @param {Position} position
 */
export function markingOfMove(move, position) {
  const [better] = move.better_line;
  const why = move.tells_of === "better" ? move.better_why : move.sequel_why;
  const marking = markingOf(why, position);
  if (!better) return marking;
  const played = position.landed[position.landed.length - 1];
  marking.marks.push(
    { square: played, tone: "played", text: "?", spoken: gettext("the move played") },
    { square: better, tone: "better", text: "✓", spoken: gettext("the better move") },
  );
  return marking;
}
