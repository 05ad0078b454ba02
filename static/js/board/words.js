/** The board's codes as labels that stand alone. None of them may be spliced into a sentence. */

import { pgettext } from "../i18n.js";

const SIDES = { white: pgettext("side", "White"), black: pgettext("side", "Black") };
const DIRECTIONS = {
  up: pgettext("direction", "up"),
  down: pgettext("direction", "down"),
  left: pgettext("direction", "left"),
  right: pgettext("direction", "right"),
};

/** @param {Side} side */
export function sideName(side) {
  return SIDES[side];
}

/** @param {Direction} direction */
export function directionName(direction) {
  return DIRECTIONS[direction];
}

/** Labels that are read one after another, with no "and". @param {string[]} labels */
export function inTurn(labels) {
  // Translators: With the space after it, if your language has one.
  return labels.join(pgettext("between the items of a list", ", "));
}
