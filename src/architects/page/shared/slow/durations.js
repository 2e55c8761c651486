/** Rounds a slow game's time left to what is worth saying. */

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];
const RUNNING_OUT_SECONDS = 6 * HOUR;

/**
 * Days and hours, or hours, or in the last hour minutes. It rounds down, so that nobody is promised time that
 * they lack; but for a turn's first minute it gives the whole allowance.
 * @param {number} seconds
 * @returns {import("../../kit/i18n.js").Text}
 */
export function roughly(seconds) {
  if (seconds < HOUR - MINUTE)
    return { key: "time_left.minutes", params: { count: Math.max(1, Math.floor(seconds / MINUTE)) } };
  const [days, hours] = [Math.floor((seconds + MINUTE) / DAY), Math.floor(((seconds + MINUTE) % DAY) / HOUR)];
  if (days === 0) return { key: "time_left.hours", params: { count: hours } };
  return { key: hours ? "time_left.days_hours" : "time_left.days", params: { count: days, hours } };
}

/** @param {number} seconds */
export const isRunningOut = (seconds) => seconds < RUNNING_OUT_SECONDS;

/** How often a screen that shows the time left is redrawn. */
export const TICK_MS = 60_000;

/** The days a turn that the page offers. */
export const USUAL_DAYS = [1, 2, 3, 5, 7, 14];
