/** A round's players as the reader sees them. The codes are those of `games.values.unnamed`. */

import { sideName } from "../board/words.js";
import { pgettext, shownName } from "../i18n.js";

/** @typedef {Pick<Round, "kind" | "names">} Named */

const COLOURS = { white: "White", black: "Black" };
const UNNAMED = new Map([
  [COLOURS.white, sideName("white")],
  [COLOURS.black, sideName("black")],
  ["Player 1", pgettext("in place of a name", "Player 1")],
  ["Player 2", pgettext("in place of a name", "Player 2")],
]);

/** @param {Named} round @param {Side} side */
export function nameOf(round, side) {
  const name = round.names[side];
  return (mayBeUnnamed(round) && UNNAMED.get(name)) || shownName(name);
}

/** Such a side needs sentences of its own, as a colour inflects. @param {Named} round @param {Side} side */
export function goesByColour(round, side) {
  return mayBeUnnamed(round) && round.names[side] === COLOURS[side];
}

/** @param {Named} round */
function mayBeUnnamed({ kind }) {
  return kind === "device" || kind === "imported";
}
