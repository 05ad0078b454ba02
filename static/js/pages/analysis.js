/** The analysis board: lines of play, and what every move is worth. */

import { Board } from "../board/board.js";
import { makePlayable } from "../board/input.js";
import { enable, formPart, make, part, pause, reveal, startData } from "../dom.js";
import { ask } from "../http.js";
import { branch, oneAtATime, queryOf } from "../play/referee.js";
import { Stepper } from "../play/stepper.js";
import { plainVerdict } from "../play/verdict.js";

const MOST_NOTES = 20;

/** @type {Position[]} */
const lines = [startData()];
const board = new Board(part("stage"), lines[0].format);
const stepper = new Stepper(board, showPosition);
let latestQuestion = 0;

/** @param {Position} line @param {Position} start */
function continues(line, start) {
  return (
    start.landed.every((square, ply) => line.landed[ply] === square) &&
    start.directions.every((way, pair) => line.directions[pair] === way)
  );
}

const play = oneAtATime(board, async (square) => {
  const next = await branch(stepper.line, stepper.ply, [square]);
  const known = [stepper.line, ...lines].find((line) => continues(line, next));
  if (!known) {
    const shorter = lines.findIndex((line) => continues(next, line));
    lines[shorter < 0 ? lines.length : shorter] = next;
  }
  stepper.show(known ?? next, next.landed.length);
});

function showPosition() {
  const { position } = board;
  const query = queryOf(position);
  history.replaceState(null, "", `/analysis/?${query}`);
  part("status").textContent = plainVerdict(position);
  part("export-text").setAttribute("href", `/analysis/export.txt?${query}`);
  part("export-json").setAttribute("href", `/analysis/export.json?${query}`);
  formPart("play-on").action = `/analysis/play/?${query}`;
  enable("play-on-button", !position.result);
  board.setActive(!position.result);
  showLines();
  showValues(query, ++latestQuestion);
}

function showLines() {
  reveal("variations", lines.length > 1);
  part("lines").replaceChildren(
    ...lines.map((line, index) => {
      const fork = Math.max(
        line.landed.findIndex((square, ply) => square !== lines[0].landed[ply]),
        0,
      );
      const text = index
        ? `${Math.floor(fork / 2) + 1}${fork % 2 ? "…" : "."} ${line.landed.slice(fork, fork + 6).join(" ")}`
        : "Main line";
      const button = make("button", line === stepper.line ? { "aria-current": "true" } : {}, text);
      button.addEventListener("click", () => stepper.show(line, index ? fork + 1 : Infinity));
      return make("li", {}, button);
    }),
  );
}

/** @param {string} query @param {number} question */
async function showValues(query, question) {
  const note = part("values-note");
  part("values").replaceChildren();
  note.textContent = board.position.result ? "The game is over." : "Working it out…";
  // The first pause lets someone step through quickly without asking about every position.
  for (let wait = 120; !board.position.result; wait = Math.min(wait * 1.4, 1500)) {
    await pause(wait);
    if (question !== latestQuestion) return;
    const answer = await ask(`/analysis/values/?${query}`, {}).catch((error) => ({
      problem: error.message,
    }));
    if (question !== latestQuestion) return;
    if (answer.problem) note.textContent = answer.problem;
    if (answer.values) return listValues(Object.entries(answer.values));
  }
}

/** @param {[string, Value][]} values best first */
function listValues(values) {
  part("values-note").textContent =
    "“Wins in 3” counts the winner’s own moves. A percentage is the mover’s chances.";
  part("values").replaceChildren(
    ...values.map(([square, { text, outcome }]) => {
      const badge = make(
        "span",
        { class: `badge ${outcome ? "proved" : ""}` },
        outcome ? "proved" : "estimate",
      );
      const button = make("button", {}, make("b", {}, square), " ", text, " ", badge);
      button.addEventListener("click", () => play(square));
      return make("li", {}, button);
    }),
  );
  board.annotate(
    new Map(
      values.slice(0, MOST_NOTES).map(([square, { text, outcome, moves }]) => {
        const short = outcome
          ? { win: `W${moves}`, loss: `L${moves}`, draw: "=" }[outcome]
          : text.replace(/\D/g, "");
        return [square, { text: short, tone: outcome ?? "estimate", spoken: text }];
      }),
    ),
  );
}

makePlayable(board, play, { ownsArrows: false });
stepper.show(lines[0]);
