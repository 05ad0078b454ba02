/** What waits for a player's answer: offers, and requests for a lost seat. */

import { make, onSingleClick, part, reveal } from "../dom.js";
import { announce } from "../notices.js";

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

/** @typedef {[label: string, action: string, details: Record<string, unknown>]} Answer */
/** @typedef {{text: string, answers: Answer[]}} Question */

/** Each card by its words, so that one stays put, with its focus, while others come and go. @type {Map<string, HTMLElement>} */
const cards = new Map();

/** @param {RoomState} state @param {import("../play/live-round.js").LiveRound} live */
export function showQuestions(state, live) {
  const questions = [...offersIn(state), ...seatRequestsIn(state)];
  for (const [text, card] of cards) {
    if (questions.some((question) => question.text === text)) continue;
    card.remove();
    cards.delete(text);
  }
  for (const { text, answers } of questions.filter(({ text }) => !cards.has(text))) {
    const buttons = answers.map(([label, action, details], index) => {
      const isMain = index === 0 && answers.length > 1;
      const button = make("button", { class: `button ${isMain ? "primary" : ""}` }, label);
      onSingleClick(button, () => live.act(action, details));
      return button;
    });
    const row = make("div", { class: "buttons" }, ...buttons);
    const card = make("div", { class: "notice stack tight" }, make("p", {}, text), row);
    cards.set(text, card);
    part("offer").append(card);
    announce(text);
  }
  reveal("offer", cards.size);
}

/** @param {RoomState} state @returns {Question[]} */
function offersIn({ room, seat }) {
  return (seat ? room.offers : []).map(({ kind, by }) =>
    by === seat
      ? { text: ASKED[kind], answers: [["Withdraw", "decline", { kind, by }]] }
      : {
          text: `${room[by]} ${ASKS[kind]}.`,
          answers: [
            ["Accept", "accept", { kind }],
            ["Decline", "decline", { kind, by }],
          ],
        },
  );
}

/** @param {RoomState} state @returns {Question[]} */
function seatRequestsIn({ room, seat }) {
  return (seat === "host" ? room.seat_requests : []).map((number) => ({
    text: `Someone says that they are ${room.guest}, and asks for the seat. Check that ${room.guest} sees the number ${number}.`,
    answers: [
      ["Hand the seat back", "hand_back", { number }],
      ["Refuse", "refuse_seat", { number }],
    ],
  }));
}
