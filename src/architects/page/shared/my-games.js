/** Fetches this device's tables and finished games. */

import { Refusal, request } from "../kit/server/api.js";
import { currentPlayer } from "../kit/server/players.js";
import { toast } from "../ui/toast.js";

/** @import { Mine } from "../kit/server/protocol.js" */

/** @type {Mine} */
export const NO_GAMES = { tables: [], games: [], damaged: [], void: [] };

/** @type {(signal: AbortSignal) => Promise<Mine>} */
export async function requestMine(signal) {
  const tokens = [currentPlayer()?.token ?? []].flat();
  return tokens.length > 0 ? request("/mine", { body: { tokens }, signal }) : NO_GAMES;
}

/**
 * Like `requestMine`, but shows a failure as a toast.
 * @param {AbortSignal} signal
 * @returns {Promise<Mine>}
 */
export async function fetchMine(signal) {
  try {
    return await requestMine(signal);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!signal.aborted) toast(error.text);
  }
  return NO_GAMES;
}
