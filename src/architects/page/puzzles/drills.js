/** How the player's own puzzles stand, in words. */

import { languageTag, t } from "../shell/i18n.js";
import { dueAt, dueDrills, now } from "./progress.js";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * "in 10 minutes", "in 3 days"
 * @param {number} time
 */
export function fromNow(time) {
  const wait = time - now();
  const [unit, seconds] = UNITS.find(([, length]) => wait >= 0.95 * length) ?? UNITS[2];
  return new Intl.RelativeTimeFormat(languageTag()).format(Math.max(1, Math.round(wait / seconds)), unit);
}

/** @param {import("./types.js").Progress} kept */
export function drillsInWords(kept) {
  const [all, due] = [Object.values(kept.drills), dueDrills(kept)];
  if (due.length > 0) return t("puzzles.mine.due", { count: due.length });
  if (all.length === 0) return t("puzzles.mine.empty");
  return t("puzzles.mine.later", { when: fromNow(Math.min(...all.map(dueAt))) });
}
