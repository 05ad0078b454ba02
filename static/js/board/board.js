import { draw, make } from "../dom.js";
import { gettext, interpolate, pgettext } from "../i18n.js";
import { Arrows } from "./arrows.js";
import { showCompass } from "./compass.js";
import {
  afterPick,
  emptyPosition,
  entryOf,
  isFixed,
  isSliding,
  pathOf,
  placeOf,
  sideAt,
  squareAt,
  winningRuns,
} from "./geometry.js";
import { drawMark, drawNote, overlay, pathThrough, UNMARKED } from "./marks.js";
import { keepMeasured } from "./measure.js";
import { fall, shake } from "./motion.js";
import { inTurn } from "./words.js";

/** @typedef {{text: string, tone: string, spoken: string}} Note */

/** @type {Record<string, string>} */
const CONTENTS = {
  white: pgettext("what is on a square", "white"),
  black: pgettext("what is on a square", "black"),
  empty: pgettext("what is on a square", "empty"),
};

/** The one board. It draws positions; `input.js` makes it playable. */
export class Board {
  /** How the compass names whoever opens a spell. @type {((side: Side) => string) | null} */
  opens = null;
  /** @type {Map<string, HTMLElement>} */
  squares = new Map();
  /** @type {Map<string, Note>} */
  #notes = new Map();
  #marking = UNMARKED;
  /** @type {string | null} */
  #aim = null;
  /** @type {string[]} */
  #sent = [];
  #isActive = false;
  #isFirstShowing = true;

  /**
   * @param {HTMLElement} stage
   * @param {Format} format
   * @param {{rowsFromTop?: boolean, isPicture?: boolean}} [options] a picture is only to look at
   */
  constructor(stage, format, { rowsFromTop = false, isPicture = false } = {}) {
    this.format = format;
    this.rowsFromTop = rowsFromTop;
    this.isPicture = isPicture;
    this.position = emptyPosition(format);
    const columns = [...Array(format.width).keys()];
    const rows = [...Array(format.height).keys()].reverse();
    const title = interpolate(gettext("Board, %(width)s columns by %(height)s rows"), {
      width: format.width,
      height: format.height,
    });
    this.grid = make(
      "div",
      {
        class: "board",
        ...(isPicture ? {} : { role: "grid", "aria-label": title, "data-board": "" }),
      },
      ...rows.map((row) =>
        make(
          "div",
          isPicture ? {} : { role: "row" },
          ...columns.map((column) => this.#square(column, row)),
        ),
      ),
    );
    this.strike = overlay(format, "strike");
    this.runs = overlay(format, "runs");
    const ranks = labels(
      "ranks",
      rows.map((row) => this.nameOf(squareAt(0, row)).slice(1)),
    );
    const files = labels(
      "files",
      columns.map((column) => squareAt(column, 0)[0]),
    );
    this.frame = make(
      "div",
      { class: "frame" },
      this.grid,
      this.strike,
      this.runs,
      ...(isPicture ? [] : [ranks, files]),
    );
    this.frame.ariaHidden = String(isPicture);
    this.arrows = new Arrows(this.frame, format);
    stage.style.setProperty("--columns", String(format.width));
    stage.style.setProperty("--rows", String(format.height));
    stage.replaceChildren(this.frame);
    keepMeasured(stage);
  }

  /** A square as this board's reader knows it. @param {string} square */
  nameOf(square) {
    const [column, row] = placeOf(square);
    return this.rowsFromTop ? squareAt(column, this.format.height - 1 - row) : square;
  }

  /**
   * Returns the seconds until a new piece comes to rest, or null if there is no new piece.
   * @param {Position} position
   */
  show(position) {
    const { landed, moves, winning_line: line } = position;
    const before = this.position.landed;
    const kept = landed.findIndex((square, ply) => square !== before[ply]);
    const isProgress = !this.#isFirstShowing && kept === before.length && landed.length - kept <= 2;
    this.position = position;
    this.#isFirstShowing = false;
    if (kept >= 0 || landed.length !== before.length)
      [this.#notes, this.#marking] = [new Map(), UNMARKED];

    let rest = null;
    for (const [square, cell] of this.squares) {
      const ply = landed.indexOf(square);
      const piece = this.#setPiece(cell, ply < 0 ? null : sideAt(ply));
      piece?.classList.toggle("is-last", ply === landed.length - 1);
      piece?.classList.toggle("is-winning", line.includes(square));
      if (piece && isProgress && ply >= kept)
        rest = fall(piece, entryOf(this.format, moves[ply]), square);
    }
    this.#drawStrike();
    this.arrows.point(position.direction);
    this.#decorate();
    if (!this.isPicture) this.#publish();
    return rest;
  }

  /** Whether to preview moves. @param {boolean} isActive */
  setActive(isActive) {
    this.#isActive = isActive;
    this.grid.classList.toggle("is-active", isActive);
    this.#preview();
  }

  get isActive() {
    return this.#isActive;
  }

  /** Preview a pick. @param {string | null} square */
  aim(square) {
    this.#aim = square;
    this.#preview();
  }

  /** Hold picks in view until the server has answered. @param {string[]} squares */
  hold(squares) {
    this.#sent = [...squares];
    this.#preview();
  }

  /** Notes stay until the pieces change. @param {Map<string, Note>} notes */
  annotate(notes) {
    this.#notes = notes;
    this.#decorate();
  }

  /** Marks too stay until the pieces change. @param {import("./marks.js").Marking} marking */
  mark(marking) {
    this.#marking = marking;
    this.#decorate();
  }

  refuse() {
    shake(this.frame);
  }

  /** @param {number} column @param {number} row */
  #square(column, row) {
    const square = squareAt(column, row);
    const hooks = { role: "gridcell", tabindex: "-1", "data-square": square };
    const cell = make("div", { class: "square", ...(this.isPicture ? {} : hooks) });
    this.squares.set(square, cell);
    return cell;
  }

  /** @param {HTMLElement} cell @param {Side | null} side @returns {HTMLElement | null} */
  #setPiece(cell, side) {
    if (!cell.querySelector(`.piece.${side}`)) {
      cell.querySelector(".piece")?.remove();
      if (side) cell.append(make("span", { class: `piece ${side}` }));
    }
    if (side && !this.isPicture) cell.dataset.piece = side;
    else delete cell.dataset.piece;
    return cell.querySelector(".piece");
  }

  #drawStrike() {
    const d = pathThrough(this.format, winningRuns(this.position));
    if (d === (this.strike.firstElementChild?.getAttribute("d") ?? "")) return;
    this.strike.replaceChildren(...(d ? [draw("path", { d }), draw("path", { d })] : []));
  }

  #decorate() {
    const { landed, winning_line: line } = this.position;
    const d = pathThrough(this.format, this.#marking.runs);
    this.runs.replaceChildren(...(d ? [draw("path", { d })] : []));
    for (const old of this.grid.querySelectorAll(".note, .mark")) old.remove();
    for (const [square, cell] of this.squares) {
      const note = this.#notes.get(square);
      const marks = this.#marking.marks.filter((mark) => mark.square === square);
      cell.append(...marks.map(drawMark));
      if (note) cell.append(drawNote(note));
      if (this.isPicture) continue;
      const landing = pathOf(this.position, square).at(-1);
      const slides = landing && landing !== square && !cell.dataset.piece && !this.position.result;
      const facts = [
        this.nameOf(square),
        CONTENTS[cell.dataset.piece ?? "empty"],
        square === landed.at(-1) && pgettext("of a square", "last move"),
        line.includes(square) && pgettext("of a square", "winning line"),
        // Translators: Where a piece that is played on this square would come to rest.
        slides && interpolate(gettext("lands on %(square)s"), { square: this.nameOf(landing) }),
        note?.spoken,
        ...marks.map((mark) => mark.spoken),
      ];
      cell.ariaLabel = inTurn(facts.flatMap((fact) => fact || []));
    }
    this.#preview();
  }

  #preview() {
    for (const cell of this.grid.querySelectorAll(".in-path, .is-origin"))
      cell.className = "square";
    for (const ghost of this.grid.querySelectorAll(".ghost")) ghost.remove();
    const pick = this.#sent[0] ?? (this.#isActive ? this.#aim : null);
    const path = pick ? pathOf(this.position, pick) : [];
    if (!pick || !path.length) return;
    const entry = entryOf(this.format, pick);
    const lane = [...this.squares.keys()].filter(
      (square) => entryOf(this.format, square) === entry,
    );
    for (const square of isFixed(this.format) ? lane : path)
      this.squares.get(square)?.classList.add("in-path");
    if (isSliding(this.format)) this.squares.get(pick)?.classList.add("is-origin");
    const { landed } = (this.#sent.length ? this.#sent : [pick]).reduce(afterPick, this.position);
    for (let ply = this.position.landed.length; ply < landed.length; ply++) {
      const look = `ghost ${sideAt(ply)} ${this.#sent.length ? "is-sent" : ""}`;
      this.squares.get(landed[ply])?.append(make("span", { class: look }));
    }
  }

  /** The hooks that other programs rely on. */
  #publish() {
    const { landed, direction, result } = this.position;
    Object.assign(this.grid.dataset, { ply: landed.length, direction: direction ?? "" });
    if (result) this.grid.dataset.result = result;
    else delete this.grid.dataset.result;
    showCompass(this.position, this.opens);
  }
}

/** @param {string} name @param {string[]} texts */
function labels(name, texts) {
  return make(
    "div",
    { class: name, "aria-hidden": "true" },
    ...texts.map((text) => make("span", {}, text)),
  );
}
