import { Board } from "../board/board.js";
import { emptyPosition, sideAt } from "../board/geometry.js";
import { makePlayable } from "../board/input.js";
import { lastMoves } from "../board/speech.js";
import { part, reveal } from "../dom.js";
import { announce, complain } from "../notices.js";
import { playSound } from "../sound.js";
import { celebrate } from "./celebration.js";
import { Refusal } from "./connection.js";
import { matchNote } from "./match-note.js";
import { showMoves } from "./move-list.js";
import { Timer } from "./timer.js";
import { verdict } from "./verdict.js";

const SLOW_COMPUTER = 7000;

/** A live round on the page, of any kind: the board, the players, the status and the moves. */
export class LiveRound {
  /** @type {Round | null} */
  round = null;
  /** The sides that this reader plays. @type {Side[]} */
  sides = [];
  /** The round, as it stood, that a move is on its way for. @type {string | null} */
  #answering = null;
  /** Picks that two people on one device made while it was on its way. @type {string[]} */
  #waiting = [];
  #slowTimer = 0;
  #title = document.title;

  /** @param {Format} format @param {import("./connection.js").Connection} connection */
  constructor(format, connection) {
    this.connection = connection;
    this.board = new Board(part("stage"), format);
    this.timer = new Timer(part("timer"));
    makePlayable(this.board, (square) => this.#move(square));
    document.addEventListener("visibilitychange", () => this.#signalTurn());
  }

  get isMyTurn() {
    return (
      !!this.round && !this.round.ending && this.sides.includes(sideAt(this.round.landed.length))
    );
  }

  /** Whether the reader has a move of their own to take back. */
  get canTakeBack() {
    if (!this.round || this.round.ending) return false;
    const needed = this.sides.length === 1 && this.isMyTurn ? 2 : 1;
    return this.round.landed.length - this.round.given_moves >= needed;
  }

  /**
   * Ask the server for something about this round. A refusal is shown, and gives false.
   * @param {string} type
   * @param {Record<string, unknown>} [details]
   */
  async act(type, details = {}) {
    try {
      await this.connection.request({
        type,
        round: this.round?.id,
        version: this.round?.version,
        ...details,
      });
      return true;
    } catch (problem) {
      // A stale request comes back with the true board, which speaks for itself.
      if (!(problem instanceof Refusal && problem.code === "stale")) complain(problem);
      return false;
    }
  }

  /** @param {Round | null} round */
  show(round) {
    const before = this.round?.id === round?.id ? this.round : null;
    if (round && before && isEarlier(round, before)) return;
    this.round = round;
    const hasChanged = !round || round.version !== before?.version;
    if (hasChanged) {
      this.board.hold(null);
      this.board.annotate(new Map());
    }
    const rest = this.board.show(round ?? emptyPosition(this.board.format));
    this.board.setActive(this.isMyTurn);
    this.timer.set(round?.elapsed_ms ?? 0, !!round?.timer_runs && !round.ending);
    showMoves(part("moves"), round?.landed ?? []);
    reveal("players", round);
    this.#signalTurn();
    const note = round ? matchNote(round, this.sides) : "";
    part("match-note").textContent = note;
    reveal("match-note", note);
    if (!round) return;
    this.#showPlayers(round);
    const status = this.#showStatus(round);
    if (!hasChanged) return;
    if (!before || round.ending) this.#waiting = [];
    const gained = round.landed.length - (before ?? round).landed.length;
    announce(
      `${gained > 0 ? lastMoves(this.board, gained) : gained < 0 ? "Taken back." : ""} ${status} ${this.isMyTurn || round.ending ? note : ""}`.trimEnd(),
    );
    if (gained > 0) playSound("move", rest ?? 0);
    if (!before || !round.result) return;
    const [cue, delay] = [this.#endingCue(round), (rest ?? 0) + 0.25];
    playSound(cue, delay);
    if (cue === "win" && this.sides.length) celebrate(part("stage"), delay);
  }

  /** @param {string} square */
  async #move(square) {
    const state = `${this.round?.id} ${this.round?.version}`;
    if (this.#answering && this.sides.length === 2) return void this.#waiting.push(square);
    if (this.#answering === state) return complain("Your move is on its way.");
    if (!this.isMyTurn) return complain(this.#whyNot());
    this.#answering = state;
    this.board.hold(square);
    if (!(await this.act("move", { square }))) {
      this.board.refuse();
      // Those that followed were meant for the other colour.
      if (this.#waiting.splice(0).length)
        complain("That move was refused, so those after it were not played.");
    }
    if (this.#answering !== state) return;
    this.#answering = null;
    this.board.hold(null);
    const next = this.#waiting.shift();
    if (next) this.#move(next);
  }

  #whyNot() {
    if (!this.round) return "The game starts when an opponent joins.";
    if (this.round.ending) return "The round is over.";
    return this.sides.length ? "It is not your turn." : "You are watching this round.";
  }

  /** @param {Round} round */
  #showPlayers({ names, score, ending, landed }) {
    for (const side of /** @type {Side[]} */ (["white", "black"])) {
      const points = score[side] + score.draw / 2;
      part(`${side}-name`).textContent = names[side];
      part(`${side}-points`).textContent =
        points % 1 ? `${Math.floor(points) || ""}½` : String(points);
      part(side).classList.toggle("is-to-move", !ending && side === sideAt(landed.length));
    }
  }

  /** @param {Round} round */
  #showStatus(round) {
    const line = part("status");
    const turn = sideAt(round.landed.length);
    const isThinking = !round.ending && turn === round.computer_side;
    let text = `${round.names[turn]} to move`;
    if (round.ending) text = verdict(round, this.sides);
    else if (isThinking) text = "The computer is thinking";
    else if (this.isMyTurn && this.sides.length === 1) text = "Your turn";
    line.textContent = text;
    line.classList.toggle("is-waiting", isThinking);
    clearTimeout(this.#slowTimer);
    const sayItIsSlow = () => (line.textContent = "The computer is delayed. It will still move");
    if (isThinking) this.#slowTimer = setTimeout(sayItIsSlow, SLOW_COMPUTER);
    return text;
  }

  /** A match's result outranks that of its last round. @param {Round} round */
  #endingCue(round) {
    const result = round.match?.result ?? round.result;
    if (!result || result === "draw") return "draw";
    return this.sides.length === 1 && this.sides[0] !== result ? "loss" : "win";
  }

  #signalTurn() {
    const isAwaited = document.hidden && this.isMyTurn && this.sides.length === 1;
    document.title = isAwaited ? `● Your turn · ${this.#title}` : this.#title;
  }
}

/** @param {Round} round @param {Round} other */
function isEarlier(round, other) {
  return (round.version - other.version || round.revision - other.revision) < 0;
}
