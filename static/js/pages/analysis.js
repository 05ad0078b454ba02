/** The analysis board: lines of play, and what every move is worth. */

import { showAddress } from "../analysis/address-bar.js";
import { Lines } from "../analysis/lines.js";
import { linesQuery, positionQuery } from "../analysis/query.js";
import { offer } from "../analysis/sharing.js";
import { Values } from "../analysis/values.js";
import { Board } from "../board/board.js";
import { makePlayable } from "../board/input.js";
import { enable, formPart, make, onClick, part, reveal, startData } from "../dom.js";
import { complain, confirmed } from "../notices.js";
import { branch, oneAtATime } from "../play/referee.js";
import { Stepper } from "../play/stepper.js";
import { plainVerdict } from "../play/verdict.js";

const MOST_FILE_BYTES = 60_000; // past this, the form itself would be too large to send

/** @type {{lines: Position[], current: number, ply: number, limits: Lines["limits"]}} */
const start = startData();
const lines = new Lines(start.lines, start.limits);
const board = new Board(part("stage"), start.lines[0].format);
const stepper = new Stepper(board, showPosition);
const play = oneAtATime(board, async (square) => {
  const next = await branch(stepper.line, stepper.ply, [square]);
  stepper.show(lines.add(next, stepper.line), next.landed.length);
});
const values = new Values(board, play);

function showPosition() {
  const { position } = board;
  const query = linesQuery(lines.all, lines.all.indexOf(stepper.line), stepper.ply);
  showAddress(`/analysis/?${query}`);
  offer(stepper.line, query);
  part("status").textContent = plainVerdict(position);
  formPart("play-on").action = `/analysis/play/?${query}`;
  part("play-on-button").toggleAttribute("disabled", Boolean(position.result));
  reveal("play-on-note", position.result);
  offerToPeople(position);
  board.setActive(!position.result);
  showLines();
  values.refresh();
}

/** Each link leads to a form that starts from the position shown. @param {Position} position */
function offerToPeople(position) {
  reveal("with-people", !position.result);
  for (const link of part("with-people").querySelectorAll("a"))
    link.search = String(positionQuery(position, { opponent: link.dataset.opponent ?? "" }));
}

function showLines() {
  const hadFocus = part("lines").contains(document.activeElement);
  const buttons = lines.all.map((line, index) => {
    const { name, ply } = lines.describe(index);
    const button = make("button", line === stepper.line ? { "aria-current": "true" } : {}, name);
    button.addEventListener("click", () => stepper.show(line, ply));
    return button;
  });
  part("lines").replaceChildren(...buttons.map((button) => make("li", {}, button)));
  if (hadFocus) buttons[lines.all.indexOf(stepper.line)].focus({ preventScroll: true });
  reveal("lines", lines.all.length > 1);
  reveal("no-lines", lines.all.length === 1);
  enable("promote", stepper.line !== lines.all[0]);
  enable("cut", stepper.ply > 0);
}

onClick("promote", () => {
  lines.promote(stepper.line);
  showPosition();
});

onClick("cut", async () => {
  const { position } = board;
  const question = `Delete ${position.landed.at(-1)} and every move after it?`;
  if (lines.goOnFrom(position) && !(await confirmed(question, "Delete"))) return;
  stepper.show(lines.cut(position), position.landed.length - 1);
});

part("file").addEventListener("change", async ({ target }) => {
  const [file] = /** @type {HTMLInputElement} */ (target).files ?? [];
  if (file?.size > MOST_FILE_BYTES) complain("That file is too large to be one game.");
  else if (file) formPart("import").text.value = await file.text();
});

makePlayable(board, play, { ownsArrows: false });
stepper.show(lines.all[start.current], start.ply);
