/** What a room's page knows, and which controls follow from it. Nothing here touches the page. */

import { sideAt } from "../board/geometry.js";

/** @param {RoomState & {seat_request: string | null}} start @returns {RoomPage} */
export function opened({ room, round, seat, sides, seat_request }) {
  const unheard = { presence: null, claimAt: null, keepsWaiting: false, seatLoss: null };
  return {
    room,
    round,
    seat,
    sides,
    seatRequest: seat_request,
    hasSeenOpponent: false,
    ...unheard,
  };
}

/** @param {RoomPage} page @param {any} message @param {number} now @returns {RoomPage} */
export function heard(page, message, now) {
  const { type, room, round, seat, sides, claim_in_ms: wait } = message;
  if (type === "room" && room.version >= page.room.version) {
    const loss = round?.id === page.round?.id ? "moved" : "removed";
    const seatLoss = seat ? null : page.seat ? loss : page.seatLoss;
    return { ...page, room, seat, sides, seatLoss, round: later(page.round, round) };
  }
  if (type === "round" && round.id === page.round?.id)
    return { ...page, round: later(page.round, round) };
  if (type === "presence") {
    const claimAt = wait === null ? null : now + wait;
    const hasSeenOpponent = page.hasSeenOpponent || (!!page.seat && message[otherSeat(page.seat)]);
    return {
      ...page,
      presence: message,
      hasSeenOpponent,
      claimAt,
      keepsWaiting: page.keepsWaiting && !!claimAt,
    };
  }
  // The site's own trouble starts the wait for a claim again.
  return message.healthy === false ? { ...page, claimAt: null } : page;
}

/** Whether each part of the page is shown, by its `data-js`. @param {RoomPage} page @param {number} now */
export function shown(page, now) {
  const { room, round, seat, presence, seatRequest } = page;
  const isOpen = room.status === "open";
  const isPlayer = !!seat && isOpen;
  const isHost = seat === "host" && room.has_host && isOpen;
  const isInPlay = !!round && !round.ending;
  const hasScore = !!round && Object.values(round.score).some(Boolean);
  const isUnplayed = round?.version === 0 || (round?.ending === "aborted" && !ownMoves(round));
  const isAsking = !!seatRequest && room.seat_requests.includes(seatRequest);
  const isAway = (/** @type {Seat} */ each) => room.live && presence?.[each] === false;
  return {
    invitation: isHost && !round,
    "free-seat": !seat && !round && isOpen,
    watching: !seat && !!round && isOpen,
    "private-link": isPlayer,
    during: isPlayer && isInPlay,
    draw: isPlayer && room.allows.includes("draw") && !round?.dead,
    takeback: isPlayer && room.allows.includes("takeback"),
    rematch: isPlayer && room.allows.includes("rematch"),
    "between-legs": !!round?.ending && !isOver(page),
    after: isOver(page),
    leave: isOver(page),
    review: !!toReview(page) && !leavesAfterwards(page),
    "remove-guest": isHost && isUnplayed && !hasScore,
    "close-room": isHost,
    "ask-for-seat": !seat && !isAsking && isOpen && !!round && presence?.guest === false,
    "asking-for-seat": isAsking,
    "seat-refused": !!seatRequest && !isAsking,
    "white-away": !!room.white && isAway(room.white),
    "black-away": !!room.white && isAway(otherSeat(room.white)),
    absence: secondsToClaim(page, now) !== null,
    "claim-choices": secondsToClaim(page, now) === 0,
    "keep-waiting": !page.keepsWaiting,
  };
}

/** The round has ended, and no second round of a match will follow. @param {RoomState} page */
export function isOver({ room, round }) {
  const awaitsSecondLeg = round?.match?.leg === 1 && round.result && !round.match.result;
  return !!round?.ending && !(awaitsSecondLeg && room.status === "open");
}

/** The id of the latest round of this contest that had moves. @param {RoomState} page */
export function toReview({ round }) {
  if (round && ownMoves(round) > 0) return round.id;
  const first = round?.match?.first;
  return first && (first.moves || first.result === "draw") ? first.id : null;
}

/** Seated by a challenge or an event, and not yet seen or heard from. @param {RoomPage} page */
export function isYetToArrive({ room, round, sides, hasSeenOpponent }) {
  if (!round || room.has_host || hasSeenOpponent || Object.values(round.score).some(Boolean))
    return false;
  return ownMoves(round) <= (sides.includes(sideAt(round.given_moves)) ? 1 : 0);
}

/** With no rematch to stay for, a player goes back to where they were paired. @param {RoomState} page */
export function leavesAfterwards({ room, seat }) {
  return !!seat && !!room.came_from && !room.allows.includes("rematch");
}

/** @param {RoomState} page @param {Offer["kind"]} kind */
export function hasOffered({ room, seat }, kind) {
  return room.offers.some((offer) => offer.kind === kind && offer.by === seat);
}

/** Null unless the opponent is away from a round in play. @param {RoomPage} page @param {number} now */
export function secondsToClaim({ claimAt, round }, now) {
  if (claimAt === null || !round || round.ending) return null;
  return Math.max(Math.ceil((claimAt - now) / 1000), 0);
}

/** What the host would resign by closing the room. @param {RoomState} page */
export function stake({ round }) {
  if (!round) return null;
  const isUnderWay = !round.ending && (ownMoves(round) > 0 || round.match?.leg === 2);
  if (round.match?.leg === 1 && (isUnderWay || round.result)) return "match";
  return isUnderWay ? "round" : null;
}

/** @param {Seat} seat @returns {Seat} */
export function otherSeat(seat) {
  return seat === "host" ? "guest" : "host";
}

/** @param {Round} round */
function ownMoves(round) {
  return round.landed.length - round.given_moves;
}

/** @param {Round | null} known @param {Round | null} told */
function later(known, told) {
  if (!known || known.id !== told?.id) return told;
  return (told.version - known.version || told.revision - known.revision) < 0 ? known : told;
}
