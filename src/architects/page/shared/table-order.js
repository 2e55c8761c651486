/** Which of a player's tables needs them most. */

import { recall, remember } from "../kit/storage.js";

/** @import { ListedTable } from "../kit/server/protocol.js" */

const HOUR = 3600;
/** A game that keeps nobody else waiting stops being urgent once it has been left for this long. */
const ABANDONED_SECONDS = 72 * HOUR;
const MOST_RESULTS_REMEMBERED = 200;

/** For each slow table, the last step of the finished game that this device has shown. @returns {Map<string, number>} */
const seenResults = () => new Map(recall("seenResults", []));

/** @type {(table: string, step: number | null) => void} With null, the table has gone on to another game. */
export function noteResultSeen(table, step) {
  const others = [...seenResults()].filter(([id]) => id !== table);
  remember(
    "seenResults",
    (step === null ? others : [...others, [table, step]]).slice(-MOST_RESULTS_REMEMBERED),
  );
}

/**
 * Whether a slow table waits for something other than a move: an answer, or a look at how it ended.
 * @param {ListedTable} table
 */
export function needsAttention({ id, step, status, days, rematch, asked }) {
  if (!days) return false;
  if (asked || rematch === "offered" || rematch === "ready") return true;
  return status === "finished" && !rematch && seenResults().get(id) !== step;
}

/** @param {ListedTable} table */
export const hasCompany = ({ seats, yours }) => seats.some(({ bot }, seat) => !bot && !yours.includes(seat));

/**
 * Above 0 if the table is worth returning to now. Other people come before bots, and a move before a wait.
 * People who sit at a table this minute come before a slow game, which has hours to spare.
 * @type {(table: ListedTable, now: number) => number}
 */
export function urgency(table, now) {
  const { status, your_turn, updated, days } = table;
  const isInUse = now - updated < HOUR;
  if (days && your_turn) return 6;
  if (needsAttention(table)) return 5;
  if (status === "finished") return 0;
  if (days) return table.covered || (status === "lobby" && isInUse) ? 1 : 0;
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
