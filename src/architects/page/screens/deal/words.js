/** A deal's days and results, in words. */

import { languageTag, t } from "../../kit/i18n.js";

/** @import { Comparison, ShownScore } from "../../kit/server/my-protocol.js" */

/** Noon of a deal's day on this device, so that it is that day in any time zone. @param {string} day */
export const dateOf = (day) => new Date(`${day}T12:00`);

/** @type {(day: string, weekday?: "short") => string} */
export const dayName = (day, weekday) =>
  dateOf(day).toLocaleDateString(languageTag(), { weekday, day: "numeric", month: weekday ?? "long" });

/** @param {ShownScore} score */
export function outcome({ own, rival, won }) {
  return t(won ? "deal.won" : own === rival ? "deal.level" : "deal.lost", { own, rival });
}

/** Such as "+7". @param {ShownScore} score */
export const margin = ({ own, rival, won }) => (won ? "+" : own < rival ? "−" : "") + Math.abs(own - rival);

/** Null until the levels have played. @param {Comparison} comparison */
export function amongLevels({ levels_beaten: count }) {
  if (count === null) return null;
  return t(`deal.levels_beaten${count === 10 ? ".all" : count === 0 ? ".none" : ""}`, { count });
}

/** Null if the player's result does not count, or nobody else has one. @param {Comparison} comparison */
export function amongPeople({ rows, people: count }) {
  const place = rows.find(({ you }) => you)?.place;
  return place && count > 1 ? t("deal.place", { place, count }) : null;
}
