/** What a room's page says. Nothing here touches the page. */

import { asParagraph, gettext, interpolate, ngettext, pgettext, shownName } from "../i18n.js";
import { isYetToArrive, otherSeat, secondsToClaim, stake } from "./state.js";

/** What has become of the room, of the reader's seat or of their offers. @param {RoomPage} page */
export function notice({ room, seat, seatLoss }) {
  if (room.status === "closed") return gettext("This room is closed.");
  if (room.status === "expired") return gettext("This room has expired.");
  if (seatLoss === "removed") return gettext("The host has removed you from this room.");
  if (seatLoss === "moved") return gettext("Your seat has moved to another browser.");
  const refusals = {
    draw: gettext("%(name)s declined your offer of a draw."),
    takeback: gettext("%(name)s declined the takeback."),
    rematch: gettext("%(name)s declined the rematch."),
  };
  const declined = room.declined
    .filter(({ by }) => by === seat)
    .map(({ kind, by }) => interpolate(refusals[kind], { name: nameIn(room, otherSeat(by)) }));
  return asParagraph(...declined);
}

/** @param {RoomPage} page @param {number} now */
export function absence(page, now) {
  const seconds = secondsToClaim(page, now);
  if (seconds === null || !page.seat) return { text: "", countdown: "" };
  const name = nameIn(page.room, otherSeat(page.seat));
  // Translators: the last "s" is short for seconds.
  const wait = gettext("You can claim the win in %(seconds)s s.");
  let text = gettext("%(name)s has been gone for a while.");
  if (page.keepsWaiting) text = gettext("Waiting for %(name)s.");
  if (seconds) text = gettext("%(name)s has lost the connection.");
  const isExpected = isYetToArrive(page);
  if (isExpected) text = gettext("%(name)s has not arrived yet.");
  const hasOtherCountdown = isExpected && Number.isFinite(page.round?.clock?.first_move_in_ms);
  return {
    text: interpolate(text, { name }),
    countdown: seconds && !hasOtherCountdown ? interpolate(wait, { seconds }) : "",
  };
}

/** @param {RoomPage} page */
export function watchers({ presence }) {
  const count = presence?.watchers;
  if (!count) return "";
  // Translators: how many people are watching a room.
  return interpolate(ngettext("%(count)s watching", "%(count)s watching", count), { count });
}

/** @param {number} left milliseconds */
export function lowTimeWarning(left) {
  const seconds = Math.max(Math.round(left / 1000), 0);
  const count = seconds > 90 ? Math.round(seconds / 60) : seconds;
  const text =
    seconds > 90
      ? ngettext("Low time: %(count)s minute left.", "Low time: %(count)s minutes left.", count)
      : ngettext("Low time: %(count)s second left.", "Low time: %(count)s seconds left.", count);
  return interpolate(text, { count });
}

/** @param {RoomState} page */
export function closingQuestion(page) {
  if (stake(page) === "match") return gettext("Close the room? You resign the match.");
  if (stake(page) === "round") return gettext("Close the room? You resign this round.");
  return gettext("Close the room?");
}

/** What waits for the reader's answer. @param {RoomState} page @returns {RoomQuestion[]} */
export function questions({ room, seat }) {
  const offers = seat ? room.offers : [];
  const requests = seat === "host" ? room.seat_requests : [];
  return [
    ...offers.map((offer) =>
      offer.by === seat ? ownOffer(offer) : theirs(offer, nameIn(room, offer.by)),
    ),
    ...requests.map((number) => seatRequest(number, nameIn(room, "guest"))),
  ];
}

/** @param {RoomState["room"]} room @param {Seat} seat */
function nameIn(room, seat) {
  return shownName(room[seat] ?? "");
}

/** @param {Offer} offer @returns {RoomQuestion} */
function ownOffer({ kind, by }) {
  const text = {
    draw: gettext("You offered a draw."),
    takeback: gettext("You asked for a takeback."),
    rematch: gettext("You asked for a rematch."),
  }[kind];
  return {
    text,
    answers: [[pgettext("an offer or a challenge", "Withdraw"), "decline", { kind, by }]],
  };
}

/** @param {Offer} offer @param {string} name @returns {RoomQuestion} */
function theirs({ kind, by }, name) {
  const text = {
    draw: gettext("%(name)s offers a draw."),
    takeback: gettext("%(name)s asks to take back a move."),
    rematch: gettext("%(name)s wants a rematch."),
  }[kind];
  return {
    text: interpolate(text, { name }),
    answers: [
      [gettext("Accept"), "accept", { kind }],
      [gettext("Decline"), "decline", { kind, by }],
    ],
  };
}

/** @param {string} number @param {string} name @returns {RoomQuestion} */
function seatRequest(number, name) {
  const text = gettext(
    "Someone says that they are %(name)s, and asks for the seat. Check that %(name)s sees the number %(number)s.",
  );
  return {
    text: interpolate(text, { name, number }),
    answers: [
      [gettext("Hand the seat back"), "hand_back", { number }],
      [gettext("Refuse"), "refuse_seat", { number }],
    ],
  };
}
