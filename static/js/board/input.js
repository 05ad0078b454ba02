/** Mouse, touch and keyboard on a board. */

import { make } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { announce } from "../notices.js";
import { entryOf, isFixed, isOnBoard, isVertical, pathOf, placeOf, squareAt } from "./geometry.js";

/** @typedef {import("./board.js").Board} Board */

const SAFE_TAP_PIXELS = 30;
const TYPING_PAUSE = 900;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * @param {Board} board
 * @param {(square: string) => unknown} onPick
 * @param {{ownsArrows?: boolean}} [options] whether arrows reach it from elsewhere on the page
 */
export function makePlayable(board, onPick, { ownsArrows = true } = {}) {
  listenToPointer(board, onPick);
  listenToKeys(board, onPick, ownsArrows);
}

/** @param {Event} event */
export function isForAControl({ target }) {
  return target instanceof Element && !!target.closest("input, textarea, select, dialog");
}

/** @param {Event} event */
function squareOf({ target }) {
  return target instanceof HTMLElement ? (target.dataset.square ?? null) : null;
}

/** @param {Board} board @param {(square: string) => unknown} onPick */
function listenToPointer(board, onPick) {
  const { grid, format } = board;
  const confirm = make("button", { class: "button primary confirm", type: "button", hidden: "" });
  board.frame.closest(".table")?.querySelector(".title")?.append(confirm);
  let isTouch = false;
  /** @type {string | null} */
  let aimed = null;

  /** @param {string | null} square */
  function aim(square) {
    const landing = square && pathOf(board.position, square).at(-1);
    aimed = landing ? square : null;
    board.aim(aimed);
    confirm.hidden = !aimed;
    confirm.textContent = landing
      ? interpolate(gettext("Play %(square)s"), { square: board.nameOf(landing) })
      : "";
  }

  /** @param {string} square */
  function pick(square) {
    if (isTouch) aim(null);
    onPick(square);
  }

  // An aim belongs to one position. After any change the same pick might land elsewhere.
  const situation = () => `${board.isActive} ${board.position.landed}`;
  let aimedIn = situation();
  new MutationObserver(() => {
    if (aimed && aimedIn !== situation()) aim(null);
    aimedIn = situation();
  }).observe(grid, { attributeFilter: ["class", "data-ply"] });

  grid.addEventListener("pointerdown", (event) => (isTouch = event.pointerType !== "mouse"));
  grid.addEventListener(
    "pointerover",
    (event) => event.pointerType === "mouse" && board.aim(squareOf(event)),
  );
  grid.addEventListener(
    "pointerleave",
    (event) => event.pointerType === "mouse" && board.aim(null),
  );
  confirm.addEventListener("click", () => aimed && pick(aimed));
  grid.addEventListener("click", (event) => {
    const square = squareOf(event);
    if (!square) return;
    const isTiny = (board.squares.get(square)?.offsetWidth ?? 0) < SAFE_TAP_PIXELS;
    if (isTouch && isTiny && board.isActive && pathOf(board.position, square).length) {
      if (aimed && entryOf(format, aimed) === entryOf(format, square)) pick(square);
      else aim(square);
    } else if (event.detail < 2) {
      pick(square); // the second click of a double click is not a move
    }
  });
}

/** @param {Board} board @param {(square: string) => unknown} onPick @param {boolean} ownsArrows */
function listenToKeys(board, onPick, ownsArrows) {
  const { grid, format } = board;
  const lanesAreColumns = isFixed(format) && isVertical(format.cycle[0]);
  const lanes = lanesAreColumns ? format.width : format.height;
  let cursor = squareAt(Math.floor(format.width / 2), Math.floor(format.height / 2));
  let typed = { digits: "", at: 0 };
  board.squares.get(cursor)?.setAttribute("tabindex", "0");

  /** @param {number} column @param {number} row */
  function moveTo(column, row) {
    const square = isOnBoard(format, column, row) ? squareAt(column, row) : cursor;
    board.squares.get(square)?.focus();
    board.aim(square);
  }

  /** One digit plays a lane where that is enough to name it. Otherwise digits only aim. @param {string} digit */
  function typeDigit(digit) {
    const longer = Date.now() - typed.at < TYPING_PAUSE ? typed.digits + digit : digit;
    typed = { digits: lanes > 9 && Number(longer) <= lanes ? longer : digit, at: Date.now() };
    const index = Number(typed.digits) - 1;
    if (index < 0 || index >= lanes)
      return announce(interpolate(gettext("Choose a number from 1 to %(last)s."), { last: lanes }));
    const [column, row] = placeOf(cursor);
    if (lanesAreColumns) moveTo(index, row);
    else moveTo(column, board.rowsFromTop ? lanes - 1 - index : index);
    if (isFixed(format) && lanes <= 9) onPick(cursor);
  }

  grid.addEventListener("focusin", (event) => {
    board.squares.get(cursor)?.setAttribute("tabindex", "-1");
    cursor = squareOf(event) ?? cursor;
    board.squares.get(cursor)?.setAttribute("tabindex", "0");
    if (grid.querySelector(":focus-visible")) board.aim(cursor);
  });
  grid.addEventListener("focusout", () => grid.matches(":hover") || board.aim(null));

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isForAControl(event) || !grid.isConnected)
      return;
    const { key, repeat } = event;
    const hasFocus = !!squareOf(event);
    const [column, row] = placeOf(cursor);
    if (key in ARROWS && (hasFocus || (ownsArrows && event.target === document.body))) {
      moveTo(column + ARROWS[key][0], row + ARROWS[key][1]);
    } else if (/^[0-9]$/.test(key)) {
      if (!repeat) typeDigit(key);
    } else if (/^[a-t]$/i.test(key) && hasFocus) {
      moveTo(key.toLowerCase().charCodeAt(0) - 97, row);
      typed.at = 0;
    } else if ((key === "Enter" || key === " ") && hasFocus) {
      if (!repeat) onPick(cursor);
      typed.at = 0;
    } else {
      return;
    }
    event.preventDefault();
  });
}
