import { Board } from "../board/board.js";
import { makePlayable } from "../board/input.js";
import { onClick, part, reveal, startData } from "../dom.js";
import { ask } from "../http.js";
import { giveFeedback, playOut, showSlip } from "../play/exercise.js";
import { oneAtATime } from "../play/referee.js";
import { playSound } from "../sound.js";

/** @type {{steps: {position: Position, answer: string}[], rows_from_top: boolean}} */
const { steps, rows_from_top: rowsFromTop } = startData();
const board = new Board(part("stage"), steps[0].position.format, { rowsFromTop });
let current = 0;

/** @param {number} index */
function pose(index) {
  current = index;
  steps.forEach((_, other) => reveal(`step-${other}`, other === index));
  part("step-count").textContent = `Step ${index + 1} of ${steps.length}`;
  board.show(steps[index].position);
  board.setActive(true);
  giveFeedback("");
  offer("show-answer");
}

/** @param {string} chosen the one button to show */
function offer(chosen) {
  for (const name of ["show-answer", "next-step", "next-study"]) reveal(name, name === chosen);
}

const answer = oneAtATime(board, async (square) => {
  if (!board.isActive) return;
  const { is_right: isRight, text, position } = await ask(`${current + 1}/?square=${square}`);
  if (!isRight) return showSlip(board, position, text);
  await playOut(board, position);
  giveFeedback(text, "success");
  playSound("win", 0.4);
  const onward = current + 1 < steps.length ? "next-step" : "next-study";
  offer(onward);
  part(onward).focus({ preventScroll: true });
});

makePlayable(board, answer);
onClick("show-answer", () => answer(steps[current].answer));
onClick("next-step", () => {
  pose(current + 1);
  part(`step-${current}`).focus({ preventScroll: true });
});
pose(0);
