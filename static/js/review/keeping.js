/** "Review this game" on the analysis board: ask which side was theirs, and send the line. */

import { enable, formPart, onClick, part, reveal } from "../dom.js";

const dialog = /** @type {HTMLDialogElement} */ (part("own-side"));

onClick("review-game", () => dialog.showModal());
onClick("own-side-cancel", () => dialog.close());
addEventListener("pageshow", ({ persisted }) => persisted && dialog.close());

/** @param {Position} line @param {URLSearchParams} query the whole line, with its record's facts */
export function offerReview(line, query) {
  const unplayed = Math.max(Number(query.get("guessed")), Number(query.get("given")));
  enable("review-game", line.landed.length > unplayed);
  reveal("review-game-note", line.landed.length <= unplayed);
  formPart("keep-game").action = `/analysis/review/?${query}`;
  for (const side of ["white", "black"])
    part(`own-side-${side}`).textContent = query.get(side) ? ` (${query.get(side)})` : "";
}
