/** Pictures of the boards in play. */

import { arrow } from "../board/arrows.js";
import { directionName } from "../board/words.js";
import { draw, make, part } from "../dom.js";
import { gettext, interpolate, ngettext } from "../i18n.js";
import { nameOf, written } from "./words.js";

/** @typedef {import("./state.js").EventState} EventState */

/** The board between its two players' names. @param {EventState} live @param {EventBoard} board */
export function smallBoard(live, board) {
  const position = live.positions.get(board.id);
  const colours = position?.leg === 2 ? ["black", "white"] : ["white", "black"];
  const [first, second] = [board.white, board.black].map((entrant, index) =>
    make(
      "span",
      { class: "sitter" },
      make("span", { class: `disc ${colours[index]}` }),
      make("bdi", {}, nameOf(live, entrant)),
      make("b", {}, board.points ? written(board.points[index]) : board.decision ? "×" : ""),
    ),
  );
  return [first, picture(position), second, ...gravityNote(position)];
}

/** Where gravity turns: its direction, how long that lasts, and who opens the next. @param {BoardPosition} [position] */
function gravityNote(position) {
  if (!position?.spell || !position.direction) return [];
  const { left: count, opener } = position.spell;
  const left = interpolate(ngettext("%(count)s move left", "%(count)s moves left", count), {
    count,
  });
  const next = opener === "white" ? gettext("White opens next") : gettext("Black opens next");
  const icon = make(
    "span",
    { role: "img", "aria-label": directionName(position.direction) },
    arrow(position.direction),
  );
  return [make("span", { class: "gravity-note" }, icon, ` ${left} · ${next}`)];
}

/** @param {BoardPosition} [position] */
function picture(position) {
  const { content } = /** @type {HTMLTemplateElement} */ (part("empty-board"));
  const svg = /** @type {SVGSVGElement} */ (content.querySelector("svg")?.cloneNode(true));
  const rows = Math.floor(svg.viewBox.baseVal.height);
  position?.landed.forEach((square, ply, all) => {
    const at = { cx: square.charCodeAt(0) - 96.5, cy: rows - Number(square.slice(1)) + 0.5 };
    svg.append(draw("circle", { ...at, r: 0.41, class: ply % 2 ? "black" : "white" }));
    if (ply === all.length - 1 || position.winning_line?.includes(square)) {
      svg.append(draw("circle", { ...at, r: 0.14, class: "mark" }));
    }
  });
  return svg;
}
