/** Beside a turning board: how long this direction lasts, and who opens the next. */

import { make, optionalPart } from "../dom.js";
import { gettext, interpolate, ngettext, pgettext } from "../i18n.js";
import { arrow } from "./arrows.js";
import { directionAt, isSliding, leftInSpell, sideAt, usedInCycle } from "./geometry.js";
import { directionName } from "./words.js";

/** @param {Position} position @param {((side: Side) => string) | null} opens names the opener, if not by colour */
export function showCompass(position, opens) {
  const compass = optionalPart("compass");
  const { format, direction, landed } = position;
  if (!compass) return;
  compass.hidden = !isSliding(format);
  if (compass.hidden) return;
  if (!direction) return compass.replaceChildren(make("span", {}, gettext("Gravity has stopped.")));
  const left = leftInSpell(format, landed.length);
  const turnsAt = landed.length + left;
  const movers = Array.from({ length: left }, (_, index) => disc(landed.length + index));
  const next = format.gravity === "random" ? null : directionAt(position, turnsAt);
  const used = usedInCycle(position);
  compass.replaceChildren(
    row(pgettext("direction of gravity", "Now"), way(direction, "is-now"), movers, movesLeft(left)),
    row(
      pgettext("direction of gravity", "Next"),
      way(next),
      [disc(turnsAt)],
      opens?.(sideAt(turnsAt)) ?? goesFirst(turnsAt),
    ),
    used.length
      ? make(
          "span",
          { class: "used" },
          pgettext("direction of gravity", "Used"),
          " ",
          make("span", {}, ...used.map(spent)),
        )
      : "",
  );
}

/** The same in a sentence. Empty unless gravity is turning. @param {Position} position */
export function spellWords({ format, direction, landed }) {
  if (!direction || !isSliding(format)) return "";
  const left = leftInSpell(format, landed.length);
  const words =
    sideAt(landed.length + left) === "white"
      ? ngettext(
          "Gravity turns after %(left)s move, and then White goes first.",
          "Gravity turns after %(left)s moves, and then White goes first.",
          left,
        )
      : ngettext(
          "Gravity turns after %(left)s move, and then Black goes first.",
          "Gravity turns after %(left)s moves, and then Black goes first.",
          left,
        );
  return interpolate(words, { left });
}

/** @param {number} left */
function movesLeft(left) {
  return interpolate(ngettext("%(left)s move to go", "%(left)s moves to go", left), { left });
}

/** @param {number} ply */
function goesFirst(ply) {
  return sideAt(ply) === "white" ? gettext("White goes first") : gettext("Black goes first");
}

/** @param {string} when @param {Node} direction @param {Node[]} discs @param {string} words */
function row(when, direction, discs, words) {
  const detail = make("span", { class: "movers" }, ...discs, words);
  return make("span", { class: "spell" }, make("span", {}, when), " ", direction, " ", detail, " ");
}

/** @param {Direction | null} direction null if it is secret */
function way(direction, state = "") {
  const label = direction
    ? [arrow(direction), directionName(direction)]
    : [pgettext("direction of gravity", "secret")];
  return make("span", { class: `way ${state}` }, ...label);
}

/** @param {Direction} direction */
function spent(direction) {
  const name = directionName(direction);
  return make("span", { role: "img", "aria-label": name, title: name }, arrow(direction));
}

/** @param {number} ply */
function disc(ply) {
  return make("span", { class: `disc ${sideAt(ply)}` });
}
