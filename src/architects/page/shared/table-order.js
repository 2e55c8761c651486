/** Which of a player's tables needs them most. */

/** @import { ListedTable } from "../kit/server/protocol.js" */

const HOUR = 3600;
/** A game that keeps nobody else waiting stops being urgent once it has been left for this long. */
const ABANDONED_SECONDS = 72 * HOUR;

/** @param {ListedTable} table */
export const hasCompany = ({ seats, yours }) => seats.some(({ bot }, seat) => !bot && !yours.includes(seat));

/**
 * Above 0 if the table is worth returning to now. Other people come before bots, and a move before a wait.
 * People who sit at a table this minute come before a slow game, which has hours to spare.
 * @type {(table: ListedTable, now: number) => number}
 */
export function urgency(table, now) {
  const { status, your_turn, updated, days, rematch, asked } = table;
  const isInUse = now - updated < HOUR;
  if (days && your_turn) return 6;
  if (days && (asked || rematch === "offered")) return 5;
  if (status === "finished") return 0;
  if (days) return status === "lobby" && isInUse ? 1 : 0;
  if (hasCompany(table)) return your_turn ? (isInUse ? 7 : 4) : isInUse ? 3 : 0;
  if (status === "playing") return now - updated < ABANDONED_SECONDS ? 2 : 0;
  return isInUse ? 1 : 0;
}

/** @param {ListedTable} table */
const dueAt = ({ deadline }) => deadline ?? Number.MAX_SAFE_INTEGER;

/** @type {(one: ListedTable, other: ListedTable) => number} The nearest deadline, or else the latest change. */
const soonestFirst = (one, other) => dueAt(one) - dueAt(other) || other.updated - one.updated;

/** @type {(tables: ListedTable[], now: number) => ListedTable[]} */
export const mostUrgentFirst = (tables, now) =>
  [...tables].sort((one, other) => urgency(other, now) - urgency(one, now) || soonestFirst(one, other));

/** The slow games in which the player is to move, most urgent first. @param {ListedTable[]} tables */
export const waitingTurns = (tables) =>
  tables.filter(({ days, your_turn }) => days && your_turn).sort(soonestFirst);
