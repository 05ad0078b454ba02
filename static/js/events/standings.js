import { make, part } from "../dom.js";
import { pgettext, shownName } from "../i18n.js";
import { written } from "./words.js";

/** @type {Partial<Record<EntrantState, string>>} */
const NOTES = {
  sitting_out: pgettext("state of an entrant", "Sitting out"),
  // Translators: They have left the event.
  withdrawn: pgettext("state of an entrant", "Left"),
};

/** A name, which for the organiser leads to that player's page. @param {Entrant} entrant @param {string} [base] */
export function nameTag({ id, name }, base) {
  const text = make("bdi", {}, shownName(name));
  return base ? make("a", { href: `${base}players/${id}/` }, text) : text;
}

/**
 * @param {RankedEntrant[]} ranked
 * @param {{isOver: boolean, me?: number | null, base?: string}} options
 */
export function showStandings(ranked, { isOver, me, base }) {
  const rows = ranked.map((each) => {
    const note =
      (!(isOver && each.state === "sitting_out") && NOTES[each.state]) ||
      (each.id === me && pgettext("beside the reader’s own name", "You"));
    const badge = note ? [" ", make("span", { class: "badge" }, note)] : [];
    return make(
      "tr",
      { "data-points": String(each.merit[0]), class: each.id === me ? "is-mine" : "" },
      make("td", {}, String(each.rank)),
      make("th", { scope: "row" }, nameTag(each, base), ...badge),
      make("td", {}, String(each.played)),
      make("td", {}, written(each.merit[0])),
    );
  });
  replaceChanged(part("standings"), rows);
}

/**
 * Children that have not changed stay, so that a press or the keyboard's focus is not lost.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function replaceChanged(parent, children) {
  children.forEach((child, index) => {
    const old = parent.children[index];
    if (!old) parent.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
  while (parent.children.length > children.length) parent.lastElementChild?.remove();
}
