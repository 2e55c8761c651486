/** Decides what the home page leads with, and which three cards follow it. */

import { hasCompany, urgency } from "../../shared/table-order.js";

/** @import { Known } from "./news.js" */
/** @import { Plan } from "./plan.js" */

/** @typedef {"table" | "evening" | "first" | "plan" | "opponent" | "deal"} LeadName */
/** @typedef {"tables" | "opponent" | "deal" | "puzzle" | "challenge"} CardName */

/**
 * Whether the latest game was one that the player had set up, and that the next opponent is no sequel to.
 * @type {(plan: Plan | undefined, lastBots: (string | null)[]) => boolean}
 */
function isHabit(plan, lastBots) {
  const bots = plan?.seats.map(({ bot }) => bot) ?? [];
  const isDuel = bots.length === 2 && bots.filter(Boolean).length === 1;
  return bots.length > 0 && !isDuel && String(bots.sort()) === String([...lastBots].sort());
}

/**
 * @param {Known} known
 * @param {Plan | undefined} ownPlan The player's last set-up, unless they have only used the standard one.
 * @param {number} now
 * @returns {LeadName}
 */
function leadOf({ tables, evening, opponents, games, last_bots = [], deal }, ownPlan, now) {
  const urgent = tables.filter((table) => urgency(table, now) > 0);
  if (evening && !urgent.some((table) => hasCompany(table) && !table.days)) return "evening";
  if (urgent.length > 0) return "table";
  if (!opponents || isHabit(ownPlan, last_bots)) return "plan";
  if (!games && opponents.crowns === 0) return "first";
  const hasBeatenAll = Object.values(opponents.levels).every(({ crown }) => crown === "won");
  return hasBeatenAll && !deal?.score ? "deal" : "opponent";
}

/**
 * There are always three cards, and the deal and the puzzle keep their places, so that nothing moves from
 * under a finger when news arrives.
 * @type {(known: Known, ownPlan: Plan | undefined, now: number) => {lead: LeadName, cards: CardName[]}}
 */
export function arrange(known, ownPlan, now) {
  const lead = leadOf(known, ownPlan, now);
  const isTableLeft = lead !== "table" && known.tables.length > 0;
  const first = isTableLeft ? "tables" : lead === "opponent" ? "challenge" : "opponent";
  return { lead, cards: [first, lead === "deal" ? "challenge" : "deal", "puzzle"] };
}
