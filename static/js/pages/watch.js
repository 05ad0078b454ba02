/** The computer against itself. A worker plays ahead, and the page shows a move at a time. */

import { Board } from "../board/board.js";
import { rewound } from "../board/geometry.js";
import { makePlayable } from "../board/input.js";
import { enable, onClick, part, pause, startData } from "../dom.js";
import { ask } from "../http.js";
import { gettext } from "../i18n.js";
import { say } from "../notices.js";
import { queryOf } from "../play/referee.js";
import { Stepper } from "../play/stepper.js";
import { plainVerdict } from "../play/verdict.js";

const MOVE_MS = 800;
const POLL_MS = 500;

const board = new Board(part("stage"), startData());
/** The round as far as the worker has played it. */
let line = board.position;
let isPlaying = true;
let shownPly = 0;

const stepper = new Stepper(board, () => {
  if (stepper.ply !== shownPly) setPlaying(false); // the watcher has stepped by hand
  shownPly = stepper.ply;
  part("status").textContent = plainVerdict(board.position);
  part("analyse").setAttribute("href", `/analysis/?${queryOf(line, stepper.ply)}`);
  enable("pause", !board.position.result);
});

/** @param {boolean} isWanted */
function setPlaying(isWanted) {
  isPlaying = isWanted;
  part("pause").textContent = isPlaying ? gettext("Pause") : gettext("Play on");
}

async function fetchMoves() {
  while (!line.result) {
    try {
      const { position } = await ask(part("pause").dataset.movesAt ?? "", {});
      if (position?.landed.length > line.landed.length) line = position;
      say("trouble", "");
    } catch (problem) {
      say("trouble", /** @type {Error} */ (problem).message);
      await pause(8 * POLL_MS);
    }
    await pause(POLL_MS);
  }
}

function showNextMove() {
  if (!isPlaying || shownPly >= line.landed.length) return;
  shownPly += 1;
  // The list of moves must not give away those still to come.
  stepper.show(rewound(line, Math.max(shownPly, stepper.line.landed.length)), shownPly);
}

makePlayable(board, () => {}, { ownsArrows: false }); // so that a screen reader can explore it
onClick("pause", () => setPlaying(!isPlaying));
stepper.show(line);
setInterval(showNextMove, MOVE_MS);
fetchMoves();
