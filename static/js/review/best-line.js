/** The best line from a position, to step through, and "Think longer" about it. */

import { positionQuery, sharedMoves } from "../analysis/query.js";
import { rewound, sideAt } from "../board/geometry.js";
import { enable, make, onSingleClick, part, pause, reveal } from "../dom.js";
import { ask } from "../http.js";
import { asParagraph, gettext, interpolate, ngettext } from "../i18n.js";
import { announce, complain } from "../notices.js";
import { branch } from "../play/referee.js";
import { numbered, worth } from "./labels.js";

const BETWEEN_ASKS = 400;

export class BestLine {
  /** @type {Position | null} the position that is being asked about */
  #start = null;
  /** @type {Position | null} that position with its best line played out */
  #line = null;
  /** @type {ThoughtReport | null} */
  #report = null;
  #isThinking = false;
  /** Changes with each question, so that a late answer to the last one is dropped. */
  #question = 0;

  /**
   * @param {import("../play/stepper.js").Stepper} stepper
   * @param {(line: Position, ply: number, from: number) => void} follow puts a line on the board
   * @param {number} [back] 1 for the line in place of the last move, and not after it
   */
  constructor(stepper, follow, back = 0) {
    this.stepper = stepper;
    this.follow = follow;
    this.back = back;
    onSingleClick("show-best-line", () => this.#ask(false).catch(complain));
    onSingleClick("think-longer", () =>
      this.#isThinking ? this.#stop() : this.#ask(true).catch(complain),
    );
  }

  /** Call after every step. What was found stays for as long as the board is on its line. */
  update() {
    const { line, ply, isLocked } = this.stepper;
    const start = rewound(line, Math.max(ply - this.back, 0));
    if (isLocked || !(isSame(start, this.#start) || this.#isOnLine())) {
      [this.#start, this.#line, this.#report] = [start, null, null];
      this.#stop();
    }
    reveal("best-line", !isLocked && !this.#start?.result);
    this.#markCurrent();
  }

  #isOnLine() {
    const { line, ply } = this.stepper;
    const from = this.#start?.landed.length ?? 0;
    return Boolean(this.#line && ply >= from && sharedMoves(line, this.#line) >= ply);
  }

  /** The server thinks only while the asking goes on. @param {boolean} isLong */
  async #ask(isLong) {
    const [question, start] = [++this.#question, /** @type {Position} */ (this.#start)];
    const address = `/analysis/line/?${positionQuery(start)}`;
    this.#isThinking = true;
    this.#draw();
    try {
      for (; question === this.#question; await pause(BETWEEN_ASKS)) {
        /** @type {ThoughtReport} */
        const report = await ask(address, isLong ? { longer: "on" } : {});
        const moves = report.thought?.line;
        const isNew = moves && String(moves) !== String(this.#report?.thought?.line);
        const line = isNew ? await branch(start, start.landed.length, moves) : this.#line;
        if (question !== this.#question) return;
        [this.#report, this.#line] = [report, line];
        if (isNew) this.#listMoves();
        this.#draw();
        if (report.is_done) return announce(part("best-line-words").textContent ?? "");
      }
    } finally {
      if (question === this.#question) this.#stop();
    }
  }

  #stop() {
    this.#question++;
    this.#isThinking = false;
    this.#draw();
  }

  #draw() {
    const { thought = null, most_seconds: most = Infinity } = this.#report ?? {};
    const [start, line] = [/** @type {Position} */ (this.#start), this.#line];
    const bar = /** @type {HTMLProgressElement} */ (part("best-line-progress"));
    const hadFocus = document.activeElement === part("show-best-line");
    reveal("best-line-found", thought || this.#isThinking);
    reveal("best-line-moves", thought);
    reveal("best-line-progress", this.#isThinking);
    reveal("show-best-line", !thought && !this.#isThinking);
    if (hadFocus && this.#isThinking) part("think-longer").focus({ preventScroll: true });
    enable("think-longer", this.#report?.can_go_on ?? true);
    part("think-longer").textContent = this.#isThinking
      ? gettext("Stop thinking")
      : gettext("Think longer");
    bar.value = thought ? thought.seconds / most : 0;
    part("best-line-words").textContent =
      thought && line ? verdictOf(line, start.landed.length, thought) : gettext("Working it out…");
    part("best-line-note").textContent =
      thought && line ? noteOn(line, start, thought, this.#isThinking ? most : 0) : "";
  }

  #listMoves() {
    const [line, from] = [/** @type {Position} */ (this.#line), this.#start?.landed.length ?? 0];
    const items = line.landed.slice(from).map((square, step) => {
      const ply = from + step;
      const words = step && ply % 2 ? square : numbered(line, ply);
      const button = make("button", { type: "button", "data-after": String(ply + 1) }, words);
      button.addEventListener("click", () => {
        try {
          this.follow(line, ply + 1, from);
        } catch (problem) {
          complain(problem);
        }
      });
      return make("li", {}, button);
    });
    part("best-line-moves").replaceChildren(...items);
    this.#markCurrent();
  }

  #markCurrent() {
    const ply = this.#isOnLine() ? this.stepper.ply : -1;
    for (const button of part("best-line-moves").querySelectorAll("button"))
      button.ariaCurrent = Number(button.dataset.after) === ply ? "step" : null;
  }
}

/** @param {Position} one @param {Position | null} other */
function isSame(one, other) {
  return Boolean(other && String(positionQuery(one)) === String(positionQuery(other)));
}

/** @param {Position} line @param {number} ply @param {Thought} thought */
function verdictOf(line, ply, { value }) {
  const words = value.outcome
    ? { white: gettext("White’s best is %(move)s."), black: gettext("Black’s best is %(move)s.") }
    : {
        white: gettext("White’s best seems to be %(move)s."),
        black: gettext("Black’s best seems to be %(move)s."),
      };
  const move = line.landed[ply];
  return asParagraph(interpolate(words[sideAt(ply)], { move }), worth(move, value));
}

/** @param {Position} line @param {Position} start @param {Thought} thought @param {number} most while it goes on */
function noteOn(line, start, { value, seconds: spent, is_final: isFinal }, most) {
  const seconds = Math.min(Math.max(Math.round(spent), 1), most || Infinity);
  if (most) return interpolate(gettext("Thinking: %(seconds)s of %(most)s s."), { seconds, most });
  const estimate = isFinal
    ? gettext("More time would not change this move.")
    : ngettext(
        "An estimate, after %(seconds)s second.",
        "An estimate, after %(seconds)s seconds.",
        seconds,
      );
  const isCutShort = !line.result && line.directions.length > start.directions.length;
  return asParagraph(
    value.outcome ? gettext("This is proved.") : interpolate(estimate, { seconds }),
    isCutShort ? gettext("The line stops where gravity’s direction is not yet known.") : "",
    gettext("Press a move to step through it."),
  );
}
