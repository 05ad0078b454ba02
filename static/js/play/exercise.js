/** What studies and puzzles share: playing a judged move out on the board. */

import { rewound } from "../board/geometry.js";
import { lastMoves } from "../board/speech.js";
import { part, pause } from "../dom.js";
import { announce } from "../notices.js";
import { playSound } from "../sound.js";

/** @typedef {import("../board/board.js").Board} Board */

const BETWEEN_MOVES = 650;
const LOOK_AT_A_SLIP = 1200;

/** A button here gives way to another, and a double click must not press that one too. */
export function ignoreSecondClicks() {
  addEventListener(
    "click",
    (event) => {
      if (event.detail < 2 || !(event.target instanceof Element)) return;
      if (!event.target.closest(".table-side .button")) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}

/** Show the moves that lead on to `position`, one at a time. @param {Board} board @param {Position} position */
export async function playOut(board, position) {
  board.setActive(false);
  for (let ply = board.position.landed.length + 1; ply <= position.landed.length; ply++) {
    playSound("move", board.show(rewound(position, ply)) ?? 0);
    announce(lastMoves(board));
    if (ply < position.landed.length) await pause(BETWEEN_MOVES);
  }
}

/** Show a wrong move, then take it back. @param {Board} board @param {Position} position @param {string} why */
export async function showSlip(board, position, why) {
  const before = board.position;
  await playOut(board, position);
  giveFeedback(why, "warning");
  playSound("refused", 0.4);
  await pause(LOOK_AT_A_SLIP);
  board.show(before);
  board.setActive(true);
}

/** @param {string} text @param {string} [tone] */
export function giveFeedback(text, tone = "") {
  Object.assign(part("feedback"), {
    textContent: text,
    className: `notice ${tone}`,
    hidden: !text,
  });
  if (text) announce(text);
}
