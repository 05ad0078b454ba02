/** Marks a script's text for translation, under the names that `makemessages` looks for. */

/** @param {string} sentence */
export function gettext(sentence) {
  return sentence;
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 */
export function ngettext(singular, plural, count) {
  return count === 1 ? singular : plural;
}

/**
 * Fills each `%(name)s` of a sentence.
 * @param {string} sentence
 * @param {Record<string, string | number>} values
 */
export function interpolate(sentence, values) {
  return sentence.replace(/%\((\w+)\)s/g, (_, name) => String(values[name]));
}
