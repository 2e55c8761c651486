/** Decides what the home page leads with, and which three cards follow it. */

/** @import { ListedTable } from "../../kit/server/protocol.js" */
/** @import { Known } from "./news.js" */
/** @import { Plan } from "./plan.js" */

/** @typedef {"table" | "evening" | "first" | "plan" | "opponent" | "deal"} LeadName */
/** @typedef {"tables" | "opponent" | "deal" | "puzzle" | "challenge"} CardName */

const HOUR = 3600;
/** A game that keeps nobody else waiting stops leading once it has been left for this long. */
const ABANDONED_SECONDS = 72 * HOUR;

/** @param {ListedTable} table */
const hasCompany = ({ seats, yours }) => seats.some(({ bot }, seat) => !bot && !yours.includes(seat));

/**
 * Above 0 if the table is worth returning to now. Other people come before bots, and a move before a wait.
 * @type {(table: ListedTable, now: number) => number}
 */
function urgency(table, now) {
  const { status, your_turn, updated } = table;
  if (status === "finished") return 0;
  const isInUse = now - updated < HOUR;
  if (hasCompany(table)) return your_turn ? 4 : isInUse ? 3 : 0;
  if (status === "playing") return now - updated < ABANDONED_SECONDS ? 2 : 0;
  return isInUse ? 1 : 0;
}

/** @type {(tables: ListedTable[], now: number) => ListedTable[]} The latest first among equals. */
export const mostUrgentFirst = (tables, now) =>
  [...tables].sort((one, other) => urgency(other, now) - urgency(one, now) || other.updated - one.updated);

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
  if (evening && !urgent.some(hasCompany)) return "evening";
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
