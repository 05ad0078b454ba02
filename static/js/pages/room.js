/** A room, for its two players and its watchers. */

import { onClick, onSingleClick, startData } from "../dom.js";
import { gettext } from "../i18n.js";
import { confirmed } from "../notices.js";
import { Connection } from "../play/connection.js";
import { LiveRound } from "../play/live-round.js";
import { Clocks } from "../room/clocks.js";
import { OFFERS, drawBoard, drawControls, drawWaits } from "../room/drawing.js";
import { heard, isOver, leavesAfterwards, opened } from "../room/state.js";
import { closingQuestion } from "../room/words.js";

const PAUSE_BEFORE_LEAVING = 4000;

const start = startData();
let page = opened(start);

const connection = new Connection(`/ws/rooms/${page.room.code}/`, (message) =>
  show(heard(page, message, performance.now())),
);
const live = new LiveRound(start.format, connection);
const clocks = new Clocks(live);

/** @param {RoomPage} next */
function show(next) {
  if (next.seat && !start.seat) return location.reload(); // a player's page has more on it
  if (next.round !== page.round || next.room !== page.room) drawBoard(next, live);
  if (isOver(next) && !isOver(page) && leavesAfterwards(next))
    setTimeout(() => location.replace(String(next.room.came_from)), PAUSE_BEFORE_LEAVING);
  page = next;
  drawControls(page, live);
  clocks.show();
}

for (const kind of OFFERS) onSingleClick(kind, () => live.act("offer", { kind }));
onClick("keep-waiting", () => show({ ...page, keepsWaiting: true }));
onSingleClick("claim", () => live.act("claim"));
onSingleClick("remove-guest", () => live.act("remove_guest"));
onSingleClick("resign", async () => {
  const round = page.round?.id; // the question may still be open when the next round begins
  if (await confirmed(gettext("Resign this round?"), gettext("Resign")))
    live.act("resign", { round });
});
onSingleClick("close-room", async () => {
  if (await confirmed(closingQuestion(page), gettext("Close room"))) live.act("close");
});
setInterval(() => drawWaits(page), 500);

drawBoard(page, live);
show(page);
