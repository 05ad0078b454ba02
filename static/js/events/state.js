/** An event as the server's messages leave it, and what follows from that. It draws nothing. */

export class EventState {
  /** @type {Map<number, Entrant>} */
  entrants = new Map();
  /** @type {Map<number, EventBoard>} */
  boards = new Map();
  /** @type {Map<number, BoardPosition>} */
  positions = new Map();
  #serverLead = 0;
  #now;

  /** @param {EventStart} start @param {() => number} [now] this device's clock */
  constructor(start, now = Date.now) {
    this.info = start.event;
    this.place = start.place;
    this.#now = now;
    this.hear({ type: "event", ...start });
  }

  /** @param {any} message @returns {boolean} whether it was about the event */
  hear(message) {
    if (message.type === "event") {
      this.entrants.clear();
      this.boards.clear();
      this.#serverLead = message.now - this.#now();
    }
    if (message.type === "event" || message.type === "changes") {
      this.info = message.event;
      merge(this.entrants, message.entrants);
      merge(this.boards, message.boards);
    } else if (message.type === "positions") merge(this.positions, message.positions);
    else if (message.type === "place") this.place = message;
    else return false;
    return true;
  }

  get isOver() {
    return this.info.status === "over";
  }

  /** Best first. @returns {RankedEntrant[]} */
  get standings() {
    const ranked = /** @type {RankedEntrant[]} */ (
      [...this.entrants.values()].filter((each) => each.merit).map((each) => ({ ...each }))
    );
    ranked.sort((one, other) => byMerit(one, other) || one.id - other.id);
    ranked.forEach((each, index) => {
      const above = ranked[index - 1];
      each.rank = above && !byMerit(above, each) ? above.rank : index + 1;
    });
    return ranked;
  }

  /** Those in play come first. A bye has no board. */
  get boardsToWatch() {
    const boards = [...this.boards.values()].filter((each) => each.decision !== "bye");
    return boards.sort((one, other) => +!!one.decision - +!!other.decision || one.id - other.id);
  }

  get boardsInPlay() {
    return [...this.boards.values()].filter((each) => !each.decision).length;
  }

  /** How the visitor's latest board was decided, and what they got from it. */
  get myLatest() {
    const me = this.place.entrant;
    const mine = [...this.boards.values()].filter((it) => me && [it.white, it.black].includes(me));
    const latest = mine.sort((one, other) => one.id - other.id).at(-1);
    return { decision: latest?.decision, points: latest?.points?.[latest.white === me ? 0 : 1] };
  }

  /** In an arena. */
  get secondsLeft() {
    const left = (this.info.pairs_until ?? 0) - this.#now() - this.#serverLead;
    return Math.max(Math.ceil(left / 1000), 0);
  }

  /** The rounds that a Swiss has the players for, if that is fewer than planned. */
  get tooFewHeats() {
    const { system, status, heats } = this.info;
    const players = this.standings.length;
    const most = players - 1 + (players % 2);
    return system === "swiss" && status === "open" && players > 1 && most < heats ? most : null;
  }

  /** It changes whenever the server would word the heading or the podium differently. */
  get wording() {
    const { name, summary, given_moves, ending_text } = this.info;
    const podium = this.isOver && this.standings;
    return JSON.stringify([name, summary, given_moves, ending_text, podium]);
  }

  /** @param {EntrantState} state */
  those(state) {
    return [...this.entrants.values()].filter((each) => each.state === state);
  }
}

/** One page of a list. A number past the end starts again. @template T @param {T[]} all @param {number} size @param {number} number */
export function pageOf(all, size, number) {
  const pages = Math.max(Math.ceil(all.length / size), 1);
  const index = ((number % pages) + pages) % pages;
  return { items: all.slice(index * size, (index + 1) * size), index, pages };
}

/** @param {RankedEntrant} one @param {RankedEntrant} other */
function byMerit(one, other) {
  return other.merit.map((figure, index) => figure - one.merit[index]).find(Boolean) ?? 0;
}

/** @template T @param {Map<number, T>} rows @param {Record<string, T | null>} changes */
function merge(rows, changes) {
  for (const [id, row] of Object.entries(changes)) {
    if (row) rows.set(Number(id), row);
    else rows.delete(Number(id));
  }
}
