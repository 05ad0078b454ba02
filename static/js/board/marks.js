/** Marks that point at squares while a sentence names them. */

import { draw, make } from "../dom.js";
import { placeOf } from "./geometry.js";

/**
 * @typedef {"played" | "better" | "wins" | "white" | "black"} Tone a side's tone is a move to come
 * @typedef {{square: string, tone: Tone, text: string, spoken: string}} Mark
 * @typedef {{marks: Mark[], runs: string[][]}} Marking each run is a line in the making
 */

/** @type {Marking} */
export const UNMARKED = { marks: [], runs: [] };

/** @param {Pick<Mark, "tone" | "text">} mark */
export function drawMark({ tone, text }) {
  return make("span", { class: `mark is-${tone}`, "data-text": text });
}

/** The type shrinks to fit its longest line. @param {{tone: string, text: string}} note */
export function drawNote({ tone, text }) {
  const note = make("span", { class: `note ${tone}`, "data-text": text });
  const letters = Math.max(...text.split("\n").map((line) => line.length));
  note.style.setProperty("--letters", String(letters));
  return note;
}

/** A path through the middles of squares, in a drawing whose unit is a square.
 * @param {Format} format @param {string[][]} runs
 */
export function pathThrough(format, runs) {
  const centre = (/** @type {string} */ square) => {
    const [column, row] = placeOf(square);
    return `${column + 0.5} ${format.height - row - 0.5}`;
  };
  return runs.map((run) => `M${centre(run[0])}L${centre(run[run.length - 1])}`).join("");
}

/** @param {Format} format @param {string} name */
export function overlay(format, name) {
  const viewBox = `0 0 ${format.width} ${format.height}`;
  return draw("svg", { class: name, viewBox, "aria-hidden": "true" });
}
