/** The analysis board: lines of play, and what every move is worth. */

import { showAddress } from "../analysis/address-bar.js";
import { Lines } from "../analysis/lines.js";
import { linesQuery, positionQuery } from "../analysis/query.js";
import { Source } from "../analysis/source.js";
import { offer } from "../analysis/sharing.js";
import { Values } from "../analysis/values.js";
import { Board } from "../board/board.js";
import { sideAt } from "../board/geometry.js";
import { makePlayable } from "../board/input.js";
import { enable, formPart, make, onClick, part, reveal, startData } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { complain, confirmed } from "../notices.js";
import { branch, oneAtATime } from "../play/referee.js";
import { Stepper } from "../play/stepper.js";
import { plainVerdict } from "../play/verdict.js";
import { BestLine } from "../review/best-line.js";
import { offerReview } from "../review/keeping.js";

const LONGEST_TEXT_BESIDE_A_FILE = 10_000;

/** @type {{lines: Position[], current: number, ply: number, facts: Record<string, string>, limits: Lines["limits"]}} */
const start = startData();
const lines = new Lines(start.lines, start.limits);
const source = new Source(start.lines[0], start.facts);
const board = new Board(part("stage"), start.lines[0].format);
const stepper = new Stepper(board, showPosition);
const play = oneAtATime(board, async (square) => {
  const next = await branch(stepper.line, stepper.ply, [square]);
  stepper.show(lines.add(next, stepper.line), next.landed.length);
});
const values = new Values(board, play);
const bestLine = new BestLine(stepper, (line, ply) =>
  stepper.show(lines.addAside(line, stepper.line), ply),
);

function showPosition() {
  const { position } = board;
  const query = linesQuery(lines.all, lines.all.indexOf(stepper.line), stepper.ply);
  const facts = source.factsOf([stepper.line]);
  for (const [name, fact] of Object.entries(source.factsOf(lines.all))) query.set(name, fact);
  showAddress(`/analysis/?${query}`);
  offer(stepper.line, query, facts);
  offerReview(stepper.line, facts);
  offerEditor(position);
  reveal("guessed", facts.guessed);
  reveal("names", facts.white || facts.black);
  reveal("other-rule", facts.rule);
  part("status").textContent = plainVerdict(position);
  formPart("play-on").action = `/analysis/play/?${query}`;
  part("play-on-button").toggleAttribute("disabled", Boolean(position.result));
  reveal("play-on-note", position.result);
  offerToPeople(position);
  board.setActive(!position.result);
  showLines();
  values.refresh();
  bestLine.update();
}

/** @param {Position} position */
function offerEditor({ format, landed }) {
  const query = new URLSearchParams({ format: format.name });
  for (const side of ["white", "black"])
    query.set(side, landed.filter((_, ply) => sideAt(ply) === side).join("-"));
  /** @type {HTMLAnchorElement} */ (part("to-editor")).search = String(query);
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
  const words = gettext("Delete %(square)s and every move after it?");
  const question = interpolate(words, { square: position.landed.at(-1) });
  if (lines.goOnFrom(position) && !(await confirmed(question, gettext("Delete")))) return;
  stepper.show(lines.cut(position), position.landed.length - 1);
});

// A file far past the limit would be turned away before the form could explain.
part("file").addEventListener("change", ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  const most = Number(input.dataset.mostBytes);
  if ((input.files?.[0]?.size ?? 0) <= most) return;
  input.value = "";
  const words = gettext("That file is too large: the limit is %(most)d KB. Split it.");
  complain(interpolate(words, { most: most / 1000 }));
});

// The file takes the text's place, and a long text beside it would be too much to send.
formPart("import").addEventListener("formdata", ({ formData }) => {
  const isLong = String(formData.get("text")).length > LONGEST_TEXT_BESIDE_A_FILE;
  if (isLong && /** @type {File} */ (formData.get("file")).name) formData.delete("text");
});

if (location.hash === "#import") part("bring").toggleAttribute("open", true);
makePlayable(board, play, { ownsArrows: false });
stepper.show(lines.all[start.current], start.ply);
