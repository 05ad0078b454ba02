import { rewound, sideAt } from "../board/geometry.js";
import { enable, onSingleClick, part, pause, reveal } from "../dom.js";
import { ask } from "../http.js";
import { asParagraph, gettext, interpolate, pgettext } from "../i18n.js";
import { announce, complain } from "../notices.js";
import { branch } from "../play/referee.js";
import { playSound } from "../sound.js";
import { markingOf } from "./marking.js";

const LOOK_AT_A_WRONG_MOVE = 1100;
const BETWEEN_ASKS = 200;

/** "Retry my mistakes": each position again, until the reader finds a move that holds. */
export class Retry {
  #index = 0;
  /** Changes with each question, so that a late answer to the last one is dropped. */
  #question = 0;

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
    onSingleClick("retry", () => this.#pose(0));
    onSingleClick("retry-next", () => this.#pose(this.#index + 1));
    onSingleClick("retry-stop", () => this.#pose(Infinity));
    onSingleClick("retry-answer", () => this.#giveAnswer().catch(complain));
  }

  /** @param {string} square */
  async try(square) {
    const { board } = this.stepper;
    const [ply] = this.mistakes[this.#index];
    const landed = await this.#play(square);
    if (!landed) return;
    const question = this.#question;
    const isAgain = landed === this.round.landed[ply];
    try {
      const value = isAgain ? null : await this.#valueIfGood(landed);
      if (question !== this.#question) return;
      if (value) {
        playSound("win", 0.4);
        return this.#settle(interpolate(praise(value), { square: landed }), landed);
      }
      const words = isAgain
        ? gettext("That is the move from the game. Try another.")
        : gettext("Not %(square)s. Try another.");
      this.#say(interpolate(words, { square: landed }));
    } catch (problem) {
      complain(problem);
    }
    await pause(LOOK_AT_A_WRONG_MOVE);
    if (question !== this.#question) return;
    this.stepper.show(rewound(this.round, ply));
    board.setActive(true);
  }

  /**
   * The engine weighs any move that the review has not listed as good.
   * @param {string} square @returns {Promise<Value | null>}
   */
  async #valueIfGood(square) {
    const [ply, move] = this.mistakes[this.#index];
    if (move.good_moves.includes(square)) return move.best;
    this.#say(interpolate(gettext("Checking %(square)s…"), { square }));
    for (const question = this.#question; question === this.#question; await pause(BETWEEN_ASKS)) {
      const { is_good: isGood, value } = await ask(`retry/${ply}/`, { square });
      if (value) return isGood ? value : null;
    }
    return null;
  }

  async #giveAnswer() {
    const [better] = this.mistakes[this.#index][1].better_line;
    const words = interpolate(gettext("The better move is %(square)s."), { square: better });
    if (await this.#play(better)) this.#settle(words, better);
  }

  /** Gives the landing square, or null if the reader has gone on. @param {string} square */
  async #play(square) {
    const question = ++this.#question;
    const [ply] = this.mistakes[this.#index];
    const after = await branch(this.round, ply, [square]);
    if (question !== this.#question) return null;
    this.stepper.board.setActive(false);
    this.stepper.show(after);
    return after.landed[ply];
  }

  /** @param {string} text @param {string} square */
  #settle(text, square) {
    const { board } = this.stepper;
    const [, move] = this.mistakes[this.#index];
    const isExplained = square === move.better_line[0];
    if (isExplained) board.mark(markingOf(move.better_why, board.position));
    enable("retry-answer", false);
    this.#say(asParagraph(text, ...(isExplained ? move.better_reasons : [])));
  }

  /** @param {number} index */
  #pose(index) {
    const isRunning = (this.stepper.isLocked = index < this.mistakes.length);
    this.#question++;
    this.stepper.board.setActive(isRunning);
    reveal("retrying", isRunning);
    reveal("report", !isRunning);
    part(isRunning ? "retry-answer" : "retry").focus({ preventScroll: true });
    scrollTo({ top: 0 });
    if (!isRunning) return this.onFinish(this.mistakes[this.#index][0] + 1);
    this.stepper.marks = [];
    this.#index = index;
    const [ply] = this.mistakes[index];
    this.stepper.show(rewound(this.round, ply));
    enable("retry-answer", true);
    part("retry-count").textContent = interpolate(gettext("Mistake %(number)s of %(total)s"), {
      number: index + 1,
      total: this.mistakes.length,
    });
    part("retry-next").textContent =
      index + 1 < this.mistakes.length
        ? pgettext("mistake", "Next")
        : pgettext("retrying mistakes", "Finish");
    const words =
      sideAt(ply) === "white"
        ? gettext("White played %(square)s here. Find something better.")
        : gettext("Black played %(square)s here. Find something better.");
    this.#say(interpolate(words, { square: this.round.landed[ply] }));
  }

  /** @param {string} text */
  #say(text) {
    part("retry-text").textContent = text;
    announce(text);
  }
}

/** @param {Value} value */
function praise({ outcome }) {
  if (outcome === "loss") return gettext("Yes: %(square)s holds out longer.");
  if (outcome === "win") return gettext("Yes: %(square)s is proved to win.");
  return outcome
    ? gettext("Yes: %(square)s is proved to hold the draw.")
    : gettext("Yes: %(square)s looks better.");
}
