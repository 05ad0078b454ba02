/** Where a match stands, in a sentence. */

/**
 * For a reader who plays `sides`. Empty for a single round.
 * @param {Round} round
 * @param {Side[]} sides
 */
export function matchNote(round, sides) {
  const { match, names } = round;
  if (!match) return "";
  const me = sides.length === 1 ? sides[0] : null;
  if (match.result === "draw") return "The match is tied.";
  if (match.result) {
    const takes = me === match.result ? "You take" : `${names[match.result]} takes`;
    return `${takes} the match${byWhatMargin(round, match)}.`;
  }
  if (round.ending && !round.result) return "The match was not finished.";
  if (!match.first) return afterOrDuringFirst(round);
  if (match.first.result === "draw") return "Round 2 of 2. Its winner takes the match.";
  return whatIsNeeded(round, match.first.result, match.first.moves, me);
}

/** @param {Round} round */
function afterOrDuringFirst(round) {
  if (!round.result) return "Round 1 of 2. Quick wins count.";
  const how = round.result === "draw" ? "drawn" : `won in ${moves(movesBy(round, round.result))}`;
  return `Round 1 was ${how}. In round 2, ${round.names.black} starts.`;
}

/** @param {Round} round @param {Side} leader @param {number} toBeat @param {Side | null} me */
function whatIsNeeded(round, leader, toBeat, me) {
  const chaser = leader === "white" ? "black" : "white";
  const left = toBeat - movesBy(round, chaser); // until the chaser's win could only tie
  const isTooQuick = toBeat < round.format.target; // as after an early resignation
  if (left <= 0 || isTooQuick) {
    const who = me === leader ? "You have" : `${round.names[leader]} has`;
    const lead = left <= 0 ? "held out long enough" : "a win that no line can equal";
    return `${who} ${lead}. Once this round is played out, that takes the match.`;
  }
  if (me === leader) return `Hold out for ${moves(left, "more ")} to take the match.`;
  const win = me ? "Win" : `${round.names[chaser]} must win`;
  if (left === 1) return `${win} with the next move to tie the match.`;
  if (toBeat === round.format.target)
    return `${win} within ${moves(left, "more ")} to tie the match.`;
  return `${win} within ${moves(left - 1, "more ")} to take the match.`;
}

/** @param {Round} round @param {MatchState} match */
function byWhatMargin(round, { first }) {
  if (!first || !round.result || round.result === first.result) return "";
  if (round.result === "draw" || first.result === "draw") return "";
  const [quicker, slower] = [first.moves, movesBy(round, round.result)].sort((a, b) => a - b);
  return `, with a win in ${moves(quicker)} against ${slower}`;
}

/** @param {Round} round @param {Side} side */
function movesBy({ landed }, side) {
  return Math.floor((landed.length + (side === "white" ? 1 : 0)) / 2);
}

/** @param {number} count */
function moves(count, more = "") {
  return `${count} ${more}move${count === 1 ? "" : "s"}`;
}
