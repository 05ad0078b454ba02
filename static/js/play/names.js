/** A round's players as the reader sees them. The codes are those of `games.values.unnamed`. */

import { sideName } from "../board/words.js";
import { interpolate, pgettext, shownName } from "../i18n.js";

/** @typedef {Pick<Round, "kind" | "names">} Named */

/**
 * One sentence. Unlike a name, a colour or a stand-in inflects and may take an article, so each can
 * have a form of its own.
 * @typedef {{named: string, white?: string, black?: string, computer?: string, guest?: string}} Forms
 */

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

/**
 * The form of a sentence that suits what a side is called.
 * @param {Side} side @param {Forms} forms @param {Named} round @param {Record<string, unknown>} [values]
 */
export function naming(side, forms, round, values = {}) {
  const name = round.names[side];
  const own =
    (name === "Computer" && forms.computer) ||
    (name === "Guest" && forms.guest) ||
    (name === COLOURS[side] && mayBeUnnamed(round) && forms[side]);
  return interpolate(own || forms.named, { ...values, name: nameOf(round, side) });
}

/** @param {Named} round */
function mayBeUnnamed({ kind }) {
  return kind === "device" || kind === "imported";
}
