/** From the engine's reasons to marks on the board. */

import { capital } from "../dom.js";

/** @typedef {import("../board/marks.js").Mark} Mark */

/** How many of a reason's squares are winning ones, where that is not all. @type {Record<string, number>} */
const WINNING_SQUARES = {
  blocks: 0,
  takes_first: 0,
  open_lines: 0,
  fork: 0,
  forcing_sequence: 0,
  odd_threat: 1,
  even_threat: 1,
  zugzwang: 1,
};

/**
 * The winning squares and the moves to come that `reasons` name, on squares that are still empty.
 * @param {Reason[]} reasons @param {Position} position
 * @returns {import("../board/marks.js").Marking}
 */
export function markingOf(reasons, { landed, result }) {
  if (result) return { marks: [], runs: [] };
  const steps = reasons.flatMap(({ moves = [], side }) => moves.map((move) => ({ move, side })));
  /** @type {Mark[]} */
  const marks = steps.map(({ move, side }, index) => ({
    square: move,
    tone: side,
    text: String(index + 1),
    spoken: `${capital(side)}’s plan`,
  }));
  const winning = new Map(
    reasons.flatMap(({ code, squares = [], side }) =>
      squares.slice(0, WINNING_SQUARES[code]).map((square) => [square, side]),
    ),
  );
  for (const [square, side] of winning)
    marks.push({ square, tone: "wins", text: "★", spoken: `${capital(side)}’s winning square` });
  return {
    marks: marks.filter(({ square }) => !landed.includes(square)),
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
    { square: played, tone: "played", text: "?", spoken: "the move played" },
    { square: better, tone: "better", text: "✓", spoken: "the better move" },
  );
  return marking;
}
