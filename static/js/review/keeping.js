/** "Review this game" on the analysis board: ask which side was theirs, and send the line. */

import { positionQuery } from "../analysis/query.js";
import { enable, formPart, onClick, part, reveal } from "../dom.js";
import { aside, shownName } from "../i18n.js";

const dialog = /** @type {HTMLDialogElement} */ (part("own-side"));

onClick("review-game", () => dialog.showModal());
onClick("own-side-cancel", () => dialog.close());
addEventListener("pageshow", ({ persisted }) => persisted && dialog.close());

/**
 * @param {Position} line
 * @param {{white?: string, black?: string, result?: string, given?: number, guessed?: number}} facts
 */
export function offerReview(line, facts) {
  const hasMovesToJudge = line.landed.length > Math.max(facts.given ?? 0, facts.guessed ?? 0);
  const written = Object.entries(facts).map(([name, fact]) => [name, String(fact || "")]);
  const query = positionQuery(line, Object.fromEntries(written));
  enable("review-game", hasMovesToJudge);
  reveal("review-game-note", !line.landed.length);
  reveal("review-game-set-up", line.landed.length && !hasMovesToJudge);
  formPart("keep-game").action = `/analysis/review/?${query}`;
  for (const side of ["white", "black"]) {
    const name = query.get(side);
    part(`own-side-${side}`).textContent = name ? aside(shownName(name)) : "";
  }
}
