import { formatPercent, gettext, interpolate, ngettext } from "../i18n.js";

/** A hinted move and what it is worth, in a sentence. @param {string} square @param {Value} value */
export function hintWords(square, value) {
  const chance = formatPercent(Math.min(Math.max((value.expectation + 1) / 2, 0.01), 0.99));
  return interpolate(sentenceFor(value), { square, moves: value.moves, chance });
}

/** @param {Value} value */
function sentenceFor({ outcome, exact, moves }) {
  // Translators: "chance" is a percentage, with its sign.
  if (!outcome) return gettext("Try %(square)s: your chances are about %(chance)s (an estimate).");
  if (outcome === "draw") return gettext("Try %(square)s: it draws (proved).");
  if (outcome === "win" && exact)
    return ngettext(
      "Try %(square)s: it wins in %(moves)s (proved).",
      "Try %(square)s: it wins in %(moves)s (proved).",
      moves,
    );
  if (outcome === "win")
    return ngettext(
      "Try %(square)s: it wins within %(moves)s (proved).",
      "Try %(square)s: it wins within %(moves)s (proved).",
      moves,
    );
  if (exact)
    return ngettext(
      "Try %(square)s: it loses in %(moves)s (proved).",
      "Try %(square)s: it loses in %(moves)s (proved).",
      moves,
    );
  return ngettext(
    "Try %(square)s: it loses within %(moves)s (proved).",
    "Try %(square)s: it loses within %(moves)s (proved).",
    moves,
  );
}
