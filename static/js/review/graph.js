import { draw } from "../dom.js";
import { gettext } from "../i18n.js";
import { isError } from "./labels.js";

const [WIDTH, HEIGHT, MARGIN] = [330, 90, 7];

/** @param {number} forWhite from -1 to 1 */
const heightOf = (forWhite) => HEIGHT / 2 - forWhite * (HEIGHT / 2 - MARGIN);

/** Who stood better after each move: the more white, the better for White. */
export class Graph {
  /** @param {HTMLElement} holder @param {Judgement[]} moves @param {(ply: number) => void} onSelect */
  constructor(holder, moves, onSelect) {
    this.count = Math.max(moves.length, 1);
    // Nobody played the given moves, so the graph is level up to the position that they set up.
    const lastGiven = moves.filter((move) => move.given).length - 1;
    const points = moves.map((_, index) => {
      const ply = Math.max(index, lastGiven);
      return [this.#x(index + 1), heightOf(moves[ply].played.expectation * (ply % 2 ? -1 : 1))];
    });
    // A game may favour one side from the start, which is no fault of the first move.
    const start = lastGiven < 0 ? heightOf(moves[0]?.best.expectation ?? 0) : points[0][1];
    const outline = [
      [0, HEIGHT],
      [0, start],
      ...points,
      [WIDTH, points.at(-1)?.[1] ?? start],
      [WIDTH, HEIGHT],
    ];
    this.cursor = draw("line", { class: "cursor", y2: HEIGHT });
    const dots = moves.map((move, index) =>
      draw("circle", {
        cx: points[index][0],
        cy: points[index][1],
        r: isError(move) ? 3.6 : Math.min(2.2, 90 / this.count),
        class: `${isError(move) ? "is-mistake" : ""} ${move.played.outcome ? "" : "is-estimate"}`,
      }),
    );
    const label = gettext(
      "Who stood better after each move. The move list gives the same in words.",
    );
    const svg = draw(
      "svg",
      { class: "graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
      draw("polygon", { class: "white", points: outline.join(" ") }),
      draw("line", { class: "middle", x2: WIDTH, y1: HEIGHT / 2, y2: HEIGHT / 2 }),
      this.cursor,
      ...dots.slice(lastGiven + 1),
    );
    svg.addEventListener("click", ({ clientX }) => {
      const { left, width } = svg.getBoundingClientRect();
      onSelect(Math.round(((clientX - left) / width) * (WIDTH / (WIDTH - MARGIN)) * this.count));
    });
    holder.replaceChildren(svg);
  }

  /** @param {number} ply */
  point(ply) {
    for (const end of ["x1", "x2"]) this.cursor.setAttribute(end, String(this.#x(ply)));
  }

  /** @param {number} ply */
  #x(ply) {
    return (ply / this.count) * (WIDTH - MARGIN);
  }
}
