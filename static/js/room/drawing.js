/** Drawing what a room's page knows. */

import { showPlayers } from "../challenges/players.js";
import { enable, make, onSingleClick, part, reveal } from "../dom.js";
import { gettext } from "../i18n.js";
import { announce, say } from "../notices.js";
import { hasOffered, isOver, shown, toReview } from "./state.js";
import * as words from "./words.js";

/** @typedef {import("../play/live-round.js").LiveRound} LiveRound */

/** @type {Offer["kind"][]} */
export const OFFERS = ["draw", "takeback", "rematch"];

/** Each card by its key, so that one stays put, with its focus, while others come and go. @type {Map<string, HTMLElement>} */
const cards = new Map();

/** @param {RoomPage} page @param {LiveRound} live */
export function drawBoard({ room, round, sides }, live) {
  live.sides = sides;
  live.show(round);
  if (round) return;
  const isOpen = room.status === "open";
  part("status").textContent = isOpen
    ? gettext("Waiting for an opponent")
    : gettext("Nobody joined.");
  part("status").classList.toggle("is-waiting", isOpen);
}

/** @param {RoomPage} page @param {LiveRound} live */
export function drawControls(page, live) {
  drawWaits(page);
  for (const kind of OFFERS)
    enable(kind, !hasOffered(page, kind) && (kind !== "takeback" || live.canTakeBack));
  say("notice", words.notice(page));
  part("watchers").textContent = words.watchers(page);
  part("review").setAttribute("href", `/review/${toReview(page)}/`);
  drawQuestions(words.questions(page), live);
  showPlayers(page.round, page.sides, isOver(page));
}

/** The part that time alone changes. @param {RoomPage} page */
export function drawWaits(page) {
  const now = performance.now();
  for (const [name, isShown] of Object.entries(shown(page, now))) reveal(name, isShown);
  const { text, countdown } = words.absence(page, now);
  say("absence-text", text);
  part("countdown").textContent = countdown;
}

/** @param {RoomQuestion[]} questions @param {LiveRound} live */
function drawQuestions(questions, live) {
  for (const [key, card] of cards) {
    if (questions.some((question) => keyOf(question) === key)) continue;
    card.remove();
    cards.delete(key);
  }
  for (const question of questions.filter((each) => !cards.has(keyOf(each)))) {
    const { text, answers } = question;
    const buttons = answers.map(([label, action, details], index) => {
      const isMain = index === 0 && answers.length > 1;
      const button = make("button", { class: `button ${isMain ? "primary" : ""}` }, label);
      onSingleClick(button, () => live.act(action, details));
      return button;
    });
    const row = make("div", { class: "buttons" }, ...buttons);
    const card = make("div", { class: "notice stack tight" }, make("p", {}, text), row);
    cards.set(keyOf(question), card);
    part("offer").append(card);
    announce(text);
  }
  reveal("offer", cards.size);
}

/** Its actions count as well as its words, which a language may use for two questions. @param {RoomQuestion} question */
function keyOf(question) {
  return JSON.stringify(question);
}
