import { gettext } from "../i18n.js";
import { complain } from "../notices.js";

/**
 * @typedef {object} Table What picks need of a live round.
 * @property {Round | null} round
 * @property {Side[]} sides
 * @property {boolean} isMyTurn
 * @property {import("../board/board.js").Board} board
 * @property {import("./connection.js").Connection} connection
 * @property {(type: string, details: {square: string}) => Promise<boolean>} act
 */

/**
 * The picks that the server has not answered yet, each shown on the board. There is only one,
 * unless two people on one device are quicker than a connection that is still up.
 */
export class Picks {
  /** Resolves when all have been answered. @type {Promise<unknown>} */
  answered = Promise.resolve();
  /** @type {string[]} */
  #squares = [];
  /** The round, as it stood, that the first is on its way for. */
  #answering = "";

  /** @param {Table} live */
  constructor(live) {
    this.live = live;
    live.connection.onLost = () =>
      this.#dropLater(gettext("The connection was lost, so only the first move will be played."));
  }

  /** @param {string} square */
  add(square) {
    const { live } = this;
    if (this.#squares.length && live.sides.length === 2 && live.connection.isUp) {
      this.#squares.push(square);
      live.board.hold(this.#squares);
    } else if (this.#squares.length && (live.sides.length === 2 || this.#isCurrent)) {
      complain(gettext("Your move is on its way."));
    } else if (live.isMyTurn) {
      this.answered = this.#send((this.#squares = [square]));
    } else {
      complain(this.#whyNot());
    }
  }

  get #state() {
    return `${this.live.round?.id} ${this.live.round?.version}`;
  }

  get #isCurrent() {
    return this.#answering === this.#state;
  }

  /** @param {string[]} squares */
  async #send(squares) {
    const { live } = this;
    while (squares.length && live.isMyTurn) {
      this.#answering = this.#state;
      live.board.hold(squares);
      if (!(await live.act("move", { square: squares[0] }))) {
        live.board.refuse();
        // Those that followed were meant for the other colour.
        this.#dropLater(gettext("That move was refused, so those after it were not played."));
      }
      squares.shift();
    }
    squares.length = 0;
    if (squares === this.#squares) live.board.hold([]);
  }

  /** @param {string} why */
  #dropLater(why) {
    if (!this.#squares.splice(1).length) return;
    this.live.board.hold(this.#isCurrent ? this.#squares : []);
    complain(why);
  }

  #whyNot() {
    const { round, sides } = this.live;
    if (!round) return gettext("The game starts when an opponent joins.");
    if (round.ending) return gettext("The round is over.");
    return sides.length ? gettext("It is not your turn.") : gettext("You are watching this round.");
  }
}
