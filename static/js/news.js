/** Tells a person of a challenge, a new board or their turn, on whatever page they are. */

import { onClick, optionalPart, part, reveal } from "./dom.js";
import { ask } from "./http.js";
import { gettext, interpolate } from "./i18n.js";
import { announce } from "./notices.js";
import { fetchParts } from "./redrawing.js";
import { playSound } from "./sound.js";

/** @typedef {{key: string, headline: string, detail: string, action: string, url: string}} Notice */

const MILLISECONDS = { soon: 3000, perhaps: 10_000, none: null };

/** @type {{notices: Notice[], outlook: keyof MILLISECONDS, games: string}} */
let news = JSON.parse(document.getElementById("first-news")?.textContent ?? "");
/** @type {Notice | undefined} */
let shown;
let timer = 0;
let drawnGames = news.games;

function show() {
  const before = shown;
  shown = news.notices.find(({ key }) => !sessionStorage.getItem(`put-off:${key}`));
  reveal("news", shown);
  if (!shown) return;
  part("news-headline").textContent = shown.headline;
  part("news-detail").textContent = shown.detail;
  part("news-action").textContent = shown.action;
  part("news-action").setAttribute("href", shown.url);
  if (shown.key === before?.key) return;
  const { headline, detail } = shown;
  // Translators: a screen reader says a piece of news. Only the punctuation is to translate.
  announce(interpolate(gettext("%(headline)s. %(detail)s"), { headline, detail }));
  playSound("move");
}

/** A hidden page never asks, and nor does one that has nothing to expect. */
function lookLater() {
  clearTimeout(timer);
  const wait = MILLISECONDS[news.outlook];
  if (!wait || document.hidden) return;
  timer = setTimeout(() => (isAbsorbed() ? lookLater() : look()), wait);
}

/** In the middle of a round in a room, only another live board is news. */
function isAbsorbed() {
  const isInRoom = location.pathname.startsWith("/r/");
  return isInRoom && optionalPart("during")?.hidden === false && news.outlook !== "soon" && !shown;
}

async function look() {
  if (document.hidden) return;
  const query = new URLSearchParams({ at: location.pathname });
  news = await ask(`${part("news").dataset.asks}?${query}`).catch(() => news);
  show();
  lookLater();
  const { games } = news;
  const isBehind = games !== drawnGames && document.querySelector('[data-redrawn="under-way"]');
  if (isBehind && (await fetchParts().catch(() => false))) drawnGames = games;
}

onClick("put-off-news", () => {
  sessionStorage.setItem(`put-off:${shown?.key}`, "yes");
  show();
});
document.addEventListener("visibilitychange", look);
addEventListener("focus", look); // they may have joined something in another window
show();
lookLater();
