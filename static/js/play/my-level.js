/** Saying what a finished round did to "My level". */

import { optionalPart } from "../dom.js";
import { ask } from "../http.js";

let hasAsked = false;

/** @param {Round} round */
export async function tellOfLevel(round) {
  const notice = optionalPart("level-news");
  if (!notice || !round.ending || hasAsked) return;
  hasAsked = true;
  try {
    const news = await ask(notice.dataset.from ?? "");
    notice.classList.toggle("success", news.is_up);
    notice.hidden = !news.text;
    notice.textContent = news.text;
  } catch {
    hasAsked = false; // the round comes again when the connection is back
  }
}
