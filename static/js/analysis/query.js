/** Games as the analysis board's address holds them. `engine/rules/records/addresses.py` reads it. */

import { rewound } from "../board/geometry.js";

/** @param {Pick<Position, "format" | "moves" | "directions">} position @param {Record<string, string>} [more] */
export function positionQuery({ format, moves, directions }, more = {}) {
  const parts = {
    format: format.name,
    ...more,
    moves: moves.join("-"),
    directions: directions.join("-"),
  };
  return new URLSearchParams(Object.entries(parts).filter(([, value]) => value));
}

/** Every line, with one of them opened at `ply`. @param {Position[]} lines @param {number} current @param {number} ply */
export function linesQuery(lines, current, ply) {
  const isAllShown = lines.length === 1 && ply >= lines[0].moves.length;
  return positionQuery(rewound(lines[current], ply), {
    lines: isAllShown ? "" : written(lines),
    line: current ? String(current) : "",
  });
}

/** @param {Position[]} lines */
export function written(lines) {
  const each = lines.map(({ format, moves, directions }, index) => {
    const { parent, ply } = forkOf(lines, index);
    const own = directions.slice(index ? Math.floor(ply / format.spell) + 1 : 0);
    const parts = [moves.slice(ply).join("-"), own.map((way) => way[0]).join("")].filter(Boolean);
    return [...(index ? [parent, ply] : []), ...parts].join(".");
  });
  return each.join("_");
}

/** The earlier line that a line follows longest, and for how many moves. @param {Position[]} lines @param {number} index */
export function forkOf(lines, index) {
  const shared = lines.slice(0, index).map((earlier) => sharedMoves(lines[index], earlier));
  const ply = Math.max(0, ...shared);
  return { parent: shared.indexOf(ply), ply };
}

/** @param {Position} one @param {Position} other */
export function sharedMoves(one, other) {
  const parting = one.landed.findIndex((square, ply) => square !== other.landed[ply]);
  return parting < 0 ? one.landed.length : parting;
}
