/** What every move of the position is worth, in a list and on the board. */

import { sideAt } from "../board/geometry.js";
import { make, part, pause, reveal } from "../dom.js";
import { ask } from "../http.js";
import { gettext, interpolate, pgettext } from "../i18n.js";
import { positionQuery } from "./query.js";
import { bestOf, label, summary, valueWords } from "./value-words.js";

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
    say(position.result ? gettext("The game is over.") : gettext("Working it out…"));
    // The first pause lets someone step through quickly without asking about every position.
    for (let wait = 120; !position.result; wait = Math.min(wait * 1.4, 1500)) {
      await pause(wait);
      if (question !== this.#question) return;
      const answer = await ask(`/analysis/values/?${positionQuery(position)}`, {}).catch(
        (error) => ({ problem: error.message }),
      );
      if (question !== this.#question) return;
      if (answer.values) return this.#show(Object.entries(answer.values));
      say(answer.problem ?? gettext("Working it out…"));
    }
  }

  /** @param {[string, Value][]} values best first */
  #show(values) {
    const [[first]] = values;
    const best = bestOf(values);
    const isBest = (/** @type {string} */ square) => best.some(([each]) => each === square);
    say(summary(sideAt(this.board.position.landed.length), values));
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
          const spoken = isBest(square) ? spokenAsBest(value) : valueWords(value);
          return [square, { text: hasRoom ? label(value) : "", tone, spoken }];
        }),
      ),
    );
  }

  /** @param {string} square @param {Value} value @param {boolean} isBest */
  #row(square, value, isBest) {
    const { outcome } = value;
    const badge = make(
      "span",
      { class: `badge ${outcome ? "proved" : ""}` },
      outcome ? pgettext("a move’s value", "proved") : pgettext("a move’s value", "estimate"),
    );
    const best = pgettext("a move’s value", "best");
    const star = make("span", { class: "star", role: "img", "aria-label": best }, "★");
    const button = make("button", {}, make("b", {}, square), " ", valueWords(value), " ", badge);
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
function spokenAsBest(value) {
  // Translators: Read aloud for a square. "value" is such as "wins in 3".
  return interpolate(gettext("best move, %(value)s"), { value: valueWords(value) });
}
