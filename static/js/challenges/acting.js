/** What every page of challenges does: answering one, and going to the board of one's own. */

import { ask } from "../http.js";
import { gettext, interpolate, shownName } from "../i18n.js";
import { announce, complain } from "../notices.js";
import { playSound } from "../sound.js";

/** @typedef {import("./rows.js").Challenge} Challenge */

/** The challenges that this page has waited on. Only those take it to a board, so Back works. */
export const awaited = /** @type {Set<number>} */ (new Set());

/** @param {Challenge} challenge one that is new to this page, or has changed */
export function tell({ role, status, poster, opponent, words }) {
  if (role === "opponent") {
    const about = { name: shownName(poster.name), game: words.game };
    announce(interpolate(gettext("%(name)s challenges you to %(game)s."), about));
    playSound("move");
  }
  if (status === "declined")
    announce(
      interpolate(gettext("%(name)s declined your challenge."), {
        name: shownName(opponent ?? ""),
      }),
    );
}

/** @param {Challenge} challenge one of the visitor's own */
export function follow({ id, room }) {
  if (!room) awaited.add(id);
  else if (awaited.delete(id)) {
    playSound("move");
    location.assign(room);
  }
}

document.addEventListener("click", async ({ target, detail }) => {
  if (detail > 1) return; // by the second click, another button may have moved here
  if (!(target instanceof HTMLButtonElement) || target.ariaDisabled === "true") return;
  const { opens, posts } = target.dataset;
  if (opens) location.assign(opens);
  if (!posts) return;
  target.ariaDisabled = "true";
  const answer = await ask(posts, {}).catch(complain);
  const board = answer?.page ?? answer?.room;
  if (board) location.assign(board);
  else if (answer?.id) awaited.add(answer.id);
  target.ariaDisabled = null;
});
