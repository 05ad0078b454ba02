import { rewound } from "../board/geometry.js";
import { gettext } from "../i18n.js";
import { forkOf, sharedMoves, written } from "./query.js";

const MOVES_NAMED = 6;

/** A game and its variations. Each line is a whole game, and the first is the main line. */
export class Lines {
  /** @param {Position[]} all @param {{lines: number, characters: number}} limits */
  constructor(all, limits) {
    this.all = all;
    this.limits = limits;
  }

  /** The line that holds `next`, which is added if it is new. @param {Position} next @param {Position} preferred */
  add(next, preferred) {
    return this.#add(next, preferred, 0);
  }

  /** For the engine's moves, which must not lengthen the game itself. @param {Position} next @param {Position} preferred */
  addAside(next, preferred) {
    return this.#add(next, preferred, this.all[0].landed.length ? 1 : 0);
  }

  /** @param {Position} next @param {Position} preferred @param {number} first the first line that may grow */
  #add(next, preferred, first) {
    const known = [preferred, ...this.all].find((line) => contains(line, next));
    if (known) return known;
    const all = [...this.all];
    const shorter = all.findIndex((line, at) => at >= first && contains(next, line));
    all[shorter < 0 ? all.length : shorter] = next;
    if (all.length > this.limits.lines || written(all).length > this.limits.characters)
      throw new Error(gettext("The board cannot hold more variations. Delete one to go on."));
    this.all = all;
    return next;
  }

  /** @param {Position} line */
  promote(line) {
    this.all = withoutRepeats([line, ...this.all]);
  }

  /** Whether any line goes on from this position. @param {Position} position */
  goOnFrom(position) {
    return this.all.some((line) => contains(line, position) && !contains(position, line));
  }

  /**
   * Delete a position's last move and all that follows. Returns a line through the position before.
   * @param {Position} position
   */
  cut(position) {
    const before = rewound(position, position.landed.length - 1);
    const others = this.all.filter((line) => !contains(line, position));
    const sibling = others.find((line) => contains(line, before));
    const shortened = this.all.map((line) => (others.includes(line) ? line : before));
    this.all = sibling ? others : withoutRepeats(shortened);
    return sibling ?? before;
  }

  /** A line's name, and the ply at which to open it. @param {number} index */
  describe(index) {
    const { landed } = this.all[index];
    if (!index) return { name: gettext("Main line"), ply: landed.length };
    const { ply } = forkOf(this.all, index);
    const moves = landed.slice(ply, ply + MOVES_NAMED).join(" ");
    const more = landed.length > ply + MOVES_NAMED ? " …" : "";
    return {
      name: `${Math.floor(ply / 2) + 1}${ply % 2 ? "…" : "."} ${moves}${more}`,
      ply: ply + 1,
    };
  }
}

/** @param {Position} line @param {Position} start */
function contains(line, start) {
  return sharedMoves(start, line) === start.landed.length;
}

/** @param {Position[]} lines */
function withoutRepeats(lines) {
  return lines.filter((line, at) => !lines.slice(0, at).some((earlier) => contains(earlier, line)));
}
