import { sharedMoves } from "../analysis/query.js";
import { drawMark, UNMARKED } from "../board/marks.js";
import { make, onClick, part, reveal } from "../dom.js";
import { asParagraph, gettext, interpolate } from "../i18n.js";
import { announce, complain } from "../notices.js";
import { branch } from "../play/referee.js";
import { countsOf, headingOf, labelOf } from "./labels.js";
import { markingOf, markingOfMove } from "./marking.js";

/** @typedef {"sequel" | "better" | "best"} LineName */

const TITLES = {
  sequel: gettext("The punishment"),
  better: gettext("The better line"),
  best: gettext("The best line"),
};

/** What is said and marked at each step, in the game or along one of an error's two lines. */
export class Commentary {
  /** @type {{name: LineName, ply: number} | null} the line on the board, and the error's ply */
  #aside = null;

  /** @param {import("../play/stepper.js").Stepper} stepper @param {Round} round @param {Judgement[]} moves */
  constructor(stepper, round, moves) {
    this.stepper = stepper;
    this.round = round;
    this.moves = moves;
    onClick("sequel", () => this.#follow("sequel").catch(complain));
    onClick("better", () => this.#follow("better").catch(complain));
    onClick("back-to-game", () => {
      const { name, ply } = this.#aside ?? { name: "better", ply: 0 };
      this.showGame(ply + 1);
      part(name === "best" ? "think-longer" : name).focus({ preventScroll: true });
    });
  }

  /** @param {number} ply */
  showGame(ply) {
    this.#aside = null;
    this.stepper.marks = this.moves.map(labelOf);
    this.stepper.show(this.round, ply);
  }

  /** @param {Position} line @param {number} ply @param {number} from the ply at which it begins */
  showBestLine(line, ply, from) {
    const { stepper, round } = this;
    const shared = Math.min(from, sharedMoves(line, round));
    this.#aside = { name: "best", ply: shared };
    stepper.marks = this.moves.slice(0, shared).map(labelOf);
    stepper.show(line, ply);
  }

  /** Call after every step. */
  update() {
    const { line, ply, board, isLocked } = this.stepper;
    const aside = isLocked ? null : this.#aside;
    const move = line === this.round && !isLocked ? this.moves[ply - 1] : undefined;
    reveal("judgement", move);
    reveal("side-line", aside);
    if (move) this.#judge(ply - 1, move);
    else if (aside) this.#guide(aside.name, aside.ply);
    else board.mark(UNMARKED);
  }

  /** @param {number} ply @param {Judgement} move */
  #judge(ply, move) {
    const { board } = this.stepper;
    const [heading, counts] = [headingOf(this.round, ply, move), countsOf(this.round, ply, move)];
    part("mark").textContent = heading;
    part("certainty").textContent = move.proved ? gettext("proved") : gettext("estimate");
    part("certainty").classList.toggle("proved", move.proved);
    part("reasons").textContent = asParagraph(...move.reasons);
    part("counts").textContent = counts;
    reveal("certainty", !move.given);
    reveal("reasons", move.reasons.length);
    reveal("lines", move.better_line.length);
    reveal("sequel", move.sequel_line.length && move.sequel_words.length);
    const marking = markingOfMove(move, board.position);
    board.mark(marking);
    showLegend(marking.marks);
    announce([`${heading}.`, ...move.reasons, counts].join(" "));
  }

  /** @param {LineName} name @param {number} from the error's ply */
  #guide(name, from) {
    const { board, line, ply } = this.stepper;
    const move = this.moves[from];
    const [step, steps] = [ply - from, line.landed.length - from];
    part("line-title").textContent = TITLES[name];
    const [words, why] = name === "best" ? [[], []] : [move[`${name}_words`], move[`${name}_why`]];
    part("line-words").textContent = asParagraph(...words);
    reveal("line-words", words.length);
    // Translators: How far the reader has stepped through a line of moves.
    part("line-step").textContent =
      step > 0
        ? interpolate(gettext("%(step)s of %(steps)s"), { step, steps })
        : gettext("not yet begun");
    reveal("line-help", step < steps);
    board.mark(step > 0 ? markingOf(why, board.position) : UNMARKED);
  }

  /** @param {"sequel" | "better"} name */
  async #follow(name) {
    const { stepper, round } = this;
    const ply = stepper.ply - 1;
    const move = this.moves[ply];
    const start = name === "sequel" ? ply + 1 : ply;
    const directions = move[`${name}_directions`];
    const line = await branch({ ...round, directions }, start, move[`${name}_line`]);
    if (stepper.line !== round || stepper.ply !== ply + 1) return; // the reader has moved on
    this.#aside = { name, ply };
    stepper.marks = stepper.marks.slice(0, start);
    stepper.show(line, start); // so that the line's first piece is seen to fall
    stepper.show(line, start + 1);
    part("forward").focus({ preventScroll: true });
    // Translators: Read aloud: a heading such as "The better line", then whole sentences.
    const spoken = gettext("%(heading)s. %(sentences)s");
    const sentences = part("line-words").textContent ?? "";
    announce(interpolate(spoken, { heading: TITLES[name], sentences }));
  }
}

/** @param {import("../board/marks.js").Mark[]} marks */
function showLegend(marks) {
  const kinds = marks.filter((mark) => mark === marks.find(({ tone }) => tone === mark.tone));
  const key = (/** @type {import("../board/marks.js").Mark} */ mark) =>
    make("li", {}, make("span", { class: "swatch" }, drawMark(mark)), mark.spoken);
  part("legend").replaceChildren(...kinds.map(key));
  reveal("legend", kinds.length);
}
