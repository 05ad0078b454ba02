/** A round against the computer, or on one device. */

import { sideAt } from "../board/geometry.js";
import { enable, onSingleClick, optionalPart, part, reveal, startData } from "../dom.js";
import { asParagraph, gettext, pgettext } from "../i18n.js";
import { announce, confirmed } from "../notices.js";
import { Connection } from "../play/connection.js";
import { hintWords } from "../play/hint.js";
import { LiveRound } from "../play/live-round.js";
import { tellOfLevel } from "../play/my-level.js";
import { about } from "../play/verdict.js";

const HINT_PATIENCE = 15_000;
const RESIGN = {
  mine: gettext("Resign this round?"),
  named: gettext("Resign this round for %(name)s?"),
  white: gettext("Resign this round for White?"),
  black: gettext("Resign this round for Black?"),
};

/** @type {{round: Round, sides: Side[]}} */
const start = startData();
const connection = new Connection(`/ws/rounds/${start.round.id}/`, (message) => {
  if (message.type === "round") show(message.round);
  if (message.type === "hint" && message.version === live.round?.version) showHint(message);
});
const live = new LiveRound(start.round.format, connection);
live.sides = start.sides;
let hintTimer = 0;
let undone = Promise.resolve();

/** @param {Round} round */
function show(round) {
  if (round.version !== live.round?.version) sayOfHint("");
  live.show(round);
  tellOfLevel(round);
  for (const name of ["during", "restart"]) reveal(name, !live.round?.ending);
  reveal("after", live.round?.ending);
  const isBetweenLegs =
    live.round?.match?.leg === 1 && live.round.result && !live.round.match.result;
  optionalPart("again-label")?.replaceChildren(
    isBetweenLegs ? gettext("Play round 2") : gettext("Play again"),
  );
  enable("undo", live.canTakeBack);
  enable("hint", live.isMyTurn);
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
  if (!live.isMyTurn) return;
  live.board.annotate(
    new Map([[square, { text: "★", tone: "hint", spoken: pgettext("of a square", "hint") }]]),
  );
  sayOfHint(asParagraph(hintWords(square, value), ...reasons));
}

/** The computer's reply may cross the request on its way, and is then taken back too. */
async function undo() {
  await live.picks.answered;
  if (!live.canTakeBack) return;
  const asked = live.round ?? start.round;
  if (await live.act("undo")) return;
  const { version, landed } = live.round ?? start.round;
  const wasThinking = asked.computer_side === sideAt(asked.landed.length);
  const hasReplied = version === asked.version + 1 && landed.length > asked.landed.length;
  if (wasThinking && hasReplied && live.canTakeBack) await live.act("undo");
}

// One after another, because each names the version that the one before it leaves.
onSingleClick("undo", () => (undone = undone.then(undo)));
onSingleClick("resign", async () => {
  const round = live.round ?? start.round;
  const side = live.sides.length === 2 ? sideAt(round.landed.length) : live.sides[0];
  const question = about(side, RESIGN, round, live.sides);
  if (await confirmed(question, pgettext("button", "Resign"))) live.act("resign", { side });
});
onSingleClick("restart", async () => {
  const { landed, given_moves: given, match } = live.round ?? start.round;
  const isSomethingLost = landed.length > given || match?.leg === 2;
  const question = match
    ? gettext("Restart? This match will be abandoned.")
    : gettext("Restart? This round will be abandoned.");
  if (!isSomethingLost || (await confirmed(question, pgettext("button", "Restart"))))
    part("play-again").click();
});
onSingleClick("hint", async () => {
  sayOfHint(gettext("Looking for a good move…"));
  hintTimer = setTimeout(
    () => sayOfHint(gettext("No hint came. Ask again in a moment.")),
    HINT_PATIENCE,
  );
  if (!(await live.act("hint"))) sayOfHint("");
});

show(start.round);
