/** Dates, in the player's language and this device's time zone. */

import { languageTag } from "./i18n.js";

/** @type {(seconds: number, format: Intl.DateTimeFormatOptions) => string} `seconds` is a Unix time. */
export const formatTime = (seconds, format) => new Date(seconds * 1000).toLocaleString(languageTag(), format);

/** The local date in ISO format, such as 2027-01-31. */
export function isoDay(date = new Date()) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The seconds by which this device's time zone is ahead of UTC. */
export const utcOffset = () => -60 * new Date().getTimezoneOffset();
