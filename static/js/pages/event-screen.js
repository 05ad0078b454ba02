/** An event on a projector. Nobody scrolls it, so long lists take turns. */

import { make, optionalPart, part, reveal } from "../dom.js";
import { LiveEvent } from "../events/live-event.js";
import { smallBoard } from "../events/small-boards.js";
import { nameTag, replaceChanged, showStandings } from "../events/standings.js";
import { pageOf } from "../events/state.js";
import { progress } from "../events/words.js";

const MOST_ROWS = 11;
const BOARDS = 6;
const MOST_NAMES = 48;
const TURN_MS = 10_000;

const live = new LiveEvent((kind) => (kind === "positions" ? showBoards() : show()));
const wasOver = part("projector").dataset.status === "over"; // as the page was drawn
const sequelAtFirst = live.info.sequel;
let turn = 0;

function show() {
  const { info, standings } = live;
  if (info.sequel !== sequelAtFirst) return location.replace(`/e/${info.sequel}/screen/`);
  if (live.isOver && !wasOver) return location.reload();
  part("projector").dataset.status = info.status;
  part("progress").textContent = progress(live);
  fit(part("ranking"), MOST_ROWS, (rows) => {
    const leaders = Math.floor(rows / 2); // they stay, while the rows below them take turns
    const others = pageOf(standings.slice(leaders), rows - leaders, turn).items;
    showStandings([...standings.slice(0, leaders), ...others], live);
  });
  if (!optionalPart("boards")) return;

  fit(part("arrivals"), MOST_NAMES, (count) => {
    const newest = standings.slice(-count).map((each) => make("li", {}, nameTag(each)));
    replaceChanged(part("crowd"), newest);
  });
  reveal("nobody", !standings.length);
  showBoards();
}

function showBoards() {
  const all = live.boardsToWatch;
  const { items } = pageOf(all.slice(0, Math.max(live.boardsInPlay, BOARDS)), BOARDS, turn);
  const tiles = items.map((board) =>
    make("li", { class: "card small-board" }, ...smallBoard(live, board)),
  );
  replaceChanged(part("boards"), tiles);
  live.watch(items.map((board) => board.id));
}

/** Draw as many as the box holds whole. @param {Element} box @param {number} most @param {(count: number) => void} draw */
function fit(box, most, draw) {
  let count = most;
  do draw(count--);
  while (count && box.scrollHeight > box.clientHeight);
}

addEventListener("resize", show);
setInterval(() => (part("progress").textContent = progress(live)), 500);
setInterval(() => (turn++, show()), TURN_MS);
show();
