import { startData } from "../dom.js";
import { Connection } from "../play/connection.js";
import { redraw } from "../redrawing.js";
import { EventState } from "./state.js";

/** An event's state, kept up by its socket. */
export class LiveEvent extends EventState {
  #watched = "[]";
  #drawn = this.wording;

  /** @param {(kind: string) => void} onChange told the type of each message that changes it */
  constructor(onChange) {
    super(startData());
    this.connection = new Connection(`/ws/events/${this.info.code}/`, (message) => {
      if (message.type === "event") this.#watched = "[]"; // this may be a new socket
      if (!this.hear(message)) return;
      onChange(message.type);
      if (this.#drawn !== (this.#drawn = this.wording)) redraw().then(() => onChange("drawn"));
    });
    // A page that the Back button brings out of the browser's cache has lost its socket.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  /** Hear the moves on these boards, and no others. @param {number[]} boards */
  watch(boards) {
    const wanted = JSON.stringify(boards);
    if (wanted === this.#watched) return;
    this.#watched = wanted;
    this.connection.request({ type: "watch", boards }).catch(() => (this.#watched = ""));
  }
}
