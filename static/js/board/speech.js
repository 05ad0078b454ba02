import { asParagraph, gettext, interpolate } from "../i18n.js";
import { spellWords } from "./compass.js";
import { directionAt, sideAt } from "./geometry.js";
import { inTurn } from "./words.js";

const MOVES = {
  // Translators: Read aloud: White has played on this square.
  white: gettext("White %(square)s."),
  // Translators: Read aloud: Black has played on this square.
  black: gettext("Black %(square)s."),
};
const TURNS = {
  up: gettext("Gravity turns up."),
  down: gettext("Gravity turns down."),
  left: gettext("Gravity turns left."),
  right: gettext("Gravity turns right."),
};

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
    .map((square, index) =>
      interpolate(MOVES[sideAt(first + index)], { square: board.nameOf(square) }),
    );
  if (direction && direction !== directionAt(position, first)) words.push(TURNS[direction]);
  else if (landed.length && spellWords(position)) words.push(spellWords(position));
  const squares = inTurn(line.map((square) => board.nameOf(square)));
  if (squares) words.push(interpolate(gettext("The line is %(squares)s."), { squares }));
  return asParagraph(...words) || gettext("The board is empty.");
}
