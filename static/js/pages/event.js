/** An event's page, for its players, its organiser and anyone watching. */

import { make, onClick, optionalPart, part, reveal } from "../dom.js";
import { LiveEvent } from "../events/live-event.js";
import { smallBoard } from "../events/small-boards.js";
import { nameTag, replaceChanged, showStandings } from "../events/standings.js";
import { pageOf } from "../events/state.js";
import { usher } from "../events/usher.js";
import { myStatus, progress, tooFewHeats, whoAmI } from "../events/words.js";
import { ask } from "../http.js";
import { gettext, interpolate } from "../i18n.js";
import { complain } from "../notices.js";

const BOARDS_A_PAGE = matchMedia("(max-width: 759.9px)").matches ? 4 : 8;

const live = new LiveEvent((kind) => (kind === "positions" ? showBoards() : show()));
/** The event's address, if this is its organiser. */
const base = part("event").dataset.organises;
const closeUp = /** @type {HTMLDialogElement} */ (part("close-up"));
// The event may have moved on between the drawing of the page and the reading of its first state.
const drawnFor = layout(part("event").dataset.status);
let page = 0;
/** @type {EventBoard | undefined} */
let enlarged;

/** What the server's drawing of this page depends on. @param {string} [status] */
function layout(status = live.info.status) {
  return [status === "over", !!base && status === "open", !!live.place.entrant].join();
}

function show() {
  if (layout() !== drawnFor) return location.replace(location.pathname);
  usher(live.place);
  const { standings, info } = live;
  showStandings(standings, { isOver: live.isOver, me: live.place.entrant, base });
  part("event").dataset.status = info.status;
  part("table-title").textContent =
    info.status === "open" ? gettext("Players") : gettext("Standings");
  reveal("nobody", !standings.length);
  reveal("table", standings.length);
  reveal("cross-table", live.boards.size);
  reveal("late-note", info.status !== "open");
  reveal("sequel", info.sequel);
  reveal("again", !info.sequel);
  optionalPart("sequel")?.setAttribute("href", `/e/${info.sequel}/`);
  showTime();
  showBoards();
  if (base) showControls(base);
}

function showTime() {
  part("progress").textContent = progress(live);
  if (optionalPart("my-status") && live.place.entrant) showPlace();
}

function showPlace() {
  const { state, room } = live.place;
  const { headline, detail, isWaiting } = myStatus(live);
  const status = part("my-status");
  if (status.textContent !== headline) status.textContent = headline; // or it is said again
  status.classList.toggle("is-waiting", isWaiting);
  part("my-name").textContent = whoAmI(live);
  part("my-detail").textContent = detail;
  part("my-board").setAttribute("href", `/r/${room}/`);
  reveal("my-detail", detail);
  reveal("my-board", room);
  reveal("return", state === "sitting_out" || state === "withdrawn");
  reveal("sit-out", state === "playing");
  reveal("withdraw", state !== "withdrawn" && state !== "removed");
}

function showBoards() {
  if (!optionalPart("boards")) return;
  const { items, index, pages } = pageOf(live.boardsToWatch, BOARDS_A_PAGE, page);
  const tiles = items.map((board) => {
    const attributes = { class: "card small-board", "data-id": String(board.id) };
    return make("li", {}, make("button", attributes, ...smallBoard(live, board)));
  });
  // A tile's button stays while its picture changes, so that it keeps the focus.
  tiles.forEach((tile, place) => {
    const [old, fresh] = [part("boards").children[place], tile].map((li) => li?.firstElementChild);
    if (old && fresh && old.getAttribute("data-id") === fresh.getAttribute("data-id")) {
      replaceChanged(old, [.../** @type {Element} */ (fresh.cloneNode(true)).children]);
    }
  });
  replaceChanged(part("boards"), tiles);
  reveal("watching", items.length);
  reveal("pager", pages > 1);
  // Translators: Which page of boards is shown.
  part("page").textContent = interpolate(gettext("%(page)s of %(pages)s"), {
    page: index + 1,
    pages,
  });
  if (enlarged) {
    enlarged = live.boards.get(enlarged.id) ?? enlarged;
    part("close-up-board").replaceChildren(...smallBoard(live, enlarged));
  }
  live.watch([...items, ...(enlarged ? [enlarged] : [])].map((board) => board.id));
}

/** @param {string} base */
function showControls(base) {
  const { status } = live.info;
  const removed = live.those("removed").map((each) => nameTag(each, base));
  // Translators: The names of the players whom the organiser removed follow.
  part("removed").replaceChildren(gettext("Removed:"), ...removed);
  reveal("removed", removed.length);
  if (status === "over") return;

  reveal("stalled", status === "running" && live.info.is_stalled);
  reveal("pause", status === "running");
  reveal("resume", status === "paused");
  const latecomers = live.those("waiting").map((each) => {
    const admit = make(
      "button",
      { class: "button primary", "data-id": String(each.id) },
      gettext("Admit"),
    );
    return make("li", { class: "row spread" }, nameTag(each, base), admit);
  });
  replaceChanged(part("latecomers"), latecomers);
  reveal("door", latecomers.length);

  reveal("too-many-rounds", live.tooFewHeats);
  part("too-many-rounds").textContent = tooFewHeats(live);
}

/** @param {string} list @param {(id: number) => void} listener told which item was pressed */
function onPress(list, listener) {
  optionalPart(list)?.addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element && target.closest("[data-id]");
    if (pressed) listener(Number(pressed.getAttribute("data-id")));
  });
}

onPress("latecomers", (id) => ask(`${base}players/${id}/admit/`, {}).catch(complain));
onPress("boards", (id) => {
  enlarged = live.boards.get(id);
  optionalPart("set-result")?.setAttribute("href", `${base}boards/${id}/`);
  showBoards();
  closeUp.showModal();
});
closeUp.addEventListener("close", () => (enlarged = undefined));
onClick("earlier", () => (page--, showBoards()));
onClick("later", () => (page++, showBoards()));
setInterval(showTime, 500);
show();
