import { capital } from "../dom.js";

/**
 * How a round ended, for a reader who plays `sides`.
 * @param {Round} round
 * @param {Side[]} sides
 */
export function verdict({ result, ending, names, landed }, sides) {
  const call = (/** @type {Side} */ side) =>
    sides.length === 1 && sides[0] === side ? "You" : names[side];
  if (ending === "aborted")
    return `${call(landed.length % 2 ? "black" : "white")} made no first move, so there is no result.`;
  if (!result) return "The round was abandoned.";
  if (result === "draw")
    return ending === "agreement" ? "A draw, by agreement." : "A draw: the board is full.";
  const loser = result === "white" ? "black" : "white";
  const win = sides.length === 1 && sides[0] === result ? "You win!" : `${names[result]} wins.`;
  if (ending === "resignation") return `${call(loser)} resigned. ${win}`;
  if (ending === "time") return `${call(loser)} ran out of time. ${win}`;
  return ending === "claim" ? `${call(loser)} left. ${win}` : win;
}

/** @param {Position} position */
export function plainVerdict({ result, landed }) {
  if (!result) return `${landed.length % 2 ? "Black" : "White"} to move`;
  return result === "draw" ? "A draw: the board is full." : `${capital(result)} wins.`;
}
