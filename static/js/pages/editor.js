/** The editor: a piece stays on the square that is tapped, and the server finds an order. */

import { showAddress } from "../analysis/address-bar.js";
import { Board } from "../board/board.js";
import { emptyPosition } from "../board/geometry.js";
import { makePlayable } from "../board/input.js";
import { enable, onClick, optionalPart, part, startData } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { announce } from "../notices.js";

/** @type {{format: Format, pieces: Record<string, Side>, faulty: string[]}} */
const start = startData();
const pieces = new Map(Object.entries(start.pieces));
const weightless = { ...start.format, gravity: "off", cycle: [] };
const board = new Board(part("stage"), weightless);
let cleared = new Map(pieces);

/** @param {Side} side */
function squaresOf(side) {
  return [...pieces.keys()].filter((square) => pieces.get(square) === side);
}

/** What a tap leaves on a square. @param {string} square @returns {Side | undefined} */
function sideFor(square) {
  const tool = /** @type {HTMLInputElement} */ (part("tools").querySelector(":checked")).value;
  if (tool === "white" || tool === "black") return pieces.get(square) === tool ? undefined : tool;
  if (pieces.has(square)) return undefined;
  return squaresOf("white").length > squaresOf("black").length ? "black" : "white";
}

/** @param {string} square */
function tap(square) {
  const side = sideFor(square);
  if (side) pieces.set(square, side);
  else pieces.delete(square);
  announce(interpolate(wordsFor(side), { square }));
  cleared = new Map();
  showChange();
}

/** @param {Side | undefined} side */
function wordsFor(side) {
  if (!side) return gettext("%(square)s is empty.");
  return side === "white" ? gettext("White on %(square)s.") : gettext("Black on %(square)s.");
}

function showChange() {
  optionalPart("problem")?.classList.add("is-past");
  show();
}

function show() {
  const [white, black] = [squaresOf("white"), squaresOf("black")];
  // The board tells a piece's side from its turn, so a side with fewer passes. Nothing moved last.
  const turns = Array.from({ length: Math.max(white.length, black.length) + 1 });
  const landed = turns.flatMap((_, turn) => [white[turn] ?? "", black[turn] ?? ""]);
  board.show({ ...emptyPosition(weightless), moves: landed, landed });
  const fields = { white: white.join("-"), black: black.join("-") };
  for (const [side, squares] of Object.entries(fields))
    for (const input of document.querySelectorAll(`input[name=${side}]`))
      /** @type {HTMLInputElement} */ (input).value = squares;
  showAddress(
    `${location.pathname}?${new URLSearchParams({ format: start.format.name, ...fields })}`,
  );
  const counts = { white: white.length, black: black.length };
  // Translators: How many pieces each side has on the board.
  const words = gettext("White has %(white)s, Black has %(black)s");
  part("status").textContent = pieces.size
    ? interpolate(words, counts)
    : gettext("Tap a square to add a piece");
  const canUndo = !pieces.size && cleared.size > 0;
  // Translators: "them" is the pieces that were just cleared from the board.
  part("clear").textContent = canUndo ? gettext("Put them back") : gettext("Clear the board");
  enable("clear", canUndo || pieces.size > 0);
}

onClick("clear", () => {
  const back = pieces.size ? [] : [...cleared];
  cleared = new Map(pieces);
  pieces.clear();
  for (const [square, side] of back) pieces.set(square, side);
  showChange();
});

makePlayable(board, tap);
show();
// Translators: Read aloud for a piece that makes the position impossible.
const spoken = gettext("at fault");
board.mark({
  marks: start.faulty.map((square) => ({ square, tone: "played", text: "!", spoken })),
  runs: [],
});
