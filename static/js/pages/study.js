import { Board } from "../board/board.js";
import { makePlayable } from "../board/input.js";
import { onClick, part, reveal, startData } from "../dom.js";
import { ask } from "../http.js";
import { asParagraph, gettext, interpolate } from "../i18n.js";
import { complain } from "../notices.js";
import { giveFeedback, ignoreSecondClicks, playOut, showSlip } from "../play/exercise.js";
import { oneAtATime } from "../play/referee.js";
import { playSound } from "../sound.js";

const SHOW_ME = "reveal=yes";

/** @type {{steps: Position[], rows_from_top: boolean}} */
const { steps, rows_from_top: rowsFromTop } = startData();
const board = new Board(part("stage"), steps[0].format, { rowsFromTop });
let current = 0;
/** Where the answers landed that the reader found unaided. @type {string[]} */
const found = [];

/** @param {number} index */
function pose(index) {
  current = index;
  steps.forEach((_, other) => reveal(`step-${other}`, other === index));
  part("step-count").textContent = interpolate(gettext("Step %(step)s of %(steps)s"), {
    step: index + 1,
    steps: steps.length,
  });
  board.show(steps[index]);
  board.setActive(true);
  giveFeedback("");
  offer("show-answer");
}

/** @param {string} chosen the one button to show */
function offer(chosen) {
  for (const name of ["show-answer", "next-step", "next-study"]) reveal(name, name === chosen);
}

const answer = oneAtATime(board, async (query) => {
  if (!board.isActive) return;
  const { is_right: isRight, text, position } = await ask(`${current + 1}/?${query}`);
  if (!isRight) return showSlip(board, position, text);
  await playOut(board, position);
  const isFound = query !== SHOW_ME;
  giveFeedback(text, isFound ? "success" : "");
  if (isFound) {
    found.push(position.landed[steps[current].landed.length]);
    playSound("win", 0.4);
  }
  const isLast = current + 1 === steps.length;
  const onward = isLast ? "next-study" : "next-step";
  offer(onward);
  part(onward).focus({ preventScroll: true });
  if (isLast) await ask("finish/", { found: found.join(" ") }).then(showFinished, complain);
});

/** @param {{remarks: string[]}} answer */
function showFinished({ remarks }) {
  reveal("finished", true);
  reveal("again", found.length < steps.length);
  reveal("remarks", remarks.length);
  part("remarks").textContent = asParagraph(...remarks);
}

ignoreSecondClicks();
makePlayable(board, (square) => answer(`square=${square}`));
onClick("show-answer", () => answer(SHOW_ME));
onClick("next-step", () => {
  pose(current + 1);
  part(`step-${current}`).focus({ preventScroll: true });
});
onClick("again", () => {
  found.length = 0;
  for (const name of ["again", "remarks"]) reveal(name, false);
  pose(0);
  part("step-0").focus({ preventScroll: true });
});
pose(0);
