import { pause, wantsStillness } from "../dom.js";
import { Board } from "./board.js";
import { STEPS, afterPick, emptyPosition, pathOf, placeOf, usedInCycle } from "./geometry.js";

const PLIES = 16;

/**
 * Show a format's gravity at work, until the stage is given another board.
 * @param {HTMLElement} stage
 * @param {Format} format
 */
export async function demonstrate(stage, format) {
  const board = new Board(stage, format, { isPicture: true });
  board.setActive(true);
  while (board.frame.isConnected) {
    let position = withDirection(emptyPosition(format));
    board.show(position);
    while (
      board.frame.isConnected &&
      position.landed.length < Math.min(PLIES, format.width * format.height * 0.45)
    ) {
      const pick = harmlessPick(position, [...board.squares.keys()]);
      if (!pick) break;
      board.aim(pick);
      if (!wantsStillness()) await pause(420);
      position = withDirection(afterPick(position, pick));
      board.aim(null);
      board.show(position);
      if (!wantsStillness()) await pause(560);
    }
    if (wantsStillness()) return;
    await pause(1800);
  }
}

/** @param {Position} position @returns {Position} */
function withDirection(position) {
  const { format, direction, directions } = position;
  if (direction || format.gravity !== "random") return position;
  const barred = [...usedInCycle(position), directions.at(-1)];
  const open = /** @type {Direction[]} */ (Object.keys(STEPS)).filter(
    (way) => !barred.includes(way),
  );
  const drawn = open[Math.floor(Math.random() * open.length)];
  return { ...position, directions: [...directions, drawn], direction: drawn };
}

/** Near the middle, and never a third piece in a line, so that nobody seems to have won.
 * @param {Position} position @param {string[]} squares
 */
function harmlessPick(position, squares) {
  const { format, landed } = position;
  const mine = landed.filter((_, ply) => ply % 2 === landed.length % 2).map(placeOf);
  const isMine = (/** @type {number} */ x, /** @type {number} */ y) =>
    mine.some(([a, b]) => a === x && b === y);
  const ranked = squares.map((square) => {
    const [x, y] = placeOf(square);
    const remoteness = Math.hypot((x + 0.5) / format.width - 0.5, (y + 0.5) / format.height - 0.5);
    return { square, rank: remoteness + Math.random() * 0.6 };
  });
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .find(({ square }) => {
      const landing = pathOf(position, square).at(-1);
      if (!landing) return false;
      const [x, y] = placeOf(landing);
      return [
        [1, 0],
        [0, 1],
        [1, 1],
        [1, -1],
      ].every(
        ([across, up]) =>
          [-2, -1, 1, 2].filter((far) => isMine(x + far * across, y + far * up)).length < 2,
      );
    })?.square;
}
