import { make } from "../dom.js";
import { isSliding, isVertical } from "./geometry.js";
import { swing } from "./motion.js";

/** Up and down arrows stand beside the board; left and right ones, above and below it. */
export class Arrows {
  /** @type {Direction | null} */
  #direction = null;

  /** @param {HTMLElement} frame @param {Format} format */
  constructor(frame, format) {
    const edge = (/** @type {string} */ name) =>
      make("div", { class: `arrows ${name}`, "aria-hidden": "true" });
    this.sides = [edge("left"), edge("right")];
    this.ends = [edge("top"), edge("bottom")];
    const [only] = format.cycle;
    frame.classList.toggle("has-sides", isSliding(format) || isVertical(only));
    frame.classList.toggle("has-ends", isSliding(format) || (!!only && !isVertical(only)));
    frame.append(...this.sides, ...this.ends);
  }

  /** @param {Direction | null} direction */
  point(direction) {
    const before = this.#direction;
    if (direction === before) return;
    this.#direction = direction;
    for (const edge of [...this.sides, ...this.ends]) edge.replaceChildren();
    if (!direction) return;
    for (const edge of isVertical(direction) ? this.sides : this.ends) {
      edge.append(arrow(direction), arrow(direction), arrow(direction));
      if (before) for (const each of edge.children) swing(each, before, direction);
    }
  }
}

/** @param {Direction} direction */
export function arrow(direction) {
  return make("span", { class: `arrow ${direction}` });
}
