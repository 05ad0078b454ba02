/** One challenge as a row of the challenges page. */

import { make, part } from "../dom.js";
import { gettext, pgettext, shownName } from "../i18n.js";

/**
 * @typedef {object} Challenge
 * @property {number} id
 * @property {"poster" | "opponent" | "anyone"} role what the viewer is to it
 * @property {"open" | "accepted" | "declined"} status
 * @property {{name: string, rating: string | null, profile: string | null}} poster
 * @property {string | null} opponent
 * @property {string} format
 * @property {boolean} rated
 * @property {boolean} live
 * @property {{game: string, board: string, pace: string}} words
 * @property {string} url
 * @property {string | null} room
 */
/** @typedef {{has_account: boolean, may_play_rated: boolean}} Viewer */

/** Its buttons say in `data-posts` where they post to. @param {Challenge} challenge @param {Viewer} viewer */
export function rowOf(challenge, viewer) {
  const { words, url, role } = challenge;
  const game = role === "poster" ? words.game : make("a", { href: url }, words.game);
  return make(
    "li",
    { class: "card challenge", "data-challenge": String(challenge.id) },
    gravityIcon(challenge.format),
    make(
      "div",
      {},
      role === "poster" ? progress(challenge) : poster(challenge),
      make("p", { class: "small" }, game, ` · ${words.pace}`),
      make("p", { class: "small muted" }, words.board),
    ),
    make("div", { class: "row" }, ...controls(challenge, viewer)),
  );
}

/** @param {Challenge} challenge */
function poster({ poster: { name, profile, rating } }) {
  const who = make("bdi", {}, shownName(name));
  const badge = rating
    ? [" ", make("span", { class: "badge", title: gettext("Rating") }, rating)]
    : [];
  return make("h3", {}, profile ? make("a", { href: profile }, who) : who, ...badge);
}

/** @param {Challenge} challenge */
function progress({ status, opponent }) {
  if (opponent === null) return make("h3", {}, gettext("Waiting for an opponent"));
  const sentence = {
    open: gettext("Waiting for %(name)s"),
    // Translators: they accepted the reader's challenge.
    accepted: gettext("%(name)s accepted"),
    // Translators: they declined the reader's challenge.
    declined: gettext("%(name)s declined"),
  }[status];
  const parts = sentence
    .split(/(%\(name\)s)/)
    .map((text, index) => (index % 2 ? make("bdi", {}, shownName(opponent)) : text));
  return make("h3", {}, ...parts);
}

/** @param {Challenge} challenge @param {Viewer} viewer */
function controls({ role, status, room, rated, url }, viewer) {
  /** @param {string} label @param {string} verb */
  const button = (label, verb, look = "") =>
    make("button", { class: `button ${look}`, "data-posts": `${url}${verb}/` }, label);
  /** @param {string} label @param {string} href */
  const link = (label, href, look = "") => make("a", { class: `button ${look}`, href }, label);

  if (room) return [link(gettext("Go to the board"), room, "primary")];
  if (role === "poster")
    return [
      button(
        status === "open" ? pgettext("an offer or a challenge", "Withdraw") : gettext("Dismiss"),
        "withdraw",
      ),
    ];
  if (rated && !viewer.may_play_rated) return [link(gettext("Needs an account"), url)];
  // A guest gives a name first, on the challenge's own page.
  const accept = viewer.has_account
    ? button(gettext("Accept"), "accept", "primary")
    : make("button", { class: "button primary", "data-opens": url }, gettext("Accept"));
  return role === "opponent" ? [accept, button(gettext("Decline"), "decline")] : [accept];
}

/** @param {string} format */
function gravityIcon(format) {
  const { content } = /** @type {HTMLTemplateElement} */ (part(`gravity-${format.split("-")[2]}`));
  return content.cloneNode(true);
}
