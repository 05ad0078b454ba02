import { make } from "../dom.js";
import { pgettext } from "../i18n.js";

/**
 * @param {HTMLElement} list
 * @param {string[]} landed
 * @param {object} [options]
 * @param {number} [options.ply] how many of the moves are on the board
 * @param {number} [options.given] how many of them neither player made
 * @param {(ply: number) => void} [options.onSelect]
 * @param {{tone: string, text: string}[]} [options.marks]
 */
export function showMoves(
  list,
  landed,
  { ply = landed.length, given = 0, onSelect, marks = [] } = {},
) {
  const hadFocus = list !== document.activeElement && list.contains(document.activeElement);
  const moves = landed.map((square, index) => {
    const mark =
      index < given
        ? { tone: "is-given", text: pgettext("move of an opening", "given") }
        : marks[index];
    const move = make(onSelect ? "button" : "span", { class: mark?.tone ?? "" }, square);
    if (mark) move.append(" ", make("small", {}, mark.text));
    move.addEventListener("click", () => onSelect?.(index + 1));
    return move;
  });
  const pairs = moves.flatMap((move, index) =>
    index % 2 ? [] : [make("li", {}, move, moves[index + 1] ?? "")],
  );
  list.replaceChildren(...pairs);
  const current = moves[ply - 1];
  if (!current) return;
  current.ariaCurrent = "step";
  // Once the caller has drawn the rest of the page, which may change the list's height.
  queueMicrotask(() => {
    if (current.isConnected) list.scrollTop = current.offsetTop - list.clientHeight / 2;
  });
  if (hadFocus) current.focus({ preventScroll: true });
}
