import { rewound, sideAt } from "../board/geometry.js";
import { capital, onClick, part, pause, reveal } from "../dom.js";
import { announce } from "../notices.js";
import { branch } from "../play/referee.js";
import { playSound } from "../sound.js";

/** "Retry my mistakes": each position again, until the reader finds a move that holds. */
export class Retry {
  isRunning = false;
  #index = 0;

  /**
   * @param {import("../play/stepper.js").Stepper} stepper
   * @param {Round} round
   * @param {[ply: number, judgement: Judgement][]} mistakes
   * @param {(ply: number) => void} onFinish
   */
  constructor(stepper, round, mistakes, onFinish) {
    this.onFinish = onFinish;
    this.stepper = stepper;
    this.round = round;
    this.mistakes = mistakes;
    reveal("retry", mistakes.length);
    onClick("retry", () => this.#pose(0));
    onClick("retry-next", () => this.#pose(this.#index + 1));
    onClick("retry-stop", () => this.#pose(Infinity));
    onClick(
      "retry-answer",
      () => stepper.board.isActive && this.try(mistakes[this.#index][1].better_line[0]),
    );
  }

  /** @param {string} square */
  async try(square) {
    const [index, { board }] = [this.#index, this.stepper];
    const [ply, { good_moves: good, proved }] = this.mistakes[index];
    const after = await branch(this.round, ply, [square]);
    const landed = after.landed[ply];
    board.setActive(false);
    this.stepper.show(after);
    if (good.includes(landed)) {
      playSound("win", 0.4);
      return this.#say(
        `Yes: ${landed} ${proved ? "is proved to keep" : "seems to keep"} the result.`,
      );
    }
    this.#say(
      landed === this.round.landed[ply]
        ? "That is the move from the game. Try another."
        : `Not ${landed}. Try another.`,
    );
    await pause(1100);
    if (!this.isRunning || index !== this.#index) return;
    this.stepper.show(rewound(this.round, ply));
    board.setActive(true);
  }

  /** @param {number} index */
  #pose(index) {
    this.isRunning = this.stepper.isLocked = index < this.mistakes.length;
    this.stepper.board.setActive(this.isRunning);
    reveal("retrying", this.isRunning);
    reveal("report", !this.isRunning);
    part(this.isRunning ? "retry-answer" : "retry").focus({ preventScroll: true });
    if (!this.isRunning) return this.onFinish(Infinity);
    this.stepper.marks = [];
    this.#index = index;
    const [ply] = this.mistakes[index];
    this.stepper.show(rewound(this.round, ply));
    part("retry-count").textContent = `Mistake ${index + 1} of ${this.mistakes.length}`;
    part("retry-next").textContent = index + 1 < this.mistakes.length ? "Next" : "Finish";
    this.#say(
      `${capital(sideAt(ply))} played ${this.round.landed[ply]} here. Find something better.`,
    );
  }

  /** @param {string} text */
  #say(text) {
    part("retry-text").textContent = text;
    announce(text);
  }
}
