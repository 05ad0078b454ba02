/** On a room's page: the players' ratings, and what can be done about the opponent afterwards. */

import { make, onSingleClick, part, reveal } from "../dom.js";
import { ask } from "../http.js";
import { gettext, interpolate, pgettext, shownName } from "../i18n.js";
import { announce, complain, confirmed } from "../notices.js";

/** @typedef {{profile: string | null, rating: string | null, change: string | null}} Card */
/** @typedef {{name: string, challenge: string | null, is_blocked: boolean, block: string, unblock: string}} Opponent */

const SIDES = /** @type {const} */ (["white", "black"]);
const BLOCK = pgettext("shut out a player", "Block");

/** @type {Opponent | null} */
let opponent = null;
/** @type {() => Promise<void>} */
let refresh = async () => {};
let askedAbout = "";
let shownRatings = "";

/**
 * Call it as often as you like: it asks the server only when a contest begins or ends.
 * @param {Round | null} round
 * @param {Side[]} ownSides
 * @param {boolean} isDecided the round, or its whole match, is over
 */
export function showPlayers(round, ownSides, isDecided) {
  const subject = `${round?.id} ${ownSides} ${isDecided}`;
  if (subject === askedAbout) return;
  askedAbout = subject;
  reveal("opponent-actions", false);
  if (!round || !(round.rated || isDecided)) return reveal("about-players", false);
  refresh = async () => {
    const answer = await ask(`/rounds/${round.id}/players/`).catch(() => null);
    if (subject !== askedAbout) return;
    if (answer) show(round, ownSides, isDecided ? answer : { ...answer, opponent: null });
    else askedAbout = ""; // so that the next heartbeat asks again
  };
  refresh();
}

/**
 * @param {Round} round
 * @param {Side[]} ownSides
 * @param {Record<Side, Card> & {opponent: Opponent | null}} answer
 */
function show(round, ownSides, answer) {
  const rated = SIDES.filter((side) => answer[side].rating);
  part("ratings").replaceChildren(...rated.map((side) => line(round.names[side], answer[side])));
  const own = answer[ownSides[0]];
  const ratings = JSON.stringify(SIDES.map((side) => answer[side]));
  if (own?.change && ratings !== shownRatings) {
    // Translators: the change is a number with its sign, such as +12.
    const news = gettext("Your rating is now %(rating)s, %(change)s.");
    announce(interpolate(news, { rating: own.rating ?? "", change: own.change }));
  }
  shownRatings = ratings;

  opponent = answer.opponent;
  link("opponent-profile", answer[ownSides[0] === "white" ? "black" : "white"].profile);
  link("challenge-again", opponent?.challenge);
  part("block").textContent = opponent?.is_blocked ? gettext("Unblock") : BLOCK;
  reveal("ratings", rated.length);
  reveal("opponent-actions", opponent);
  reveal("about-players", rated.length || opponent);
}

/** @param {string} name @param {Card} card */
function line(name, { profile, rating, change }) {
  const who = make("bdi", {}, shownName(name));
  const look = change?.startsWith("+") ? "won" : "lost";
  return make(
    "li",
    {},
    profile ? make("a", { href: profile }, who) : who,
    make("b", {}, rating ?? ""),
    ...(change ? [make("span", { class: `badge ${look}` }, change)] : []),
  );
}

/** @param {string} name @param {string | null | undefined} address */
function link(name, address) {
  if (address) part(name).setAttribute("href", address);
  reveal(name, address);
}

onSingleClick("block", async () => {
  if (!opponent) return;
  const { name, is_blocked, block, unblock } = opponent;
  const question = interpolate(
    gettext("Block %(name)s? Neither of you will be able to challenge the other."),
    { name: shownName(name) },
  );
  if (!is_blocked && !(await confirmed(question, BLOCK))) return;
  await ask(is_blocked ? unblock : block, {}).then(refresh, complain);
});
