import { ask } from "../http.js";
import { complain } from "../notices.js";

/** A position as it is written in an address. @param {Pick<Position, "format" | "moves" | "directions">} position */
export function queryOf({ format, moves, directions }) {
  const parts = { format: format.name, moves: moves.join("-"), directions: directions.join("-") };
  return new URLSearchParams(Object.entries(parts).filter(([, value]) => value)).toString();
}

/**
 * Have the server play `picks` after a line's first `ply` moves. Random gravity keeps its directions.
 * @param {Position} line @param {number} ply @param {string[]} picks
 * @returns {Promise<Position>}
 */
export async function branch(line, ply, picks) {
  const query = queryOf({ ...line, moves: [...line.moves.slice(0, ply), ...picks] });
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
