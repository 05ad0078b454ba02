/** The review of a finished round. */

import { Board } from "../board/board.js";
import { sideAt } from "../board/geometry.js";
import { makePlayable } from "../board/input.js";
import { onClick, part, pause, reveal, startData } from "../dom.js";
import { ask } from "../http.js";
import { formatPercent, gettext, interpolate, ngettext } from "../i18n.js";
import { oneAtATime, queryOf } from "../play/referee.js";
import { Stepper } from "../play/stepper.js";
import { plainVerdict, verdict } from "../play/verdict.js";
import { BestLine } from "../review/best-line.js";
import { Commentary } from "../review/commentary.js";
import { Graph } from "../review/graph.js";
import { isError, numbered } from "../review/labels.js";
import { Retry } from "../review/retry.js";

const SETTLED = 200; // browsers refuse to rewrite the address as fast as a held key steps

/** @type {{round: Round, sides: Side[]}} */
const { round, sides } = startData();
const board = new Board(part("stage"), round.format);
const stepper = new Stepper(board, showStep);
/** @type {{commentary: Commentary, graph: Graph, retry: Retry, bestLine: BestLine} | null} */
let review = null;
let addressTimer = 0;

/** The address ends in `#7` when seven moves are on the board. */
function plyInAddress() {
  return /^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : null;
}

function showStep() {
  const { line, ply } = stepper;
  const isAtTheEnd = line === round && ply === round.landed.length;
  part("status").textContent = isAtTheEnd ? verdict(round, sides) : plainVerdict(board.position);
  part("analyse").setAttribute(
    "href",
    `/analysis/?${queryOf(line, ply)}&${part("analyse").dataset.facts}`,
  );
  review?.commentary.update();
  review?.bestLine.update();
  if (!review || line !== round) return;
  review.graph.point(ply);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#${ply}`), SETTLED);
}

/** @returns {Promise<ReviewReport>} */
async function load() {
  const bar = /** @type {HTMLProgressElement} */ (part("progress"));
  for (;;) {
    const report = await ask(`/review/${round.id}/progress/`, {}).catch((error) => ({
      problem: error.message,
    }));
    part("progress-text").textContent =
      report.problem ??
      interpolate(
        ngettext(
          "Judged %(judged)s of %(total)s move",
          "Judged %(judged)s of %(total)s moves",
          report.total,
        ),
        report,
      );
    if (!report.problem && report.judged === report.total) return report;
    bar.value = (report.judged ?? 0) / round.landed.length;
    await pause(report.problem ? 2500 : 350);
  }
}

/** @param {ReviewReport["accuracy"]} accuracy null for a side that made too few moves */
function showAccuracy(accuracy) {
  const { white, black } = accuracy;
  let words = gettext("Accuracy: White %(white)s, Black %(black)s");
  if (black === null) words = gettext("Accuracy: White %(white)s");
  else if (white === null) words = gettext("Accuracy: Black %(black)s");
  part("accuracy").textContent = interpolate(words, {
    white: formatPercent((white ?? 0) / 100),
    black: formatPercent((black ?? 0) / 100),
  });
  reveal("accuracy-line", white !== null || black !== null);
}

/** @param {ReviewReport} report */
function present({ moves, summary, accuracy, turning_point: turningPoint }) {
  const commentary = new Commentary(stepper, round, moves);
  const showGame = (/** @type {number} */ ply) => commentary.showGame(ply);
  const errors = [...moves.entries()].filter(([, move]) => isError(move));
  const mine = errors.filter(([ply]) => !sides.length || sides.includes(sideAt(ply)));
  review = {
    commentary,
    graph: new Graph(part("graph"), moves, showGame),
    retry: new Retry(stepper, round, mine, showGame),
    bestLine: new BestLine(stepper, (...where) => commentary.showBestLine(...where), 1),
  };
  part("summary").textContent = summary;
  showAccuracy(accuracy);
  part("retry").textContent = sides.length
    ? gettext("Retry my mistakes")
    : gettext("Retry the mistakes");
  reveal("waiting", false);
  reveal("report", true);
  reveal("figure", moves.length);
  reveal("turning-point", turningPoint !== null);
  if (turningPoint !== null) {
    part("turning-point").textContent = interpolate(gettext("Turning point: %(move)s"), {
      move: numbered(round, turningPoint),
    });
    onClick("turning-point", () => {
      showGame(turningPoint + 1);
      scrollTo({ top: 0 });
    });
  }
  const lesson = turningPoint ?? mine.at(-1)?.[0] ?? Infinity;
  showGame(plyInAddress() ?? lesson + 1);
  addEventListener("hashchange", () => stepper.isLocked || showGame(plyInAddress() ?? stepper.ply));
}

const tryMove = oneAtATime(board, async (square) => board.isActive && review?.retry.try(square));
makePlayable(board, tryMove, { ownsArrows: false });
stepper.show(round, plyInAddress() ?? Infinity);
load().then(present);
