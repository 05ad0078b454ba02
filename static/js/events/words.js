/** Where an event stands, in words. */

/** @typedef {import("./live-event.js").LiveEvent} LiveEvent */

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };
const COMING = "Keep this page open. It takes you to your board.";

/** @param {number} points */
export function written(points) {
  return `${Math.floor(points) || ""}${points % 1 ? "½" : ""}` || "0";
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${written(count)} ${noun}${count > 0 && count <= 1 ? "" : "s"}`;
}

/** @param {LiveEvent} live */
export function progress(live) {
  const { status, system, heat, heats } = live.info;
  if (status === "open") return counted(live.standings.length, "player");
  if (status !== "running") return status === "over" ? "Finished" : "Paused";
  if (live.info.is_stalled) return "Waiting for players";
  if (system !== "arena") return `Round ${heat} of ${heats}`;
  const left = live.secondsLeft;
  return left
    ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")} left`
    : "Time is up";
}

/** Their name and how they are doing. @param {LiveEvent} live */
export function whoAmI(live) {
  const me = live.standings.find((each) => each.id === live.place.entrant);
  if (!me?.merit[0]) return live.nameOf(live.place.entrant);
  const rank = `${me.rank}${SUFFIXES[ORDINALS.select(me.rank)]}`;
  return `\u2068${me.name}\u2069 · ${rank} · ${counted(me.merit[0], "point")}`;
}

/** What an entrant is waiting for: a headline, and a line under it. @param {LiveEvent} live */
export function myStatus(live) {
  const { state, room } = live.place;
  const { status } = live.info;
  if (state === "removed") return ["The organiser has removed you", ""];
  if (status === "over") {
    return [
      state === "waiting" ? "The event finished before you got in" : "Thanks for playing",
      "",
    ];
  }
  if (room) return ["Your board is ready", ""];
  if (state === "waiting") return ["Waiting for the organiser to let you in", COMING];
  if (state === "withdrawn") return ["You have withdrawn", "Your points still stand."];
  if (state === "sitting_out") {
    const headline = hasJustForfeited(live) ? "You missed your board" : "You are sitting out";
    return [headline, "You will not be paired until you say that you are back."];
  }
  if (status === "open") return ["You’re in. Waiting for the start", COMING];
  if (status === "paused") return ["The organiser has paused the event", COMING];
  return live.info.system === "arena" ? inArena(live) : betweenHeats(live);
}

/** @param {LiveEvent} live */
function hasJustForfeited(live) {
  const me = live.place.entrant;
  const mine = [...live.boards.values()].filter((each) => [each.white, each.black].includes(me));
  const [latest] = mine.sort((one, other) => other.id - one.id);
  return latest?.decision === "forfeit" && !latest.points?.[latest.white === me ? 0 : 1];
}

/** @param {LiveEvent} live */
function inArena(live) {
  if (!live.secondsLeft) return ["Time is up", "The podium follows the last board."];
  return ["Waiting for your next opponent", COMING];
}

/** @param {LiveEvent} live */
function betweenHeats(live) {
  const { heat, heats, is_stalled, system } = live.info;
  if (is_stalled) return ["Waiting for players who are sitting out", COMING];
  const isLast = heat >= heats && system === "swiss";
  const mine = [...live.boards.values()].find((each) => each.white === live.place.entrant);
  const bye = mine?.decision === "bye" ? "You have a bye this round, worth 1 point. " : "";
  const detail = bye + (isLast ? "The podium follows the last board." : COMING);
  const boards = live.boardsInPlay;
  if (boards) return [`Waiting for ${counted(boards, "board")} to finish round ${heat}`, detail];
  return [heat ? `Round ${heat} is over` : "Waiting for the first round", detail];
}
