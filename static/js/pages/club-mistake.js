/** A real mistake for the projector: first the question, and then what was played. */

import { Board } from "../board/board.js";
import { makePlayable } from "../board/input.js";
import { UNMARKED } from "../board/marks.js";
import { onSingleClick, part, reveal, startData } from "../dom.js";
import { asParagraph, gettext, interpolate } from "../i18n.js";
import { markingOfMove } from "../review/marking.js";

/** @type {{before: Position, after: Position, judgement: Judgement | null}} */
const { before, after, judgement } = startData();
const board = new Board(part("stage"), before.format);
const advice = part("words").textContent;
const played = interpolate(gettext("The move played was %(square)s."), {
  square: after.landed[before.landed.length],
});

/** @param {boolean} isAnswered */
function show(isAnswered) {
  board.show(isAnswered ? after : before);
  board.mark(isAnswered && judgement ? markingOfMove(judgement, after) : UNMARKED);
  part("words").textContent = isAnswered
    ? asParagraph(played, ...(judgement?.reasons ?? []))
    : advice;
  reveal("reveal", !isAnswered);
  reveal("conceal", isAnswered);
  part(isAnswered ? "conceal" : "reveal").focus({ preventScroll: true });
}

makePlayable(board, () => {}, { ownsArrows: false }); // so that a screen reader can explore it
onSingleClick("reveal", () => show(true));
onSingleClick("conceal", () => show(false));
board.show(before);
