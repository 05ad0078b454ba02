/** What every move of the position is worth, in a list and on the board. */

import { sideAt } from "../board/geometry.js";
import { capital, make, part, pause, reveal } from "../dom.js";
import { ask } from "../http.js";
import { positionQuery } from "./query.js";

const MOST_NOTES = 12;
const LEAST_SQUARE_FOR_WORDS = 34; // pixels

export class Values {
  #question = 0;

  /** @param {import("../board/board.js").Board} board @param {(square: string) => void} play */
  constructor(board, play) {
    this.board = board;
    this.play = play;
  }

  /** Ask about the board's position. The server works on it only while the asking goes on. */
  async refresh() {
    const question = ++this.#question;
    const { position } = this.board;
    part("values").replaceChildren();
    reveal("values-key", false);
    say(position.result ? "The game is over." : "Working it out…");
    // The first pause lets someone step through quickly without asking about every position.
    for (let wait = 120; !position.result; wait = Math.min(wait * 1.4, 1500)) {
      await pause(wait);
      if (question !== this.#question) return;
      const answer = await ask(`/analysis/values/?${positionQuery(position)}`, {}).catch(
        (error) => ({ problem: error.message }),
      );
      if (question !== this.#question) return;
      if (answer.values) return this.#show(Object.entries(answer.values));
      say(answer.problem ?? "Working it out…");
    }
  }

  /** @param {[string, Value][]} values best first */
  #show(values) {
    const [[first, top]] = values;
    const best = values.filter(([square, { text }]) =>
      top.outcome ? text === top.text : square === first,
    );
    const isBest = (/** @type {string} */ square) => best.some(([each]) => each === square);
    const side = capital(sideAt(this.board.position.landed.length));
    say(summary(side, best, values));
    reveal("values-key", true);
    part("values").replaceChildren(
      ...values.map(([square, value]) => this.#row(square, value, isBest(square))),
    );
    const hasRoom = (this.board.squares.get(first)?.offsetWidth ?? 0) >= LEAST_SQUARE_FOR_WORDS;
    const noted = hasRoom ? values.slice(0, Math.max(MOST_NOTES, this.board.format.width)) : best;
    this.board.annotate(
      new Map(
        noted.map(([square, value]) => {
          const tone = `worth ${value.outcome ?? "estimate"} ${isBest(square) ? "best" : ""}`;
          const spoken = `${isBest(square) ? "best move, " : ""}${value.text}`;
          return [square, { text: hasRoom ? label(value) : "", tone, spoken }];
        }),
      ),
    );
  }

  /** @param {string} square @param {Value} value @param {boolean} isBest */
  #row(square, { text, outcome }, isBest) {
    const badge = make(
      "span",
      { class: `badge ${outcome ? "proved" : ""}` },
      outcome ? "proved" : "estimate",
    );
    const star = make("span", { class: "star", role: "img", "aria-label": "best" }, "★");
    const button = make("button", {}, make("b", {}, square), " ", text, " ", badge);
    if (isBest) button.prepend(star);
    button.addEventListener("click", () => this.play(square));
    return make("li", isBest ? { class: "is-best" } : {}, button);
  }
}

/** @param {string} text */
function say(text) {
  part("values-note").textContent = text;
}

/** @param {Value} value */
function label({ text, outcome, moves }) {
  if (!outcome) return text.replace("about ", "");
  if (outcome === "draw") return "Draw";
  return `${outcome === "win" ? "Win" : "Lose"}\n${text.includes("within") ? "by" : "in"} ${moves}`;
}

/** @param {string} side @param {[string, Value][]} best @param {[string, Value][]} values */
function summary(side, best, values) {
  const [[square, { outcome, text }]] = best;
  const squares = best.length > 3 ? "Any starred move" : best.map(([each]) => each).join(" or ");
  if (!outcome) return `${square} looks best for ${side}, with chances of ${text}.`;
  if (outcome === "win") return `${squares} ${text} for ${side}.`;
  if (outcome === "draw") return `${squares} holds the draw for ${side}.`;
  const resists = best.length < values.length ? ` ${squares} holds out longest.` : "";
  return `Every move loses for ${side}.${resists}`;
}
