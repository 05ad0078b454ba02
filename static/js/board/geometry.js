/** Squares and sliding. This only previews a move: the server is the referee. */

/** @type {Record<Direction, [number, number]>} */
export const STEPS = { down: [0, -1], up: [0, 1], left: [-1, 0], right: [1, 0] };

/** @param {number} column @param {number} row */
export function squareAt(column, row) {
  return String.fromCharCode(97 + column) + (row + 1);
}

/** @param {string} square @returns {[column: number, row: number]} */
export function placeOf(square) {
  return [square.charCodeAt(0) - 97, Number(square.slice(1)) - 1];
}

/** @param {Format} format @param {number} column @param {number} row */
export function isOnBoard(format, column, row) {
  return column >= 0 && column < format.width && row >= 0 && row < format.height;
}

/** Who moves after `ply` moves. @param {number} ply @returns {Side} */
export function sideAt(ply) {
  return ply % 2 ? "black" : "white";
}

/** @param {Format} format */
export function isFixed(format) {
  return format.cycle.length === 1;
}

/** @param {Format} format */
export function isSliding(format) {
  return format.gravity === "random" || format.cycle.length > 1;
}

/** @param {Direction | null} direction */
export function isVertical(direction) {
  return direction === "up" || direction === "down";
}

/** Which spell, from 0, the move after `ply` others is in. @param {Format} format @param {number} ply */
export function spellOf(format, ply) {
  return Math.floor(ply / format.spell);
}

/** The moves that its direction still has, that one included. @param {Format} format @param {number} ply */
export function leftInSpell(format, ply) {
  return format.spell - (ply % format.spell);
}

/** @param {Position} position @param {number} ply @returns {Direction | null} */
export function directionAt({ format, directions }, ply) {
  const spell = spellOf(format, ply);
  return (
    (format.cycle.length ? format.cycle[spell % format.cycle.length] : directions[spell]) ?? null
  );
}

/** Random gravity's earlier directions in the present cycle of four. @param {Position} position */
export function usedInCycle({ format, directions, landed }) {
  const spell = spellOf(format, landed.length);
  return directions.slice(spell - (spell % 4), spell);
}

/** Where a piece starts: the picked square, or its lane's far end. @param {Format} format @param {string} pick */
export function entryOf(format, pick) {
  if (!isFixed(format)) return pick;
  const [column, row] = placeOf(pick);
  return {
    down: squareAt(column, format.height - 1),
    up: squareAt(column, 0),
    left: squareAt(format.width - 1, row),
    right: squareAt(0, row),
  }[format.cycle[0]];
}

/** The squares that the next piece would cross, ending where it lands. Empty if it has no room.
 * @param {Position} position @param {string} pick
 */
export function pathOf({ format, landed, direction }, pick) {
  const path = [];
  let [column, row] = placeOf(entryOf(format, pick));
  while (isOnBoard(format, column, row) && !landed.includes(squareAt(column, row))) {
    path.push(squareAt(column, row));
    if (!direction) break;
    column += STEPS[direction][0];
    row += STEPS[direction][1];
  }
  return path;
}

/** With one more piece, if it has room. It looks for no line.
 * @param {Position} position @param {string} pick @returns {Position}
 */
export function afterPick(position, pick) {
  const landing = pathOf(position, pick).at(-1);
  if (!landing) return position;
  const [moves, landed] = [
    [...position.moves, pick],
    [...position.landed, landing],
  ];
  return { ...position, moves, landed, direction: directionAt(position, landed.length) };
}

/** @param {Format} format @returns {Position} */
export function emptyPosition(format) {
  const direction = format.cycle[0] ?? null;
  return {
    format,
    moves: [],
    landed: [],
    directions: [],
    direction,
    result: null,
    winning_line: [],
  };
}

/** The position after its first `ply` moves. @param {Position} position @param {number} ply @returns {Position} */
export function rewound(position, ply) {
  if (ply >= position.landed.length) return position;
  return {
    ...emptyPosition(position.format),
    moves: position.moves.slice(0, ply),
    landed: position.landed.slice(0, ply),
    directions: position.directions.slice(0, spellOf(position.format, ply) + 1),
    direction: directionAt(position, ply),
  };
}

/** The two ends of each winning line. @param {Position} position @returns {[string, string][]} */
export function winningRuns({ format, winning_line: line, landed }) {
  const last = landed.at(-1);
  if (!last || !line.length) return [];
  /** @param {number} across @param {number} up */
  const reach = (across, up) => {
    let [column, row] = placeOf(last);
    let length = 0;
    while (line.includes(squareAt(column + across, row + up))) {
      [column, row, length] = [column + across, row + up, length + 1];
    }
    return { end: squareAt(column, row), length };
  };
  return [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ]
    .map(([across, up]) => [reach(-across, -up), reach(across, up)])
    .filter(([behind, ahead]) => behind.length + ahead.length + 1 >= format.target)
    .map(([behind, ahead]) => [behind.end, ahead.end]);
}
