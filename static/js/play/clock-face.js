/** How time left is written, and when it is low. */

import { formatNumber, gettext, interpolate } from "../i18n.js";

// Translators: Days and hours left on a clock, as short as can be.
const DAYS_LEFT = gettext("%(days)sd %(hours)sh");
// Translators: Hours and minutes left on a clock, as short as can be.
const HOURS_LEFT = gettext("%(hours)sh %(minutes)sm");

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** @param {number} milliseconds @param {boolean} [isDays] */
export function clockFace(milliseconds, isDays = false) {
  const left = Math.max(milliseconds, 0);
  const whole = (/** @type {number} */ unit) => Math.floor(left / unit);
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  if (left >= DAY) return interpolate(DAYS_LEFT, { days: whole(DAY), hours: whole(HOUR) % 24 });
  if (left >= HOUR && isDays)
    return interpolate(HOURS_LEFT, { hours: whole(HOUR), minutes: whole(MINUTE) % 60 });
  if (left < 10_000) return `0:0${formatNumber(whole(100) / 10, { minimumFractionDigits: 1 })}`;
  const minutes = left >= HOUR ? `${whole(HOUR)}:${two(whole(MINUTE) % 60)}` : whole(MINUTE);
  return `${minutes}:${two(whole(1000) % 60)}`;
}

/** The time left, in milliseconds, below which a player is warned. @param {string} control */
export function lowTime(control) {
  if (control.endsWith("d")) return HOUR;
  return Math.min(Math.max((parseInt(control) * 1000) / 8, 10_000), MINUTE);
}
