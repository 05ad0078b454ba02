// Words, numbers and dates in the page's language. A page that is not in English loads Django's
// catalogue before any module, so all of this works while a module is loading.

/**
 * @typedef {object} Catalogue
 * @property {Record<string, string | string[]>} [catalog]
 * @property {(count: number) => number} [pluralidx]
 */

/** @returns {Catalogue} */
const catalogue = () => /** @type {{django?: Catalogue}} */ (globalThis).django ?? {};

const language = () => globalThis.document?.documentElement?.lang || "en-GB";

/** @param {string} key @param {number} [count] */
function lookUp(key, count) {
  const { catalog = {}, pluralidx } = catalogue();
  if (!Object.hasOwn(catalog, key)) return "";
  const entry = catalog[key];
  if (typeof entry === "string") return entry;
  return entry[count === undefined ? 0 : (pluralidx?.(count) ?? 0)];
}

/** @param {string} message */
export function gettext(message) {
  return lookUp(message) || message;
}

/** @param {string} singular @param {string} plural @param {number} count */
export function ngettext(singular, plural, count) {
  return lookUp(singular, count) || (count === 1 ? singular : plural);
}

/** @param {string} context @param {string} message */
export function pgettext(context, message) {
  return lookUp(`${context}\x04${message}`) || message;
}

/** @param {string} context @param {string} singular @param {string} plural @param {number} count */
export function npgettext(context, singular, plural, count) {
  return lookUp(`${context}\x04${singular}`, count) || (count === 1 ? singular : plural);
}

/**
 * Fills each `%(name)s` in a message.
 * @param {string} message
 * @param {Record<string, unknown>} values
 */
export function interpolate(message, values) {
  return message.replace(/%\((\w+)\)[sd]/g, (_, name) => String(values[name]));
}

/** As in "a, b and c". @param {Iterable<string>} items */
export function listed(items) {
  return new Intl.ListFormat(language(), { type: "conjunction" }).format(items);
}

/** As in "a, b or c". @param {Iterable<string>} items */
export function listedOr(items) {
  return new Intl.ListFormat(language(), { type: "disjunction" }).format(items);
}

/**
 * Whole sentences, one after another. Empty ones are left out.
 * @param {...string} sentences
 */
export function asParagraph(...sentences) {
  // Translators: Leave out the space if your language puts none between sentences.
  const pair = pgettext("two whole sentences", "%(sentence)s %(next)s");
  const [first = "", ...rest] = sentences.filter(Boolean);
  return rest.reduce((sentence, next) => interpolate(pair, { sentence, next }), first);
}

/** In brackets, to go straight after a name. @param {string} words */
export function aside(words) {
  // Translators: As in "Computer (casual)". With the space before it, if your language has one.
  return interpolate(pgettext("after a name", " (%(aside)s)"), { aside: words });
}

/**
 * A player's name as the reader sees it. These four are the codes of `common.stand_ins`.
 * @param {string} name
 */
export function shownName(name) {
  switch (name) {
    case "Guest":
      return pgettext("in place of a name", "Guest");
    case "Computer":
      return pgettext("in place of a name", "Computer");
    case "Deleted player":
      return pgettext("in place of a name", "Deleted player");
    case "Player":
      return pgettext("in place of a name", "Player");
    default:
      return name;
  }
}

/** @param {number} number @param {Intl.NumberFormatOptions} [options] */
export function formatNumber(number, options) {
  return number.toLocaleString(language(), options);
}

/** @param {number} share from 0 to 1 @param {Intl.NumberFormatOptions} [options] */
export function formatPercent(share, options) {
  return formatNumber(share, { style: "percent", ...options });
}

/** @param {Date | number | string} date @param {Intl.DateTimeFormatOptions} [options] */
export function formatDate(date, options) {
  return new Intl.DateTimeFormat(language(), options).format(new Date(date));
}
