/** Works out from a game's log which turns a bot played for whom, and whether a player has news. */

/** @import { GameEvent, MissedTurn } from "../../../kit/server/protocol.js" */

/**
 * For each seat that missed any, the numbers of those among its own turns, from 1.
 * @type {(log: GameEvent[], missed: MissedTurn[]) => Map<number, number[]>}
 */
export function missedTurnNumbers(log, missed) {
  const numbers = new Map();
  for (const { seat, start } of missed) {
    const number = log.slice(0, start).filter((event) => event.type === "turn" && event.seat === seat).length;
    numbers.set(seat, [...new Set([...(numbers.get(seat) ?? []), number])]);
  }
  return numbers;
}

/**
 * Whether anything worth a recap is in the log from this index on. A card's turning over or a peek is not.
 * @type {(log: GameEvent[], from: number) => boolean}
 */
export const hasMoves = (log, from) =>
  log.slice(from).some(({ type }) => ["take", "build", "progress"].includes(type));
