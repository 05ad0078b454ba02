import { Board } from "../board/board.js";
import { sideAt } from "../board/geometry.js";
import { makePlayable } from "../board/input.js";
import { capital, onClick, part, reveal, startData } from "../dom.js";
import { ask } from "../http.js";
import { complain } from "../notices.js";
import { giveFeedback, playOut, showSlip } from "../play/exercise.js";
import { oneAtATime, queryOf } from "../play/referee.js";
import { playSound } from "../sound.js";

/** @type {{position: Position, length: number}} */
const { position: start, length } = startData();
const board = new Board(part("stage"), start.format);
/** The solver's own right moves so far. @type {string[]} */
const played = [];

/** @param {string[]} moves @param {Record<string, string>} [extra] */
async function submit(moves, extra = {}) {
  const answer = await ask("attempt/", { moves: moves.join(" "), ...extra });
  part("streak").textContent = answer.streak;
  part("daily-streak").textContent = answer.daily_streak;
  return answer;
}

function prompt() {
  part("status").textContent =
    `${capital(sideAt(start.landed.length))} to play and win in ${length - played.length}`;
  board.setActive(true);
}

function finish() {
  part("status").textContent = "Solved!";
  giveFeedback("That completes the line.", "success");
  playSound("win", 0.4);
  reveal("solving", false);
  reveal("solved", true);
  part("next").focus({ preventScroll: true });
}

makePlayable(
  board,
  oneAtATime(board, async (square) => {
    if (!board.isActive) return;
    const { is_right: isRight, position, reasons } = await submit([...played, square]);
    const why = played.length ? "That does not win in time." : "That lets the win slip.";
    if (!isRight) return showSlip(board, position, [why, ...reasons, "Try again."].join(" "));
    played.push(square);
    await playOut(board, position);
    if (position.result) return finish();
    giveFeedback("Right. Keep going.", "success");
    prompt();
  }),
);

onClick("show-answer", () =>
  submit(played, { reveal: "yes" }).then(({ answer }) => {
    board.annotate(new Map([[answer, { text: "★", tone: "hint", spoken: "the answer" }]]));
    giveFeedback(`Play ${answer}.`);
  }, complain),
);

part("analyse").setAttribute("href", `/analysis/?${queryOf(start)}`);
board.show(start);
prompt();
