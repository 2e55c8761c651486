/** What has just happened, told briefly for a screen reader. The log has the same events in full. */

import { paragraph, t } from "../kit/i18n.js";
import { rosterOf, sentences } from "./log.js";

/**
 * The events from `start` on, in order. It leaves out others' peeks, what a token does and who had how many
 * shields, and the result, which the final scores announce.
 * @param {import("./types.js").Position} position
 * @param {number} start An index into the log, from its end if negative.
 */
export function news(position, start) {
  const roster = rosterOf(position);
  const told = position.log.slice(start).flatMap((event) => {
    if (event.type === "end" || (event.type === "peek" && (!event.card || roster.shared))) return [];
    const said = sentences(roster, event);
    if (event.type === "battle") return [t("board.battle"), ...said.slice(1)];
    return event.type === "progress" ? said.slice(0, 1) : said;
  });
  return paragraph(told);
}

/**
 * The news of the latest turns in which a card was taken.
 * @param {import("./types.js").Position} position
 * @param {number} turns
 */
export function newsOfLast(position, turns) {
  const { log } = position;
  const lastTake = log.findLastIndex(({ type }) => type === "take");
  const starts = [...log.keys()].filter((at) => log[at].type === "turn" && at < lastTake);
  return news(position, starts.at(-turns) ?? 0);
}
