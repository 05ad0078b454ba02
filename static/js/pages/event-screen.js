/** An event on a projector. Nobody scrolls it, so long lists take turns. */

import { make, optionalPart, part, reveal } from "../dom.js";
import { LiveEvent } from "../events/live-event.js";
import { pageOf, smallBoard } from "../events/small-boards.js";
import { nameTag, replaceChanged, showStandings } from "../events/standings.js";
import { progress } from "../events/words.js";

const ROWS = 11;
const LEADERS = 5; // they stay, while the rows below them take turns
const BOARDS = 6;
const NAMES = 48;
const TURN_MS = 10_000;

const live = new LiveEvent(show);
const wasOver = live.info.status === "over";
const sequelAtFirst = live.info.sequel;
let turn = 0;

function show() {
  const { info, standings } = live;
  if (info.sequel !== sequelAtFirst) return location.replace(`/e/${info.sequel}/screen/`);
  if (info.status === "over" && !wasOver) return location.reload();
  part("projector").dataset.status = info.status;
  part("progress").textContent = progress(live);
  const others = pageOf(standings.slice(LEADERS), ROWS - LEADERS, turn).items;
  showStandings([...standings.slice(0, LEADERS), ...others]);
  if (!optionalPart("boards")) return;

  const newest = standings.slice(-NAMES).map((each) => make("li", {}, nameTag(each)));
  replaceChanged(part("crowd"), newest);
  reveal("nobody", !standings.length);

  const all = live.boardsToWatch;
  const { items } = pageOf(all.slice(0, Math.max(live.boardsInPlay, BOARDS)), BOARDS, turn);
  const tiles = items.map((board) =>
    make("li", { class: "card small-board" }, ...smallBoard(live, board)),
  );
  replaceChanged(part("boards"), tiles);
  live.watch(items.map((board) => board.id));
}

setInterval(() => (part("progress").textContent = progress(live)), 500);
setInterval(() => (turn++, show()), TURN_MS);
show();
