/** Where an event stands, in words. */

import { asParagraph, gettext, interpolate, ngettext, pgettext, shownName } from "../i18n.js";

/** @typedef {import("./state.js").EventState} EventState */
/** @typedef {{headline: string, detail: string, isWaiting: boolean}} Status */

/** As in "2nd", by the rules of the page's language. @param {number} rank */
function placeOf(rank) {
  const language = globalThis.document?.documentElement?.lang || "en";
  /** @type {Partial<Record<Intl.LDMLPluralRule, string>>} */
  const forms = {
    // Translators: A place in the standings, for Unicode's ordinal category "one". If your language has a single form, give it in all four.
    one: pgettext("place: one", "%(rank)sst"),
    // Translators: A place in the standings, for Unicode's ordinal category "two".
    two: pgettext("place: two", "%(rank)snd"),
    // Translators: A place in the standings, for Unicode's ordinal category "few".
    few: pgettext("place: few", "%(rank)srd"),
  };
  // Translators: Any other place in the standings, such as 4th.
  const other = pgettext("place: other", "%(rank)sth");
  const category = new Intl.PluralRules(language, { type: "ordinal" }).select(rank);
  return interpolate(forms[category] ?? other, { rank });
}

/** @param {number} points */
export function written(points) {
  return `${Math.floor(points) || ""}${points % 1 ? "½" : ""}` || "0";
}

/** @param {EventState} state @param {number | null} entrant */
export function nameOf(state, entrant) {
  return shownName(entrant === null ? "Computer" : (state.entrants.get(entrant)?.name ?? ""));
}

/** @param {EventState} state */
export function progress(state) {
  const { status, system, heat, heats } = state.info;
  if (status === "open") {
    const count = state.standings.length;
    return interpolate(ngettext("%(count)s player", "%(count)s players", count), { count });
  }
  if (state.isOver) return pgettext("state of an event", "Finished");
  if (status !== "running") return pgettext("state of an event", "Paused");
  if (state.info.is_stalled) return gettext("Waiting for players");
  if (system !== "arena") {
    // Translators: In an event, a round is one set of pairings, and not one game.
    return interpolate(gettext("Round %(heat)s of %(heats)s"), { heat, heats });
  }
  const left = state.secondsLeft;
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  // Translators: The time that remains, such as 12:05.
  return left ? interpolate(gettext("%(time)s left"), { time }) : gettext("Time is up");
}

/** Their name and how they are doing. @param {EventState} state */
export function whoAmI(state) {
  const me = state.standings.find((each) => each.id === state.place.entrant);
  if (!me?.merit[0]) return nameOf(state, state.place.entrant);
  // Translators: The points may be ½ or 2½. The form is chosen by the next whole number.
  const points = ngettext("%(points)s point", "%(points)s points", Math.ceil(me.merit[0]));
  return `\u2068${shownName(me.name)}\u2069 · ${placeOf(me.rank)} · ${interpolate(points, { points: written(me.merit[0]) })}`;
}

/** @param {EventState} state */
export function tooFewHeats({ tooFewHeats: count, standings }) {
  if (!count) return "";
  const words = ngettext(
    "Nobody meets twice, so with %(players)s players it will end after %(count)s round.",
    "Nobody meets twice, so with %(players)s players it will end after %(count)s rounds.",
    count,
  );
  return interpolate(words, { count, players: standings.length });
}

/** What an entrant is waiting for, after word of a board that was not played out. @param {EventState} state */
export function myStatus(state) {
  const status = statusNow(state);
  const { room, state: mine } = state.place;
  const before = room || mine === "removed" ? "" : latestBoard(state);
  return { ...status, detail: asParagraph(before, status.detail) };
}

/** @param {EventState} state */
function latestBoard({ myLatest: { decision, points }, isOver }) {
  if (decision === "bye" && !isOver) return gettext("You have a bye this round, worth 1 point.");
  if (decision === "void") return gettext("Your last board was called off.");
  if (decision === "forfeit" && points) return gettext("You won your last board by forfeit.");
  if (decision !== "organiser") return "";
  if (points === 0.5) return gettext("The organiser scored your last board as a draw.");
  return points
    ? gettext("The organiser scored your last board as a win.")
    : gettext("The organiser scored your last board as a loss.");
}

/** @param {EventState} state @returns {Status} */
function statusNow(state) {
  const { state: mine, room } = state.place;
  const { status, system } = state.info;
  if (mine === "removed") return settled(gettext("The organiser has removed you"));
  if (state.isOver && mine === "waiting")
    return settled(gettext("The event finished before you got in"));
  if (state.isOver) return settled(gettext("Thanks for playing"));
  if (room) return settled(gettext("Your board is ready"));
  if (mine === "waiting") return waiting(gettext("Waiting for the organiser to let you in"));
  if (mine === "withdrawn")
    return settled(gettext("You have withdrawn"), gettext("Your points still stand."));
  if (mine === "sitting_out") {
    const { decision, points } = state.myLatest;
    const hasMissed = decision === "forfeit" && !points;
    return settled(
      hasMissed ? gettext("You missed your board") : gettext("You are sitting out"),
      gettext("You will not be paired until you say that you are back."),
    );
  }
  if (status === "open") return waiting(gettext("You’re in. Waiting for the start"));
  if (status === "paused") return waiting(gettext("The organiser has paused the event"));
  if (system !== "arena") return betweenHeats(state);
  if (state.secondsLeft) return waiting(gettext("Waiting for your next opponent"));
  return settled(gettext("Time is up"), gettext("The podium follows the last board."));
}

/** @param {EventState} state */
function betweenHeats({ info: { heat, heats, is_stalled, system }, boardsInPlay: count }) {
  if (is_stalled) return waiting(gettext("Waiting for players who are sitting out"));
  if (!heat) return waiting(gettext("Waiting for the first round"));
  const unfinished = ngettext(
    "Waiting for %(count)s board to finish round %(heat)s",
    "Waiting for %(count)s boards to finish round %(heat)s",
    count,
  );
  const words = count ? unfinished : gettext("Round %(heat)s is over");
  const status = waiting(interpolate(words, { count, heat }));
  const isLast = heat >= heats && system === "swiss";
  return isLast ? { ...status, detail: gettext("The podium follows the last board.") } : status;
}

/** @param {string} headline */
function waiting(headline) {
  const detail = gettext("This page takes you to your board, and any other page tells you of it.");
  return { headline, detail, isWaiting: true };
}

/** @param {string} headline */
function settled(headline, detail = "") {
  return { headline, detail, isWaiting: false };
}
