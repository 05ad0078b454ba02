/** A live room, for its host, its guest and its watchers. */

import { enable, onClick, part, reveal, startData } from "../dom.js";
import { announce, confirmed } from "../notices.js";
import { Connection } from "../play/connection.js";
import { LiveRound } from "../play/live-round.js";

const ASKS = {
  draw: "offers a draw",
  takeback: "asks to take back a move",
  rematch: "wants a rematch",
};
const ASKED = {
  draw: "You offered a draw.",
  takeback: "You asked for a takeback.",
  rematch: "You asked for a rematch.",
};

/** @type {RoomState} */
let state = startData();
/** @type {{host: boolean, guest: boolean, watchers: number, claim_in_ms: number | null} | null} */
let presence = null;
/** When the win can be claimed, by `performance.now()`. @type {number | null} */
let claimAt = null;
let isWaitingOn = false;

const connection = new Connection(`/ws/rooms/${state.room.code}/`, (message) => {
  if (message.type === "room") showRoom(message);
  if (message.type === "round" && message.round.id === live.round?.id) live.show(message.round);
  if (message.type === "presence") {
    presence = message;
    claimAt = message.claim_in_ms === null ? null : performance.now() + message.claim_in_ms;
    isWaitingOn &&= claimAt !== null;
  }
  if (message.healthy === false) claimAt = null;
  showControls();
});
const live = new LiveRound(startData().format, connection);

/** @param {RoomState} next */
function showRoom(next) {
  if (next.room.version < state.room.version) return;
  if (state.seat && !next.seat) say("notice", "The host has removed you from this room.");
  if (next.room.status !== "open")
    say("notice", `This room ${next.room.status === "closed" ? "is closed" : "has expired"}.`);
  state = next;
  live.sides = next.sides;
  live.show(next.round);
  if (!next.round) {
    part("status").textContent = isOpen() ? "Waiting for a guest" : "Nobody joined.";
    part("status").classList.toggle("is-waiting", isOpen());
  }
}

function isOpen() {
  return state.room.status === "open";
}

function standingOffer() {
  const { offer } = state.room;
  return offer && live.round && live.round.version <= offer.until ? offer : null;
}

function showControls() {
  const { round } = live;
  const [isPlayer, isHost] = [!!state.seat && isOpen(), state.seat === "host" && isOpen()];
  const isFirstRound = !!round && !Object.values(round.score).some(Boolean);
  reveal("invitation", isHost && !round);
  reveal("free-seat", !state.seat && !round && isOpen());
  reveal("watching", !state.seat && round);
  reveal("during", isPlayer && round && !round.ending);
  reveal("after", round?.ending);
  reveal("rematch", isPlayer);
  reveal("remove-guest", isHost && isFirstRound && round?.version === 0);
  reveal("close-room", isHost);
  enable("takeback", live.canTakeBack);
  part("review").setAttribute("href", `/review/${round?.id}/`);
  showOffer();
  showPresence();
}

function showOffer() {
  const offer = state.seat && standingOffer();
  const isMine = offer?.by === state.seat;
  reveal("offer", offer);
  reveal("accept", !isMine);
  part("decline").textContent = isMine ? "Withdraw" : "Decline";
  say(
    "offer-text",
    !offer ? "" : isMine ? ASKED[offer.kind] : `${state.room[offer.by]} ${ASKS[offer.kind]}.`,
  );
}

function showPresence() {
  const { white } = state.room;
  reveal("white-away", presence && white && !presence[white]);
  reveal("black-away", presence && white && !presence[white === "host" ? "guest" : "host"]);
  part("watchers").textContent = presence?.watchers ? `${presence.watchers} watching` : "";

  const isAbsent = claimAt !== null && !!live.round && !live.round.ending;
  const seconds = Math.ceil(((claimAt ?? 0) - performance.now()) / 1000);
  const name = state.room[state.seat === "host" ? "guest" : "host"];
  reveal("absence", isAbsent);
  reveal("claim-choices", seconds <= 0);
  reveal("keep-waiting", !isWaitingOn);
  const gone = isWaitingOn ? `Waiting for ${name}.` : `${name} has been gone for a while.`;
  say("absence-text", !isAbsent ? "" : seconds > 0 ? `${name} has lost the connection.` : gone);
  part("countdown").textContent = seconds > 0 ? `You can claim the win in ${seconds} s.` : "";
}

/** Show a line, and say it once. @param {string} name @param {string} text */
function say(name, text) {
  if (text && part(name).textContent !== text) announce(text);
  part(name).textContent = text;
  reveal(name, text);
}

onClick("takeback", () => live.act("offer", { kind: "takeback" }));
onClick("draw", () => live.act("offer", { kind: "draw" }));
onClick("rematch", () => live.act("offer", { kind: "rematch" }));
onClick("accept", () => live.act("accept", { kind: standingOffer()?.kind }));
onClick("decline", () => live.act("decline", { kind: standingOffer()?.kind }));
onClick("claim", () => live.act("claim"));
onClick("keep-waiting", () => ((isWaitingOn = true), showPresence()));
onClick("remove-guest", () => live.act("remove_guest"));
onClick(
  "resign",
  async () => (await confirmed("Resign this round?", "Resign")) && live.act("resign"),
);
onClick("close-room", async () => {
  const isUnderWay = live.round?.landed.length && !live.round.ending;
  const question = isUnderWay ? "Close the room? You resign this round." : "Close the room?";
  if (await confirmed(question, "Close room")) live.act("close");
});
setInterval(showPresence, 500);

showRoom(state);
showControls();
