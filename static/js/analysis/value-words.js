/** What moves are worth, in words. Each side has its own sentences, since languages inflect them. */

import {
  asParagraph,
  formatPercent,
  gettext,
  interpolate,
  listedOr,
  ngettext,
  npgettext,
  pgettext,
} from "../i18n.js";

const MOST_NAMED = 3;

/** The moves that share the best proof, or else the best estimate. @param {[string, Value][]} values best first */
export function bestOf(values) {
  const [[, top]] = values;
  if (!top.outcome) return values.slice(0, 1);
  const isAsQuick = (/** @type {Value} */ { moves, exact }) =>
    moves === top.moves && exact === top.exact;
  return values.filter(
    ([, value]) => value.outcome === top.outcome && (top.outcome === "draw" || isAsQuick(value)),
  );
}

/** As it follows a move's square: "wins in 3". @param {Value} value */
export function valueWords(value) {
  return interpolate(worth(value), { moves: value.moves, chances: chancesOf(value) });
}

/** Short enough for a square of the board. @param {Value} value */
export function label(value) {
  if (!value.outcome) return chancesOf(value);
  return interpolate(briefWorth(value), { moves: value.moves });
}

/** @param {Side} side the one to move @param {[string, Value][]} values best first */
export function summary(side, values) {
  const best = bestOf(values);
  const [[square, value]] = best;
  const isWhite = side === "white";
  const areNamed = best.length <= MOST_NAMED;
  const squares = listedOr(best.map(([each]) => each));
  const facts = { square, squares, moves: value.moves, chances: chancesOf(value) };
  if (!value.outcome) return interpolate(looksBest(isWhite), facts);
  if (value.outcome === "win")
    return interpolate((areNamed ? namedWin : starredWin)(isWhite, value), facts);
  if (value.outcome === "draw")
    return interpolate((areNamed ? namedDraw : starredDraw)(isWhite), facts);
  const lost = isWhite
    ? gettext("Every move loses for White.")
    : gettext("Every move loses for Black.");
  return best.length < values.length
    ? asParagraph(lost, interpolate(longest(areNamed), facts))
    : lost;
}

/** Only a proof is ever shown as certain. @param {Value} value */
function chancesOf({ expectation }) {
  return formatPercent(Math.min(Math.max((expectation + 1) / 2, 0.01), 0.99));
}

/** @param {Value} value */
function worth({ outcome, moves, exact }) {
  // Translators: "chances" is a percentage.
  if (!outcome) return pgettext("a move’s value", "about %(chances)s");
  if (outcome === "draw") return pgettext("a move’s value", "draws");
  // Translators: The number counts the winner’s own moves.
  if (outcome === "win" && exact) return ngettext("wins in %(moves)s", "wins in %(moves)s", moves);
  // Translators: In so many of the winner’s own moves, or sooner.
  if (outcome === "win") return ngettext("wins within %(moves)s", "wins within %(moves)s", moves);
  // Translators: The number counts the winner’s own moves.
  if (exact) return ngettext("loses in %(moves)s", "loses in %(moves)s", moves);
  // Translators: In so many of the winner’s own moves, or sooner.
  return ngettext("loses within %(moves)s", "loses within %(moves)s", moves);
}

/** @param {Value} value */
function briefWorth({ outcome, moves, exact }) {
  // Translators: At most about six letters fit.
  if (outcome === "draw") return pgettext("on a square", "Draw");
  if (outcome === "win" && exact) {
    // Translators: Two lines of at most about six letters. The number counts moves.
    return npgettext("on a square", "Win\nin %(moves)s", "Win\nin %(moves)s", moves);
  }
  if (outcome === "win") {
    // Translators: Two lines of at most about six letters. In so many moves, or sooner.
    return npgettext("on a square", "Win\nby %(moves)s", "Win\nby %(moves)s", moves);
  }
  // Translators: Two lines of at most about six letters. The number counts moves.
  if (exact) return npgettext("on a square", "Lose\nin %(moves)s", "Lose\nin %(moves)s", moves);
  // Translators: Two lines of at most about six letters. In so many moves, or sooner.
  return npgettext("on a square", "Lose\nby %(moves)s", "Lose\nby %(moves)s", moves);
}

/** @param {boolean} isWhite */
function looksBest(isWhite) {
  if (isWhite) {
    // Translators: "chances" is a percentage.
    return gettext("%(square)s looks best for White, with chances of about %(chances)s.");
  }
  // Translators: "chances" is a percentage.
  return gettext("%(square)s looks best for Black, with chances of about %(chances)s.");
}

/** @param {boolean} isWhite @param {Value} value */
function namedWin(isWhite, { moves, exact }) {
  if (exact) {
    if (isWhite) {
      return ngettext(
        // Translators: "squares" is such as "c1 or d1". The number counts the winner’s own moves.
        "%(squares)s wins in %(moves)s for White.",
        "%(squares)s wins in %(moves)s for White.",
        moves,
      );
    }
    return ngettext(
      // Translators: "squares" is such as "c1 or d1". The number counts the winner’s own moves.
      "%(squares)s wins in %(moves)s for Black.",
      "%(squares)s wins in %(moves)s for Black.",
      moves,
    );
  }
  if (isWhite) {
    return ngettext(
      // Translators: "squares" is such as "c1 or d1". The number counts the winner’s own moves.
      "%(squares)s wins within %(moves)s for White.",
      "%(squares)s wins within %(moves)s for White.",
      moves,
    );
  }
  return ngettext(
    // Translators: "squares" is such as "c1 or d1". The number counts the winner’s own moves.
    "%(squares)s wins within %(moves)s for Black.",
    "%(squares)s wins within %(moves)s for Black.",
    moves,
  );
}

/** @param {boolean} isWhite @param {Value} value */
function starredWin(isWhite, { moves, exact }) {
  if (exact) {
    if (isWhite) {
      return ngettext(
        // Translators: The number counts the winner’s own moves.
        "Any starred move wins in %(moves)s for White.",
        "Any starred move wins in %(moves)s for White.",
        moves,
      );
    }
    return ngettext(
      // Translators: The number counts the winner’s own moves.
      "Any starred move wins in %(moves)s for Black.",
      "Any starred move wins in %(moves)s for Black.",
      moves,
    );
  }
  if (isWhite) {
    return ngettext(
      // Translators: The number counts the winner’s own moves.
      "Any starred move wins within %(moves)s for White.",
      "Any starred move wins within %(moves)s for White.",
      moves,
    );
  }
  return ngettext(
    // Translators: The number counts the winner’s own moves.
    "Any starred move wins within %(moves)s for Black.",
    "Any starred move wins within %(moves)s for Black.",
    moves,
  );
}

/** @param {boolean} isWhite */
function namedDraw(isWhite) {
  // Translators: "squares" is one square, or a choice such as "c1 or d1".
  if (isWhite) return gettext("%(squares)s holds the draw for White.");
  // Translators: "squares" is one square, or a choice such as "c1 or d1".
  return gettext("%(squares)s holds the draw for Black.");
}

/** @param {boolean} isWhite */
function starredDraw(isWhite) {
  if (isWhite) return gettext("Any starred move holds the draw for White.");
  return gettext("Any starred move holds the draw for Black.");
}

/** @param {boolean} areNamed */
function longest(areNamed) {
  // Translators: "squares" is one square, or a choice such as "c1 or d1".
  if (areNamed) return gettext("%(squares)s holds out longest.");
  return gettext("Any starred move holds out longest.");
}
