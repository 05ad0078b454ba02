/** How time left is written, and when it is low. */

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** @param {number} milliseconds @param {boolean} [isDays] */
export function clockFace(milliseconds, isDays = false) {
  const left = Math.max(milliseconds, 0);
  const whole = (/** @type {number} */ unit) => Math.floor(left / unit);
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  if (left >= DAY) return `${whole(DAY)}d ${whole(HOUR) % 24}h`;
  if (left >= HOUR && isDays) return `${whole(HOUR)}h ${whole(MINUTE) % 60}m`;
  const minutes = left >= HOUR ? `${whole(HOUR)}:${two(whole(MINUTE) % 60)}` : whole(MINUTE);
  return `${minutes}:${two(whole(1000) % 60)}${left < 10_000 ? `.${whole(100) % 10}` : ""}`;
}

/** The time left, in milliseconds, below which a player is warned. @param {string} control */
export function lowTime(control) {
  if (control.endsWith("d")) return HOUR;
  return Math.min(Math.max((parseInt(control) * 1000) / 8, 10_000), MINUTE);
}
