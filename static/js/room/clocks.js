import { sideAt } from "../board/geometry.js";
import { part, reveal } from "../dom.js";
import { gettext, interpolate, shownName } from "../i18n.js";
import { announce } from "../notices.js";
import { clockFace, lowTime } from "../play/clock-face.js";
import { playSound } from "../sound.js";
import { lowTimeWarning } from "./words.js";

const TICK = 100;
const FLAG_CALL_GAP = 700;
/** @type {Side[]} */
const SIDES = ["white", "black"];

/**
 * Both clocks, and the wait for a first move. They count down from the server's latest figures by
 * `performance.now()`, which the device's own clock cannot change.
 */
export class Clocks {
  /** @type {Round | null} */
  #round = null;
  #heardAt = 0;
  #calledFlagAt = 0;
  #hasWarned = false;

  /** @param {import("../play/live-round.js").LiveRound} live */
  constructor(live) {
    this.live = live;
    setInterval(() => this.#round?.clock && !this.#round.ending && this.#draw(), TICK);
  }

  show() {
    if (this.live.round !== this.#round) this.#heardAt = performance.now();
    this.#round = this.live.round;
    this.#draw();
  }

  #draw() {
    const round = this.#round;
    const clock = round?.clock;
    // Out of touch with the server, the page cannot know whose clock is running.
    const isKnown = part("connection").dataset.connection === "open";
    const sinceHold = performance.now() - this.#heardAt - (clock?.held_ms ?? 0);
    const passed = Math.max(sinceHold, 0);
    reveal("held", sinceHold < 0 && isKnown);
    for (const side of SIDES) {
      reveal(`${side}-clock`, clock?.control);
      if (!clock?.control) continue;
      const face = part(`${side}-clock`);
      const isRunning = clock.running === side;
      const left = clock.left_ms[side] - (isRunning ? passed : 0);
      const isLow = left < lowTime(clock.control);
      if (isKnown || !face.textContent) write(face, clockFace(left, clock.control.endsWith("d")));
      face.classList.toggle("is-running", isRunning && isKnown && sinceHold >= 0);
      face.classList.toggle("is-low", isLow);
      if (!isRunning || !isKnown) continue;
      if (this.live.sides.includes(side)) this.#warn(isLow, left);
      if (left < 0) this.#callFlag();
    }
    const toBegin = clock?.first_move_in_ms ?? null;
    reveal("first-move", toBegin !== null && isKnown);
    if (!round || toBegin === null) return;
    write(part("first-move"), this.#firstMoveNote(round, toBegin - passed));
    if (toBegin < passed && isKnown) this.#callFlag();
  }

  /** @param {Round} round @param {number} left */
  #firstMoveNote({ names, landed, clock }, left) {
    const text = this.live.isMyTurn
      ? gettext("You have %(time)s for a first move.")
      : gettext("%(name)s has %(time)s for a first move.");
    const seconds = Math.max(Math.ceil(left / 1000), 0);
    // Translators: "s" is short for seconds.
    const briefly = interpolate(gettext("%(seconds)s s"), { seconds });
    const time = seconds < 120 ? briefly : clockFace(left, clock?.control?.endsWith("d"));
    return interpolate(text, { name: shownName(names[sideAt(landed.length)]), time });
  }

  /** @param {boolean} isLow @param {number} left */
  #warn(isLow, left) {
    if (isLow && !this.#hasWarned) {
      announce(lowTimeWarning(left));
      playSound("clock");
    }
    this.#hasWarned = isLow;
  }

  #callFlag() {
    if (performance.now() - this.#calledFlagAt < FLAG_CALL_GAP) return;
    this.#calledFlagAt = performance.now();
    // The server's sweeper would find it anyway, so a refusal is nothing to report.
    this.live.connection.request({ type: "flag", round: this.#round?.id }).catch(() => {});
  }
}

/** @param {HTMLElement} element @param {string} text */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
