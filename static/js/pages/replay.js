/** A record, for its players and for the admin. */

import { Board } from "../board/board.js";
import { makePlayable } from "../board/input.js";
import { optionalPart, part, startData } from "../dom.js";
import { queryOf } from "../play/referee.js";
import { Stepper } from "../play/stepper.js";
import { plainVerdict, verdict } from "../play/verdict.js";

/** @type {Round} */
const round = startData();
const board = new Board(part("stage"), round.format);
const stepper = new Stepper(board, () => {
  const isAtTheEnd = round.ending && stepper.ply === round.landed.length;
  part("status").textContent = isAtTheEnd ? verdict(round, []) : plainVerdict(board.position);
  const link = optionalPart("analyse");
  link?.setAttribute("href", `/analysis/?${queryOf(round, stepper.ply)}&${link.dataset.facts}`);
});
makePlayable(board, () => {}, { ownsArrows: false }); // so that a screen reader can explore it
stepper.show(round);
