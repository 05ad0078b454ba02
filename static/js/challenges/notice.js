/** Tells a player of a direct challenge, on whatever page they are. */

import { onClick, part, reveal } from "../dom.js";
import { ask } from "../http.js";
import { announce } from "../notices.js";

const INTERVAL = 10_000;
const PUT_OFF = "challenge-put-off";

/** @type {import("./rows.js").Challenge | undefined} */
let shown;

/** Nobody is interrupted in the middle of a round against a person. */
function isBusy() {
  return (
    location.pathname.startsWith("/r/") &&
    document.querySelector('[data-js="during"]:not([hidden])')
  );
}

async function look() {
  if (document.hidden) return;
  if (isBusy()) return reveal("challenge-notice", false);
  const answer = await ask(part("challenge-notice").dataset.asks ?? "").catch(() => null);
  if (!answer) return;
  const before = shown?.id;
  shown = answer.challenges.at(-1);
  const isWanted = shown && shown.id > Number(sessionStorage.getItem(PUT_OFF));
  reveal("challenge-notice", isWanted);
  if (!shown || !isWanted) return;
  part("challenger").textContent = shown.poster.name;
  part("challenge-terms").textContent = `${shown.words.game} · ${shown.words.pace}`;
  part("answer-challenge").setAttribute("href", shown.url);
  if (shown.id !== before) announce(`${shown.poster.name} challenges you to ${shown.words.game}.`);
}

onClick("put-off-challenge", () => {
  sessionStorage.setItem(PUT_OFF, String(shown?.id));
  reveal("challenge-notice", false);
});
document.addEventListener("visibilitychange", look);
setInterval(look, INTERVAL);
look();
