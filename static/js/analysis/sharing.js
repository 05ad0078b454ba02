/** Taking the game away: a link, its moves as text, and files. */

import { copyField } from "../copy.js";
import { onClick, optionalPart, part } from "../dom.js";
import { positionQuery } from "./query.js";

onClick("copy-link", () => copyField(part("link"), "link"));
onClick("copy-moves", () => copyField(part("movetext"), "moves"));

/** @param {Position} line the one being looked at @param {URLSearchParams} query every line */
export function offer(line, query) {
  fill("link", `${location.origin}/analysis/?${query}`);
  fill("movetext", asText(line));
  part("export-text").setAttribute("href", `/analysis/export.txt?${positionQuery(line)}`);
  part("export-json").setAttribute("href", `/analysis/export.json?${positionQuery(line)}`);
  optionalPart("export-sgf")?.setAttribute("href", `/analysis/export.sgf?${query}`);
}

/** @param {string} name @param {string} text */
function fill(name, text) {
  /** @type {HTMLInputElement} */ (part(name)).value = text;
}

/** @param {Position} line */
function asText({ format, landed, directions }) {
  const moves = landed.map((square, ply) => (ply % 2 ? square : `${ply / 2 + 1}. ${square}`));
  const ways = directions.length ? `Directions: ${directions.join(" ")}` : "";
  return [moves.join(" "), `Format: ${format.name}`, ways].filter(Boolean).join("\n");
}
