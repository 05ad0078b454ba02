import { onClick, part, reveal } from "../dom.js";
import { say } from "../notices.js";

/** Who is here, and the wait before an absent opponent's round can be claimed. */
export class Attendance {
  /** @type {Presence | null} */
  presence = null;
  /** When the win can be claimed, by `performance.now()`. @type {number | null} */
  #claimAt = null;
  #isWaitingOn = false;

  constructor() {
    onClick("keep-waiting", () => {
      this.#isWaitingOn = true;
      reveal("keep-waiting", false);
    });
  }

  /** @param {Presence} presence */
  hear(presence) {
    this.presence = presence;
    const wait = presence.claim_in_ms;
    this.#claimAt = wait === null ? null : performance.now() + wait;
    this.#isWaitingOn &&= wait !== null;
  }

  /** The site's own trouble starts the wait again. */
  forgetWait() {
    this.#claimAt = null;
  }

  /** @param {RoomState} state @param {Round | null} round */
  show({ room, seat }, round) {
    const { presence } = this;
    const isAway = (/** @type {Seat} */ seat) => room.live && presence && !presence[seat];
    reveal("white-away", room.white && isAway(room.white));
    reveal("black-away", room.white && isAway(otherSeat(room.white)));
    part("watchers").textContent = presence?.watchers ? `${presence.watchers} watching` : "";

    const isAbsent = this.#claimAt !== null && !!round && !round.ending;
    const seconds = Math.ceil(((this.#claimAt ?? 0) - performance.now()) / 1000);
    const name = seat && room[otherSeat(seat)];
    reveal("absence", isAbsent);
    reveal("claim-choices", seconds <= 0);
    reveal("keep-waiting", !this.#isWaitingOn);
    const gone = this.#isWaitingOn ? `Waiting for ${name}.` : `${name} has been gone for a while.`;
    say("absence-text", !isAbsent ? "" : seconds > 0 ? `${name} has lost the connection.` : gone);
    part("countdown").textContent = seconds > 0 ? `You can claim the win in ${seconds} s.` : "";
  }
}

/** @param {Seat} seat @returns {Seat} */
function otherSeat(seat) {
  return seat === "host" ? "guest" : "host";
}
