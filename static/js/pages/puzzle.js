import { Board } from "../board/board.js";
import { sideAt } from "../board/geometry.js";
import { makePlayable } from "../board/input.js";
import { onClick, optionalPart, part, pause, reveal, startData } from "../dom.js";
import { ask } from "../http.js";
import { asParagraph, gettext, interpolate, ngettext, pgettext } from "../i18n.js";
import { complain } from "../notices.js";
import { giveFeedback, ignoreSecondClicks, playOut, showSlip } from "../play/exercise.js";
import { oneAtATime, queryOf } from "../play/referee.js";
import { playSound } from "../sound.js";

const BETWEEN_ASKS = 200;

/**
 * A shipped puzzle has a `length`, and a player's own has a `task`.
 * @type {{position: Position, length?: number, task?: string, solved?: Position | null}}
 */
const { position: start, length, task, solved } = startData();
const board = new Board(part("stage"), start.format);
/** The solver's own right moves so far. @type {string[]} */
let played = [];
/** For each move that was shown, how many came before it. @type {Set<number>} */
const shown = new Set();

/** @param {string[]} moves @param {Record<string, string>} [extra] @returns {Promise<any>} */
async function submit(moves, extra = {}) {
  const answer = await ask("attempt/", {
    moves: moves.join(" "),
    directions: board.position.directions.join(" "),
    ...(shown.size ? { shown: "yes" } : {}),
    ...extra,
  });
  if (answer.is_pending) return pause(BETWEEN_ASKS).then(() => submit(moves, extra));
  for (const figure of ["rating", "streak", "daily_streak"])
    optionalPart(figure.replace("_", "-"))?.replaceChildren(String(answer[figure]));
  return answer;
}

function pose() {
  played = [];
  shown.clear();
  board.show(start);
  giveFeedback("");
  prompt(length);
}

/** @param {number} [moves] how many are left */
function prompt(moves = 1) {
  const words =
    sideAt(start.landed.length) === "white"
      ? ngettext("White to play and win in %(moves)s", "White to play and win in %(moves)s", moves)
      : ngettext("Black to play and win in %(moves)s", "Black to play and win in %(moves)s", moves);
  setStatus(task ?? interpolate(words, { moves }), { isOver: false });
}

/** @param {string} status @param {{isOver: boolean}} state */
function setStatus(status, { isOver }) {
  part("status").textContent = status;
  board.setActive(!isOver);
  reveal("solving", !isOver);
  reveal("solved", isOver);
}

/** @param {string} text */
function finish(text) {
  if (shown.size) {
    setStatus(gettext("That is the solution"), { isOver: true });
    const unaided = gettext("It counts as solved once you play it unaided.");
    giveFeedback(task ? text : asParagraph(text, unaided));
  } else {
    setStatus(gettext("Solved!"), { isOver: true });
    giveFeedback(text, "success");
    playSound("win", 0.4);
  }
  part("next").focus({ preventScroll: true });
}

/** @param {Position} ending */
function showSolved(ending) {
  board.show(ending);
  setStatus(pgettext("a puzzle", "Solved"), { isOver: true });
  const line = ending.landed.slice(start.landed.length).join(" ");
  const words = gettext("You have solved this one. The main line is %(line)s.");
  giveFeedback(interpolate(words, { line }), "success");
}

ignoreSecondClicks();
makePlayable(
  board,
  oneAtATime(board, async (square) => {
    if (!board.isActive) return;
    const answer = await submit([...played, square]);
    const { is_right: isRight, position, text, reasons = [], moves_left: movesLeft } = answer;
    if (!isRight)
      return showSlip(board, position, asParagraph(text, ...reasons, gettext("Try again.")));
    const isFound = !shown.has(played.length);
    played.push(square);
    await playOut(board, position);
    if (!movesLeft) return finish(text);
    const praise = pgettext("a correct move", "Right.");
    giveFeedback(isFound ? asParagraph(praise, text) : text, isFound ? "success" : "");
    prompt(movesLeft);
  }),
);

onClick("show-answer", async () => {
  if (!board.isActive) return;
  const step = played.length;
  const { answer } = await submit(played, { reveal: "yes" }).catch((problem) => {
    complain(problem);
    return {};
  });
  if (!answer || step !== played.length) return;
  shown.add(step);
  board.annotate(new Map([[answer, { text: "★", tone: "hint", spoken: gettext("the answer") }]]));
  giveFeedback(interpolate(gettext("Play %(square)s."), { square: answer }));
});
onClick("again", () => {
  pose();
  part("show-answer").focus({ preventScroll: true });
});

part("analyse").setAttribute("href", `/analysis/?${queryOf(start)}`);
if (solved) showSolved(solved);
else pose();
