/** Asks the server about the player's puzzles, and tells it their answers. */

import { utcOffset } from "../../kit/dates.js";
import { requestAsPlayer } from "../../kit/server/players.js";
import { newRequestKey } from "../../kit/server/request-key.js";
import { sendSurely, sendUnsent } from "../../shared/unsent.js";

/** @import { Memory, NextDrill, Progress, Puzzle } from "../../shared/puzzles/types.js" */

const NO_DRILLS = { due: 0, next: null };
const NO_WEAKNESSES = { games: 0, accuracy: null, themes: [] };

/** @type {(route: string, query: Record<string, unknown>, signal: AbortSignal) => Promise<any>} */
async function ask(route, query, signal) {
  await sendUnsent(); // The latest answers must count.
  const search = new URLSearchParams(/** @type {any} */ ({ ...query, utc_offset: utcOffset() }));
  return requestAsPlayer(`${route}?${search}`, { signal });
}

/** @type {(signal: AbortSignal, query?: {again?: true}) => Promise<Progress>} */
export async function fetchProgress(signal, query = {}) {
  const none = { drills: NO_DRILLS, results: {}, weaknesses: NO_WEAKNESSES, waiting: 0 };
  return (await ask("/me/puzzles", query, signal)) ?? none;
}

/**
 * @param {{game?: string, seat?: number}} source The drills made from this seat's slips come first.
 * @param {AbortSignal} signal
 * @returns {Promise<NextDrill>}
 */
export async function fetchDrill(source, signal) {
  const next = (await ask("/me/puzzles/next", source, signal)) ?? { drills: NO_DRILLS };
  if (!next.damaged) return next;
  // A drill that cannot be shown would block the rest for ever.
  await requestAsPlayer("/me/puzzles/forget", { body: { position: next.damaged }, signal });
  return fetchDrill(source, signal);
}

/**
 * Has the coach make puzzles of a seat's slips, and count them among the player's. May take seconds.
 * @type {(studied: {game: string, seat: number}, signal: AbortSignal) => Promise<void>}
 */
export const studyGame = (body, signal) => requestAsPlayer("/me/lessons", { body, signal });

/**
 * @param {Puzzle} puzzle
 * @param {string | null} name A built-in puzzle's name, such as "gold/3".
 * @param {boolean} right
 * @param {(memory: Memory | null) => void} onStored Given the new schedule, if the answer has moved it.
 */
export function noteAnswer({ position }, name, right, onStored) {
  const id = newRequestKey().slice(0, 16);
  const body = { id, position, name, right, utc_offset: utcOffset() };
  sendSurely(id, "/me/puzzles/answers", body, ({ memory }) => onStored(memory));
}
