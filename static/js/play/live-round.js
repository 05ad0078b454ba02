import { Board } from "../board/board.js";
import { emptyPosition, sideAt } from "../board/geometry.js";
import { makePlayable } from "../board/input.js";
import { lastMoves } from "../board/speech.js";
import { onSingleClick, part, reveal } from "../dom.js";
import { asParagraph, gettext, pgettext } from "../i18n.js";
import { announce, complain } from "../notices.js";
import { playSound } from "../sound.js";
import { celebrate } from "./celebration.js";
import { Refusal } from "./connection.js";
import { showMoves } from "./move-list.js";
import { nameOf } from "./names.js";
import { Picks } from "./picks.js";
import { matchResult, statusOf } from "./status.js";
import { Timer } from "./timer.js";
import { about } from "./verdict.js";

const SLOW_COMPUTER = 7000;
const YOUR_TURN = gettext("Your turn");
const OPENS = {
  mine: gettext("You go first"),
  named: gettext("%(name)s goes first"),
  computer: pgettext("about the computer", "Computer goes first"),
  guest: pgettext("about an unnamed guest", "Guest goes first"),
};

/** A live round on the page, of any kind: the board, the players, the status and the moves. */
export class LiveRound {
  /** @type {Round | null} */
  round = null;
  /** The sides that this reader plays. @type {Side[]} */
  sides = [];
  #slowTimer = 0;
  #title = document.title;

  /** @param {Format} format @param {import("./connection.js").Connection} connection */
  constructor(format, connection) {
    this.connection = connection;
    this.board = new Board(part("stage"), format);
    this.timer = new Timer(part("timer"));
    this.picks = new Picks(this);
    makePlayable(this.board, (square) => this.picks.add(square));
    onSingleClick("finish-draw", () => this.act("finish_draw"));
    onSingleClick("finish-match", () => this.act("finish_match"));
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
      this.board.hold([]);
      this.board.annotate(new Map());
    }
    const isShared = this.sides.length === 2; // two at one device go by their colours
    this.board.opens = round && !isShared ? (side) => about(side, OPENS, round, this.sides) : null;
    const rest = this.board.show(round ?? emptyPosition(this.board.format));
    this.board.setActive(this.isMyTurn);
    this.timer.set(round?.elapsed_ms ?? 0, !!round?.timer_runs && !round.ending);
    showMoves(part("moves"), round?.landed ?? [], { given: round?.given_moves });
    reveal("players", round);
    this.#signalTurn();
    const status = this.#showStatus(round);
    if (!round) return;
    this.#showPlayers(round);
    if (!hasChanged) return;
    const gained = round.landed.length - (before ?? round).landed.length;
    const change =
      gained > 0 ? lastMoves(this.board, gained) : gained < 0 ? gettext("Taken back.") : "";
    announce(asParagraph(change, status));
    if (gained > 0) playSound("move", rest ?? 0);
    const result = matchResult(round) ?? round.result;
    if (before && result && !matchResult(before)) this.#mark(result, (rest ?? 0) + 0.25);
  }

  /** @param {Round} round */
  #showPlayers(round) {
    const { score, ending, landed } = round;
    for (const side of /** @type {Side[]} */ (["white", "black"])) {
      const points = score[side] + score.draw / 2;
      part(`${side}-name`).textContent = nameOf(round, side);
      part(`${side}-points`).textContent =
        points % 1 ? `${Math.floor(points) || ""}½` : String(points);
      part(side).classList.toggle("is-to-move", !ending && side === sideAt(landed.length));
    }
  }

  /** Returns what to announce. @param {Round | null} round */
  #showStatus(round) {
    const { headline, note } = round ? statusOf(round, this.sides) : { headline: "", note: "" };
    const [line, isDecided] = [part("status"), !!matchResult(round)];
    const isThinking =
      !!round && !round.ending && sideAt(round.landed.length) === round.computer_side;
    line.textContent = headline;
    line.classList.toggle("is-waiting", isThinking && !isDecided);
    line.classList.toggle("is-match-result", isDecided);
    part("match-note").textContent = note;
    reveal("note-row", note);
    reveal("finish-draw", this.sides.length && round?.dead);
    reveal("finish-match", this.sides.length && round?.match?.decided);
    clearTimeout(this.#slowTimer);
    const sayItIsSlow = () =>
      (part(isDecided ? "match-note" : "status").textContent = gettext(
        "The computer is delayed. It will still move",
      ));
    if (isThinking) this.#slowTimer = setTimeout(sayItIsSlow, SLOW_COMPUTER);
    return this.isMyTurn || round?.ending ? `${headline} ${note}` : headline;
  }

  /** @param {Side | "draw"} result @param {number} delay in seconds */
  #mark(result, delay) {
    const hasLost = this.sides.length === 1 && this.sides[0] !== result;
    const cue = result === "draw" ? "draw" : hasLost ? "loss" : "win";
    playSound(cue, delay);
    if (cue === "win" && this.sides.length) celebrate(part("stage"), delay);
  }

  #signalTurn() {
    const isAwaited = document.hidden && this.isMyTurn && this.sides.length === 1;
    document.title = isAwaited ? `● ${YOUR_TURN} · ${this.#title}` : this.#title;
  }
}

/** @param {Round} round @param {Round} other */
function isEarlier(round, other) {
  return (round.version - other.version || round.revision - other.revision) < 0;
}
