import { linesQuery, positionQuery } from "../analysis/query.js";
import { ask } from "../http.js";
import { complain } from "../notices.js";

/**
 * A game as it is written in the analysis board's address, opened after `ply` of its moves.
 * @param {Position} line @param {number} [ply]
 */
export function queryOf(line, ply = line.moves.length) {
  return linesQuery([line], 0, ply).toString();
}

/**
 * Have the server play `picks` after a line's first `ply` moves. Random gravity keeps its directions.
 * @param {Position} line @param {number} ply @param {string[]} picks
 * @returns {Promise<Position>}
 */
export async function branch(line, ply, picks) {
  const query = positionQuery({ ...line, moves: [...line.moves.slice(0, ply), ...picks] });
  return ask(`/analysis/position/?${query}`);
}

/**
 * A pick handler that ignores picks while it is busy, and shows any refusal.
 * @param {import("../board/board.js").Board} board
 * @param {(square: string) => Promise<unknown>} handle
 */
export function oneAtATime(board, handle) {
  let isBusy = false;
  return async (/** @type {string} */ square) => {
    if (isBusy) return;
    isBusy = true;
    try {
      await handle(square);
    } catch (problem) {
      board.refuse();
      complain(problem);
    }
    isBusy = false;
  };
}
