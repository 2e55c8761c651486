/** Says when the player's drills (the puzzles that repeat until they are learnt) are due. */

import { languageTag, t } from "../../kit/i18n.js";

const DAY = 86_400;

const now = () => Date.now() / 1000;

/** @param {number} time Unix seconds. Returns the local midnight that starts its day. */
const midnightBefore = (time) => new Date(1000 * time).setHours(0, 0, 0, 0) / 1000;

/**
 * When a drill is next due, in words: "in 10 minutes", "tomorrow", "in 3 days". Days are calendar days.
 * @param {import("../../shared/puzzles/types.js").Memory} memory
 */
export function comesBack({ due, missed }) {
  const words = new Intl.RelativeTimeFormat(languageTag(), { numeric: "auto" });
  if (missed) return words.format(Math.max(1, Math.round((due - now()) / 60)), "minute");
  return words.format(Math.round((midnightBefore(due) - midnightBefore(now())) / DAY), "day");
}

/** @param {import("../../shared/puzzles/types.js").Drills} drills */
export function drillsInWords({ due, next }) {
  if (due > 0) return t("puzzles.mine.due", { count: due });
  return next ? t("puzzles.mine.later", { when: comesBack(next) }) : t("puzzles.mine.empty");
}
