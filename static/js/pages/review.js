/** The review of a finished round. */

import { Board } from "../board/board.js";
import { sideAt } from "../board/geometry.js";
import { makePlayable } from "../board/input.js";
import { capital, onClick, part, pause, reveal, startData } from "../dom.js";
import { ask } from "../http.js";
import { announce, complain } from "../notices.js";
import { branch, oneAtATime, queryOf } from "../play/referee.js";
import { Stepper } from "../play/stepper.js";
import { plainVerdict, verdict } from "../play/verdict.js";
import { Graph } from "../review/graph.js";
import { Retry } from "../review/retry.js";

const MARKS = {
  best: "best",
  kept: "kept the result",
  missed_win: "missed a win",
  lost: "lost the game",
};

/** @type {{round: Round, sides: Side[]}} */
const { round, sides } = startData();
const board = new Board(part("stage"), round.format);
const stepper = new Stepper(board, showStep);
/** @type {{moves: Judgement[], graph: Graph, retry: Retry} | null} */
let review = null;
let leftGameAt = 0;

/** @param {number} ply */
function numbered(ply) {
  return `${Math.floor(ply / 2) + 1}${ply % 2 ? "…" : "."} ${round.landed[ply]}`;
}

/** @param {Value} value */
function worth({ text, outcome }) {
  return outcome ? text : `gives ${text}`;
}

/** @param {Judgement[]} moves */
function marksOf(moves) {
  return moves.map(({ mark, proved }) => ({ tone: mark, text: MARKS[mark] + (proved ? "" : "?") }));
}

function showStep() {
  const isInGame = stepper.line === round;
  const isAtTheEnd = isInGame && stepper.ply === round.landed.length;
  part("status").textContent = isAtTheEnd ? verdict(round, sides) : plainVerdict(board.position);
  part("analyse").setAttribute("href", `/analysis/?${queryOf(board.position)}`);
  const move = isInGame && review?.moves[stepper.ply - 1];
  reveal("judgement", move);
  reveal("side-line", !isInGame);
  if (isInGame) review?.graph.point(stepper.ply);
  if (!move) return;
  const ply = stepper.ply - 1;
  const [better] = move.better_line;
  const likely = move.proved ? "" : "probably ";
  const heading = `${numbered(ply)}: ${likely}${MARKS[move.mark]}`;
  const comparison = `For ${capital(sideAt(ply))}, it ${worth(move.played)}.${better ? ` ${better} ${worth(move.best)}.` : ""}`;
  const text = [...move.reasons, comparison].join(" ");
  part("mark").textContent = heading;
  part("certainty").textContent = move.proved ? "proved" : "estimate";
  part("certainty").classList.toggle("proved", move.proved);
  part("reasons").textContent = text;
  reveal("better", better);
  announce(`${heading}. ${text}`);
}

/** @param {number} ply */
function showGame(ply) {
  stepper.marks = marksOf(review?.moves ?? []);
  stepper.show(round, ply);
}

async function showBetterLine() {
  const ply = (leftGameAt = stepper.ply) - 1;
  const line = await branch(round, ply, review?.moves[ply].better_line ?? []);
  stepper.marks = stepper.marks.slice(0, ply);
  stepper.show(line, ply);
  stepper.show(line, ply + 1);
  part("back-to-game").focus({ preventScroll: true });
}

async function load() {
  const bar = /** @type {HTMLProgressElement} */ (part("progress"));
  for (;;) {
    const report = await ask(`/review/${round.id}/progress/`, {}).catch((error) => ({
      problem: error.message,
    }));
    part("progress-text").textContent =
      report.problem ?? `Judged ${report.judged} of ${report.total} moves`;
    if (!report.problem && report.judged === report.total) return report;
    bar.value = (report.judged ?? 0) / round.landed.length;
    await pause(report.problem ? 3000 : 350);
  }
}

/** @param {{moves: Judgement[], turning_point: number | null}} report */
function present({ moves, turning_point: turningPoint }) {
  const mistakes = [...moves.entries()].filter(
    ([ply, move]) => move.better_line.length && (!sides.length || sides.includes(sideAt(ply))),
  );
  review = {
    moves,
    graph: new Graph(part("graph"), moves, showGame),
    retry: new Retry(stepper, round, mistakes, showGame),
  };
  reveal("waiting", false);
  reveal("report", true);
  reveal("turning-point", turningPoint !== null);
  reveal("no-turning-point", turningPoint === null);
  if (turningPoint !== null) {
    part("turning-point").textContent = `Turning point: ${numbered(turningPoint)}`;
    onClick("turning-point", () => showGame(turningPoint + 1));
  }
  showGame(turningPoint === null ? Infinity : turningPoint + 1);
}

const tryMove = oneAtATime(board, async (square) => board.isActive && review?.retry.try(square));
makePlayable(board, tryMove, { ownsArrows: false });
onClick("better", () => showBetterLine().catch(complain));
onClick("back-to-game", () => showGame(leftGameAt));
stepper.show(round);
load().then(present);
