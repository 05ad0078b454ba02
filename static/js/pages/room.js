/** A room, for its two players and its watchers. */

import { showPlayers } from "../challenges/players.js";
import { enable, onSingleClick, part, reveal, startData } from "../dom.js";
import { confirmed, say } from "../notices.js";
import { Connection } from "../play/connection.js";
import { LiveRound } from "../play/live-round.js";
import { Attendance } from "../room/attendance.js";
import { Clocks } from "../room/clocks.js";
import { showQuestions } from "../room/questions.js";

const PAUSE_BEFORE_LEAVING = 4000;

/** @type {RoomState & {format: Format, seat_request: string | null}} */
const start = startData();
/** @type {RoomState} */
let state = start;
let wasInPlay = false;

const connection = new Connection(`/ws/rooms/${start.room.code}/`, (message) => {
  if (message.type === "room") showRoom(message);
  if (message.type === "round" && message.round.id === live.round?.id) live.show(message.round);
  if (message.type === "presence") attendance.hear(message);
  if (message.healthy === false) attendance.forgetWait();
  showControls();
});
const live = new LiveRound(start.format, connection);
const clocks = new Clocks(live);
const attendance = new Attendance();

/** @param {RoomState} next */
function showRoom(next) {
  if (next.room.version < state.room.version) return;
  if (next.seat && !start.seat) return location.reload(); // a player's page has more on it
  if (state.seat && !next.seat) {
    const isRemoved = next.round?.id !== live.round?.id;
    say(
      "notice",
      isRemoved
        ? "The host has removed you from this room."
        : "Your seat has moved to another browser.",
    );
  }
  if (next.seat) say("notice", "");
  if (next.room.status !== "open")
    say("notice", `This room ${next.room.status === "closed" ? "is closed" : "has expired"}.`);
  state = next;
  live.sides = next.sides;
  live.show(next.round);
  if (!next.round) {
    part("status").textContent = isOpen() ? "Waiting for an opponent" : "Nobody joined.";
    part("status").classList.toggle("is-waiting", isOpen());
  }
}

function isOpen() {
  return state.room.status === "open";
}

function showControls() {
  const { round } = live;
  const { room, seat } = state;
  const isPlayer = !!seat && isOpen();
  const isHost = seat === "host" && room.has_host && isOpen();
  const isBetweenLegs = isOpen() && round?.match?.leg === 1 && !!round.result;
  const isDecided = !!round?.ending && !isBetweenLegs;
  const hasBegun = !!round && Object.values(round.score).some(Boolean);
  const isUnplayed = round?.version === 0 || (round?.ending === "aborted" && !round.landed.length);
  reveal("invitation", isHost && !round);
  reveal("free-seat", !seat && !round && isOpen());
  reveal("watching", !seat && round && isOpen());
  reveal("private-link", isPlayer);
  reveal("during", isPlayer && round && !round.ending);
  reveal("between-legs", isBetweenLegs);
  reveal("after", isDecided);
  reveal("leave", isDecided);
  for (const kind of /** @type {Offer["kind"][]} */ (["draw", "takeback", "rematch"])) {
    const isAsked = room.offers.some((offer) => offer.kind === kind && offer.by === seat);
    reveal(kind, isPlayer && room.allows.includes(kind));
    enable(kind, !isAsked && (kind !== "takeback" || live.canTakeBack));
  }
  reveal("remove-guest", isHost && isUnplayed && !hasBegun);
  reveal("close-room", isHost);
  reveal("review", round?.landed.length && !(seat && leavesAfterwards()));
  part("review").setAttribute("href", `/review/${round?.id}/`);
  showQuestions(state, live);
  showSeatRequest();
  showPlayers(round, state.sides, isDecided);
  attendance.show(state, round);
  clocks.show();
  if (isDecided && wasInPlay && seat && leavesAfterwards())
    setTimeout(() => location.replace(String(room.came_from)), PAUSE_BEFORE_LEAVING);
  wasInPlay = !isDecided;
}

/** With no rematch to stay for, the players go back to where they were paired. */
function leavesAfterwards() {
  return !!state.room.came_from && !state.room.allows.includes("rematch");
}

function showSeatRequest() {
  const number = start.seat_request;
  const isAsking = !!number && state.room.seat_requests.includes(number);
  const isSeatEmpty = attendance.presence?.guest === false && isOpen();
  reveal("ask-for-seat", !state.seat && !isAsking && isSeatEmpty && state.round);
  reveal("asking-for-seat", isAsking);
  reveal("seat-refused", number && !isAsking);
}

onSingleClick("takeback", () => live.act("offer", { kind: "takeback" }));
onSingleClick("draw", () => live.act("offer", { kind: "draw" }));
onSingleClick("rematch", () => live.act("offer", { kind: "rematch" }));
onSingleClick("claim", () => live.act("claim"));
onSingleClick("remove-guest", () => live.act("remove_guest"));
onSingleClick("resign", async () => {
  const round = live.round?.id; // the question may still be open when the next round begins
  if (await confirmed("Resign this round?", "Resign")) live.act("resign", { round });
});
onSingleClick("close-room", async () => {
  const { landed = [], ending, result, match } = live.round ?? {};
  const isUnderWay = !ending && (landed.length || match?.leg === 2);
  const givesUpMatch = match?.leg === 1 && (isUnderWay || result);
  const loss = givesUpMatch ? "the match" : isUnderWay ? "this round" : null;
  const question = `Close the room?${loss ? ` You resign ${loss}.` : ""}`;
  if (await confirmed(question, "Close room")) live.act("close");
});
setInterval(() => attendance.show(state, live.round), 500);

showRoom(state);
showControls();
