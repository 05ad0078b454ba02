import { wantsStillness } from "../dom.js";
import { placeOf } from "./geometry.js";

const PIECE_SIZE = 0.82; // of a square, as in board.css

/**
 * Let a piece fall to where it already is, and settle. Returns the seconds until it hits.
 * @param {HTMLElement} piece @param {string} from @param {string} to
 */
export function fall(piece, from, to) {
  if (wantsStillness()) return 0;
  const [[fromColumn, fromRow], [toColumn, toRow]] = [placeOf(from), placeOf(to)];
  const [across, down] = [fromColumn - toColumn, toRow - fromRow];
  const distance = Math.abs(across) + Math.abs(down);
  if (!distance) {
    piece.animate({ scale: [1.3, 1], opacity: [0, 1] }, { duration: 140, easing: "ease-in" });
    return 0.12;
  }
  /** @param {number} share of the way back to the start */
  const back = (share) =>
    [across, down].map((each) => `${(each * share * 100) / PIECE_SIZE}%`).join(" ");
  const duration = 130 + 150 * Math.sqrt(distance);
  const frames = [
    { translate: back(1), easing: "cubic-bezier(.4, 0, .9, .6)", zIndex: 2 },
    { translate: back(0), easing: "ease-out", offset: 0.7 },
    { translate: back(0.14 / distance), easing: "ease-in", offset: 0.85 },
    { translate: back(0), zIndex: 2 },
  ];
  piece.animate(frames, duration);
  return (duration * 0.7) / 1000;
}

/** @param {HTMLElement} element */
export function shake(element) {
  if (!wantsStillness()) element.animate({ translate: ["0", "-5px", "5px", "-3px", "0"] }, 240);
}

/** Swing an arrow round from the old direction. @param {Element} arrow @param {Direction} from @param {Direction} to */
export function swing(arrow, from, to) {
  if (wantsStillness()) return;
  const order = ["down", "left", "up", "right"];
  const quarters = ((order.indexOf(to) - order.indexOf(from) + 5) % 4) - 1;
  const transform = [`rotate(${-90 * quarters}deg) scale(.5)`, "scale(1.5)", "none"];
  arrow.animate({ transform, opacity: [0, 1, 1] }, { duration: 650, easing: "ease-out" });
}
