import { capital } from "../dom.js";
import { spellWords } from "./compass.js";
import { directionAt, sideAt } from "./geometry.js";

/**
 * The latest moves in words, with any turn of gravity and any winning line.
 * @param {import("./board.js").Board} board
 * @param {number} [count]
 */
export function lastMoves(board, count = 1) {
  const { position } = board;
  const { landed, direction, winning_line: line } = position;
  const first = Math.max(landed.length - count, 0);
  const words = landed
    .slice(first)
    .map((square, index) => `${capital(sideAt(first + index))} ${board.nameOf(square)}.`);
  if (direction && direction !== directionAt(position, first))
    words.push(`Gravity turns ${direction}.`);
  else if (landed.length && spellWords(position)) words.push(spellWords(position));
  if (line.length)
    words.push(`The line is ${line.map((square) => board.nameOf(square)).join(", ")}.`);
  return words.join(" ") || "The board is empty.";
}
