/** Opening a table. */

import { request } from "./api.js";
import { go } from "./router.js";
import { settings } from "./settings.js";
import { recall, remember } from "./storage.js";
import { keepToken } from "./tokens.js";

const GAMES_KEPT = 50;

/**
 * Opens a table at this player's pace, keeps the host's token and goes there.
 * @param {{seats: object[], settings?: object, start?: boolean}} wanted As in docs/protocol.md.
 */
export async function openTable(wanted) {
  const body = { ...wanted, settings: { pace: settings.pace, ...wanted.settings } };
  await enterTable(await request("/api/v1/tables", { body }));
}

/** @param {{table: string, token: string}} opened */
export async function enterTable({ table, token }) {
  keepToken(table, token);
  await go(`/t/${table}`);
}

/**
 * Remembers where a game was played, so that its review can lead back there.
 * @param {string} game
 * @param {string} table
 */
export function noteTableOf(game, table) {
  if (tableOf(game) !== table) remember("gameTables", [...gameTables(), [game, table]].slice(-GAMES_KEPT));
}

/** @param {string} game */
export function tableOf(game) {
  return gameTables().find(([id]) => id === game)?.[1] ?? null;
}

/** @returns {[game: string, table: string][]} */
function gameTables() {
  return recall("gameTables", []);
}
