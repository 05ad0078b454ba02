import { startData } from "../dom.js";
import { Connection } from "../play/connection.js";

/** An event, kept as the server has it. */
export class LiveEvent {
  /** @type {EventInfo} */
  info = startData().event;
  /** @type {EventPlace} */
  place = startData().place;
  /** @type {Map<number, Entrant>} */
  entrants = new Map();
  /** @type {Map<number, EventBoard>} */
  boards = new Map();
  /** @type {Map<number, BoardPosition>} */
  positions = new Map();
  #serverLead = 0;
  #watched = "[]";

  /** @param {(kind: string) => void} onChange told the type of each message that changes it */
  constructor(onChange) {
    this.#apply({ type: "event", ...startData() });
    this.connection = new Connection(`/ws/events/${this.info.code}/`, (message) => {
      if (this.#apply(message)) onChange(message.type);
    });
    // A page that the Back button brings out of the browser's cache has lost its socket.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  /** @param {any} message */
  #apply(message) {
    if (message.type === "event") {
      this.entrants.clear();
      this.boards.clear();
      this.#serverLead = message.now - Date.now();
      this.#watched = "[]"; // this may be a new socket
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

  /** Hear the moves on these boards, and no others. @param {number[]} boards */
  watch(boards) {
    const wanted = JSON.stringify(boards);
    if (wanted === this.#watched) return;
    this.#watched = wanted;
    this.connection.request({ type: "watch", boards }).catch(() => (this.#watched = ""));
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

  /** In an arena. */
  get secondsLeft() {
    const left = (this.info.pairs_until ?? 0) - Date.now() - this.#serverLead;
    return Math.max(Math.ceil(left / 1000), 0);
  }

  /** @param {number | null} entrant */
  nameOf(entrant) {
    return entrant === null ? "Computer" : (this.entrants.get(entrant)?.name ?? "");
  }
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
