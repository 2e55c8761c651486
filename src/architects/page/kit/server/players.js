/** The players who are signed in on this device, and which of them is playing. Only their tokens are kept. */

import { recall, remember } from "../storage.js";
import { request } from "./api.js";

/** @typedef {{player: string, token: string, name: string | null, key?: string}} DevicePlayer */

/** @returns {DevicePlayer[]} The one who is playing comes first. */
export const devicePlayers = () => recall("players", []);

/** @returns {DevicePlayer | null} Null until the first thing worth keeping is done on this device. */
export const currentPlayer = () => devicePlayers()[0] ?? null;

/** @type {Promise<DevicePlayer> | null} */
let making = null;

/** The current player. If there is none yet, one is made without asking anything. */
export async function ensurePlayer() {
  const make = async () => {
    const made = { name: null, ...(await request("/players", { body: {} }).finally(() => (making = null))) };
    remember("players", [made, ...devicePlayers()]);
    return made;
  };
  return currentPlayer() ?? (making ??= make());
}

/**
 * Sends a request with the current player's token. A request with a body makes a player if there is none.
 * One without a body then answers null, and asks nothing.
 * @param {string} route
 * @param {import("./api.js").Options} [options]
 * @returns {Promise<any>}
 */
export async function requestAsPlayer(route, options = {}) {
  const player = options.body ? await ensurePlayer() : currentPlayer();
  return player && request(route, { ...options, token: player.token });
}
