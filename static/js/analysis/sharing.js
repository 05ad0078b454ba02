/** Taking the game away: a link, its moves as text, and files. */

import { copyField } from "../copy.js";
import { onClick, optionalPart, part } from "../dom.js";
import { positionQuery } from "./query.js";

onClick("copy-link", () => copyField(part("link"), "link"));
onClick("copy-moves", () => copyField(part("movetext"), "moves"));

/**
 * @param {Position} line the one being looked at
 * @param {URLSearchParams} query every line
 * @param {Record<string, string>} facts what the record said of that line
 */
export function offer(line, query, facts) {
  const own = positionQuery(line, facts);
  fill("link", `${location.origin}/analysis/?${query}`);
  fill("movetext", asText(line, facts));
  part("export-text").setAttribute("href", `/analysis/export.txt?${own}`);
  part("export-json").setAttribute("href", `/analysis/export.json?${own}`);
  optionalPart("export-sgf")?.setAttribute("href", `/analysis/export.sgf?${query}`);
}

/** @param {string} name @param {string} text */
function fill(name, text) {
  /** @type {HTMLInputElement} */ (part(name)).value = text;
}

/** @param {Position} line @param {Record<string, string>} facts */
function asText({ format, landed, directions }, { guessed }) {
  const moves = landed.map((square, ply) => (ply % 2 ? square : `${ply / 2 + 1}. ${square}`));
  const ways = directions.length ? `Directions: ${directions.join(" ")}` : "";
  const guess = guessed ? `Guessed: ${guessed}` : "";
  return [moves.join(" "), `Format: ${format.name}`, ways, guess].filter(Boolean).join("\n");
}
