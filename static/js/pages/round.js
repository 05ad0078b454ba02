/** A round against the computer, or on one device. */

import { enable, onClick, part, reveal, startData } from "../dom.js";
import { announce, confirmed } from "../notices.js";
import { Connection } from "../play/connection.js";
import { Match } from "../play/match.js";

const HINT_PATIENCE = 15_000;

/** @type {{round: Round, sides: Side[]}} */
const start = startData();
const connection = new Connection(`/ws/rounds/${start.round.id}/`, (message) => {
  if (message.type === "round") show(message.round);
  if (message.type === "hint" && message.version === match.round?.version) showHint(message);
});
const match = new Match(start.round.format, connection);
match.sides = start.sides;
let hintTimer = 0;

/** @param {Round} round */
function show(round) {
  if (round.version !== match.round?.version) sayOfHint("");
  match.show(round);
  for (const name of ["during", "restart"]) reveal(name, !match.round?.ending);
  reveal("after", match.round?.ending);
  enable("undo", match.canTakeBack);
  enable("hint", match.isMyTurn);
}

/** @param {string} text */
function sayOfHint(text) {
  clearTimeout(hintTimer);
  part("hint-text").textContent = text;
  reveal("hint-text", text);
  if (text) announce(text);
}

/** @param {{square: string, value: Value, reasons: string[]}} hint */
function showHint({ square, value, reasons }) {
  if (!match.isMyTurn) return;
  match.board.annotate(new Map([[square, { text: "★", tone: "hint", spoken: "hint" }]]));
  const worth = value.outcome
    ? `it ${value.text} (proved)`
    : `your chances are ${value.text} (an estimate)`;
  sayOfHint([`Try ${square}: ${worth}.`, ...reasons].join(" "));
}

onClick("undo", () => match.act("undo"));
onClick(
  "resign",
  async () => (await confirmed("Resign this round?", "Resign")) && match.act("resign"),
);
onClick("hint", async () => {
  sayOfHint("Looking for a good move…");
  hintTimer = setTimeout(() => sayOfHint("No hint came. Ask again in a moment."), HINT_PATIENCE);
  if (!(await match.act("hint"))) sayOfHint("");
});

show(start.round);
