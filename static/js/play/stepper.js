import { rewound } from "../board/geometry.js";
import { isForAControl } from "../board/input.js";
import { lastMoves } from "../board/speech.js";
import { enable, onClick, part } from "../dom.js";
import { announce } from "../notices.js";
import { playSound } from "../sound.js";
import { showMoves } from "./move-list.js";

/** Steps a board back and forth through a line of moves, by button, list or arrow key. */
export class Stepper {
  ply = 0;
  isLocked = false;
  /** @type {{tone: string, text: string}[]} */
  marks = [];

  /** @param {import("../board/board.js").Board} board @param {() => void} onStep */
  constructor(board, onStep) {
    this.board = board;
    this.line = board.position;
    this.onStep = onStep;
    // The buttons are mirrored with the page, so their keys are too.
    const [backKey, forwardKey] =
      document.dir === "rtl" ? ["ArrowRight", "ArrowLeft"] : ["ArrowLeft", "ArrowRight"];
    /** @type {[button: string, key: string, target: () => number][]} */
    const steps = [
      ["first", "Home", () => 0],
      ["back", backKey, () => this.ply - 1],
      ["forward", forwardKey, () => this.ply + 1],
      ["last", "End", () => Infinity],
    ];
    for (const [button, , target] of steps) onClick(button, () => this.#step(target()));
    document.addEventListener("keydown", (event) => {
      const step = steps.find(([, key]) => key === event.key);
      if (!step || event.defaultPrevented || event.altKey || isForAControl(event)) return;
      event.preventDefault();
      this.#step(step[2]());
    });
  }

  /** @param {Position & {given_moves?: number}} line @param {number} [ply] */
  show(line, ply = Infinity) {
    const total = line.landed.length;
    this.line = line;
    this.ply = Math.max(0, Math.min(ply, total));
    const rest = this.board.show(rewound(line, this.ply));
    if (rest !== null) playSound("move", rest);
    showMoves(part("moves"), line.landed, {
      ply: this.ply,
      given: line.given_moves,
      marks: this.marks,
      onSelect: (to) => this.#step(to),
    });
    for (const button of ["first", "back"]) enable(button, this.ply > 0 && !this.isLocked);
    for (const button of ["forward", "last"]) enable(button, this.ply < total && !this.isLocked);
    announce(lastMoves(this.board));
    this.onStep();
  }

  /** @param {number} ply */
  #step(ply) {
    if (!this.isLocked) this.show(this.line, ply);
  }
}
