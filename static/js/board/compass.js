import { make, optionalPart } from "../dom.js";
import { arrow } from "./arrows.js";
import { directionAt, isSliding } from "./geometry.js";

/**
 * Beside the board: what comes next when gravity rotates, and what is used up when it is random.
 * @param {Position} position
 */
export function showCompass(position) {
  const compass = optionalPart("compass");
  const { format, direction, directions, landed } = position;
  if (!compass) return;
  compass.hidden = !isSliding(format);
  if (compass.hidden) return;
  if (!direction) {
    compass.replaceChildren(make("span", { class: "way" }, "Gravity has stopped"));
  } else if (format.gravity === "random") {
    const used = directions.slice(Math.floor((directions.length - 1) / 4) * 4, -1);
    const gone = used.length
      ? ["Used", ...used.map((each) => way(each, "is-used"))]
      : ["A new cycle"];
    compass.replaceChildren("Now", way(direction, "is-now"), ...gone);
  } else {
    const next = directionAt(position, landed.length + 2) ?? direction;
    const when = landed.length % 2 ? "After this move" : "In two moves";
    compass.replaceChildren("Now", way(direction, "is-now"), when, way(next, ""));
  }
}

/** @param {Direction} direction @param {string} state */
function way(direction, state) {
  return make("span", { class: `way ${state}` }, arrow(direction), direction);
}
